//! Rows of the user's, which make a case another question. docs/questions.md describes them.

mod read;

use std::sync::Arc;

use crate::model::{
    Constrainable, Kind, Model, Modelled, Name, Relation, Subproblem, SubproblemName, Sum, TooLarge,
    family_of, name,
};

/// It starts the name of a constrained model, so that no result of one can pass for that of a plain one.
pub(crate) const PREFIX: &str = "constrained_";

/// Why some rows cannot be used.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum ConstraintError {
    /// The text is not rows in LP syntax, or has something that no model can hold.
    #[error("line {line}: {cause}")]
    Unreadable {
        /// From 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The model has no such variable at any limit, or it is one that need not be true of the answer.
    #[error("line {line}: `{model}` has no variable {name} that a row may use; the nearest is {nearest}")]
    UnknownName {
        /// From 1.
        line: usize,
        /// The formulation.
        model: &'static str,
        /// As it was given.
        name: String,
        /// The most similar name that it has.
        nearest: String,
    },
    /// The row could be met by counting what the answer does not have.
    #[error("line {line}: {name} may count more than the answer has, so a row can limit it only from above")]
    LowerLimit {
        /// From 1.
        line: usize,
        /// The variable.
        name: String,
    },
    /// The model that was asked for leaves out answers that the rows may need.
    #[error("the model {name:?} takes no constraints; use {}", known.join(" or "))]
    OtherModel {
        /// As it was given.
        name: String,
        /// Those that take them.
        known: Vec<&'static str>,
    },
    /// Even the smallest model of the case is past the limit.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

/// Linear rows over the names of a model's variables.
#[derive(Debug, Clone, Default)]
pub struct Constraints {
    rows: Vec<UserRow>,
    /// The user's own variables.
    declared: Vec<Declared>,
}

#[derive(Debug, Clone)]
struct UserRow {
    line: usize,
    terms: Vec<(String, i64)>,
    relation: Relation,
    rhs: i64,
}

impl UserRow {
    /// The variables whose rise could help to meet the row. None is needed where all may be 0.
    fn gains_from(&self) -> impl Iterator<Item = &str> {
        let signs = |sign: i64| self.terms.iter().all(move |&(_, factor)| factor * sign >= 0);
        let needs_more = self.relation != Relation::AtMost && !(self.rhs <= 0 && signs(1));
        let needs_less = self.relation != Relation::AtLeast && !(self.rhs >= 0 && signs(-1));
        let helps = move |factor: i64| (factor > 0 && needs_more) || (factor < 0 && needs_less);
        self.terms.iter().filter(move |&&(_, factor)| helps(factor)).map(|(name, _)| name.as_str())
    }
}

#[derive(Debug, Clone)]
struct Declared {
    written: String,
    name: Name,
    most: i64,
}

fn takes_family<P: Modelled>(model: &Constrainable<P>, name: &str) -> bool {
    model.families.iter().any(|family| family.eq_ignore_ascii_case(family_of(name)))
}

impl Constraints {
    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The names that must be the model's, each with its line.
    fn names(&self) -> impl Iterator<Item = (usize, &str)> {
        let all =
            self.rows.iter().flat_map(|row| row.terms.iter().map(|(name, _)| (row.line, name.as_str())));
        all.filter(|(_, name)| self.own(name).is_none())
    }

    fn own(&self, name: &str) -> Option<&Declared> {
        self.declared.iter().find(|own| own.written.eq_ignore_ascii_case(name))
    }

    /// The model of this name, or else the first that has the most of the rows' families.
    fn model_for<P: Modelled>(
        &self,
        wanted: Option<&str>,
    ) -> Result<&'static Constrainable<P>, ConstraintError> {
        let is_wanted = |model: &&Constrainable<P>| {
            wanted.is_none_or(|name| name.eq_ignore_ascii_case(model.formulation.name))
        };
        let unknown_count =
            |model: &&Constrainable<P>| self.names().filter(|(_, name)| !takes_family(model, name)).count();
        P::CONSTRAINABLE.iter().filter(is_wanted).min_by_key(unknown_count).ok_or_else(|| {
            ConstraintError::OtherModel {
                name: wanted.unwrap_or(P::FORMULATIONS[0].name).into(),
                known: P::CONSTRAINABLE.iter().map(|model| model.formulation.name).collect(),
            }
        })
    }

    /// The first name that a built model lacks.
    fn missing_from<P: Modelled>(&self, form: &Constrainable<P>, model: &Model) -> Option<(usize, &str)> {
        let variables = model.variables_by_name().expect("a model's names differ");
        self.names().find(|(_, name)| !takes_family(form, name) || variables.integer(name).is_none())
    }

    /// Whether a row of one term keeps this variable above 0.
    fn forces(&self, variable: Name) -> bool {
        let variable = variable.to_string();
        let is_about_it =
            |row: &&UserRow| matches!(&row.terms[..], [(name, _)] if name.eq_ignore_ascii_case(&variable));
        self.rows.iter().filter(is_about_it).any(|row| match row.relation {
            Relation::AtMost => row.rhs < 0,
            Relation::Equal => row.rhs != 0,
            Relation::AtLeast => row.rhs > 0,
        })
    }

    /// The model must have every name.
    fn add_to(&self, model: &mut Model) {
        // With a variable that no plain model has, a solution cannot pass for one of those.
        let mark = model.boolean(name!("is_constrained"));
        model.clause(name!("has_constraints"), [mark]);
        for own in &self.declared {
            model.integer(own.name, own.most);
        }
        let variables = model.variables_by_name().expect("a model's names differ");
        let variable = |name: &str| {
            let printed = self.own(name).map_or(name.into(), |own| own.name.to_string());
            variables.integer(&printed).expect("a wider model keeps each name")
        };
        let sum =
            |row: &UserRow| Sum::weighted(row.terms.iter().map(|(name, factor)| (variable(name), *factor)));
        let sums = Vec::from_iter(self.rows.iter().map(sum));
        for ((row, sum), number) in self.rows.iter().zip(sums).zip(1..) {
            match row.relation {
                Relation::AtMost => model.at_most(name!("constraint", number), sum, row.rhs),
                Relation::Equal => model.equal(name!("constraint", number), sum, row.rhs),
                Relation::AtLeast => model.at_least(name!("constraint", number), sum, row.rhs),
            }
        }
    }
}

/// Some rows, fitted to one case.
#[derive(Debug)]
pub(crate) struct Constrained<P: Modelled> {
    constraints: Arc<Constraints>,
    pub(crate) form: &'static Constrainable<P>,
    /// The least limit at which the model has every name of the rows.
    least_limit: u64,
}

impl<P: Modelled> Constrained<P> {
    /// No answer to the case has an objective below `floor`.
    pub(crate) fn new(
        case: &P,
        floor: u64,
        constraints: &Arc<Constraints>,
        model: Option<&str>,
    ) -> Result<Self, ConstraintError> {
        let form = constraints.model_for::<P>(model)?;
        let overcounts =
            |name: &&str| form.overcounts.iter().any(|family| family.eq_ignore_ascii_case(family_of(name)));
        for row in &constraints.rows {
            if let Some(name) = row.gains_from().find(overcounts) {
                return Err(ConstraintError::LowerLimit { line: row.line, name: name.into() });
            }
        }
        let built = |limit| form.formulation.at_most(case, limit).encode(case).map(|encoding| encoding.model);
        let widest = (form.widest)(case);
        let (mut lacking, mut limit) = (floor.min(widest), floor.min(widest));
        let mut model = built(limit)?;
        while let Some((line, name)) = constraints.missing_from(form, &model) {
            let wider = widest.min(limit + limit / 2 + P::GRANULARITY);
            let may_come = wider > limit && takes_family(form, name);
            let Some(wider_model) = may_come.then(|| built(wider).ok()).flatten() else {
                let nearest = nearest_name(form, &model, name);
                return Err(ConstraintError::UnknownName {
                    line,
                    model: form.formulation.name,
                    name: name.into(),
                    nearest,
                });
            };
            (lacking, limit, model) = (limit, wider, wider_model);
        }
        while lacking + 1 < limit {
            let middle = lacking.midpoint(limit);
            if constraints.missing_from(form, &built(middle)?).is_some() {
                lacking = middle
            } else {
                limit = middle
            }
        }
        Ok(Self { constraints: Arc::clone(constraints), form, least_limit: limit })
    }

    /// The subproblem for the answers of `at_most` or less that the rows allow.
    pub(crate) fn at_most(&self, case: &P, at_most: u64) -> Subproblem<P> {
        let (formulation, constraints) = (&self.form.formulation, Arc::clone(&self.constraints));
        let (limit, narrowed) = (at_most.max(self.least_limit), self.form.narrowed);
        let own_terms: usize = constraints.rows.iter().map(|row| row.terms.len()).sum();
        let size = (formulation.size)(case, limit).saturating_add(own_terms as u64 + 2);
        let name = SubproblemName::new(&format!("{PREFIX}{}", formulation.name), [at_most]);
        let build = move |case: &P| {
            let mut encoding = match narrowed {
                Some(build) => build(case, limit, &|name| constraints.forces(name)),
                None => (formulation.build)(case, limit),
            };
            if limit > at_most {
                encoding.model.at_most(name!("limit"), Model::OBJECTIVE, at_most as i64);
            }
            constraints.add_to(&mut encoding.model);
            encoding
        };
        Subproblem::part(name, Kind::Exact, at_most, size, build).into_whole()
    }
}

fn nearest_name<P: Modelled>(form: &Constrainable<P>, model: &Model, unknown: &str) -> String {
    let letters = |name: &str| name.to_ascii_lowercase().into_bytes();
    let unknown = letters(unknown);
    let names = model.program().variables().map(|(var, _)| model.name_of(var));
    let offered = names.filter(|name| form.families.contains(&name.family())).map(Name::to_string);
    offered.min_by_key(|name| strsim::generic_levenshtein(&unknown, &letters(name))).unwrap_or_default()
}
