\ gapless 0.2.0: tetris model `frame-3-3-14`, exact
\ input tetris.in, case 1
\ instance hash bd886fddce59e392b49c96b7eae20389
\ perimeter at most 14
\ It assumes that limit, and that
\ - the packing is connected, and touches all four sides of the box
\ - it is turned so that its cheapest corner is top left
\ Rows that you add may need more: give them with --constraints.
Minimize
 objective: nothing
Subject To
 cover_0_0: + empty_0_0 + place_T_0_0_0 + place_T_3_0_0 + place_O_0_0_0 = 1
 cover_0_1: + empty_0_1 + place_T_0_0_0 + place_T_1_0_0 + place_T_2_0_0
   + place_O_0_0_0 + place_T_3_0_1 + place_O_0_0_1 = 1
 cover_0_2: + empty_0_2 + place_T_0_0_0 + place_T_1_0_1 + place_O_0_0_1 = 1
 cover_1_0: + empty_1_0 + place_T_1_0_0 + place_T_2_0_0 + place_T_3_0_0
   + place_O_0_0_0 + place_T_0_1_0 + place_O_0_1_0 = 1
 cover_1_1: + empty_1_1 + place_T_0_0_0 + place_T_1_0_0 + place_T_2_0_0
   + place_T_3_0_0 + place_O_0_0_0 + place_T_1_0_1 + place_T_3_0_1
   + place_O_0_0_1 + place_T_0_1_0 + place_T_2_1_0 + place_O_0_1_0
   + place_O_0_1_1 = 1
 cover_1_2: + empty_1_2 + place_T_2_0_0 + place_T_1_0_1 + place_T_3_0_1
   + place_O_0_0_1 + place_T_0_1_0 + place_O_0_1_1 = 1
 cover_2_0: + empty_2_0 + place_T_3_0_0 + place_T_2_1_0 + place_O_0_1_0 = 1
 cover_2_1: + empty_2_1 + place_T_1_0_0 + place_T_3_0_1 + place_T_0_1_0
   + place_T_2_1_0 + place_O_0_1_0 + place_O_0_1_1 = 1
 cover_2_2: + empty_2_2 + place_T_1_0_1 + place_T_2_1_0 + place_O_0_1_1 = 1
 in_margin_0_0_1_0: - empty_0_0 - empty_0_1 + margin_0_0_1 >= -1
 in_margin_0_0_1_1: - margin_0_0_1 + empty_0_0 >= 0
 in_margin_0_0_1_2: - margin_0_0_1 + empty_0_1 >= 0
 in_margin_0_0_2_0: - margin_0_0_1 - empty_0_2 + margin_0_0_2 >= -1
 in_margin_0_0_2_1: - margin_0_0_2 + margin_0_0_1 >= 0
 in_margin_0_0_2_2: - margin_0_0_2 + empty_0_2 >= 0
 line_is_used_0_0_2: - margin_0_0_2 >= 0
 starts_extra_run_0_0_2_0: - empty_0_1 + empty_0_2 + margin_0_0_1 + extra_run_0_0_2 >= 0
 starts_extra_run_0_0_2_1: - extra_run_0_0_2 + empty_0_1 >= 0
 starts_extra_run_0_0_2_2: - extra_run_0_0_2 - empty_0_2 >= -1
 starts_extra_run_0_0_2_3: - extra_run_0_0_2 - margin_0_0_1 >= -1
 in_margin_0_1_1_0: - empty_1_0 - empty_1_1 + margin_0_1_1 >= -1
 in_margin_0_1_1_1: - margin_0_1_1 + empty_1_0 >= 0
 in_margin_0_1_1_2: - margin_0_1_1 + empty_1_1 >= 0
 in_margin_0_1_2_0: - margin_0_1_1 - empty_1_2 + margin_0_1_2 >= -1
 in_margin_0_1_2_1: - margin_0_1_2 + margin_0_1_1 >= 0
 in_margin_0_1_2_2: - margin_0_1_2 + empty_1_2 >= 0
 line_is_used_0_1_2: - margin_0_1_2 >= 0
 starts_extra_run_0_1_2_0: - empty_1_1 + empty_1_2 + margin_0_1_1 + extra_run_0_1_2 >= 0
 starts_extra_run_0_1_2_1: - extra_run_0_1_2 + empty_1_1 >= 0
 starts_extra_run_0_1_2_2: - extra_run_0_1_2 - empty_1_2 >= -1
 starts_extra_run_0_1_2_3: - extra_run_0_1_2 - margin_0_1_1 >= -1
 in_margin_0_2_1_0: - empty_2_0 - empty_2_1 + margin_0_2_1 >= -1
 in_margin_0_2_1_1: - margin_0_2_1 + empty_2_0 >= 0
 in_margin_0_2_1_2: - margin_0_2_1 + empty_2_1 >= 0
 in_margin_0_2_2_0: - margin_0_2_1 - empty_2_2 + margin_0_2_2 >= -1
 in_margin_0_2_2_1: - margin_0_2_2 + margin_0_2_1 >= 0
 in_margin_0_2_2_2: - margin_0_2_2 + empty_2_2 >= 0
 line_is_used_0_2_2: - margin_0_2_2 >= 0
 starts_extra_run_0_2_2_0: - empty_2_1 + empty_2_2 + margin_0_2_1 + extra_run_0_2_2 >= 0
 starts_extra_run_0_2_2_1: - extra_run_0_2_2 + empty_2_1 >= 0
 starts_extra_run_0_2_2_2: - extra_run_0_2_2 - empty_2_2 >= -1
 starts_extra_run_0_2_2_3: - extra_run_0_2_2 - margin_0_2_1 >= -1
 in_margin_2_1_0_0: - empty_0_0 - empty_1_0 + margin_2_1_0 >= -1
 in_margin_2_1_0_1: - margin_2_1_0 + empty_0_0 >= 0
 in_margin_2_1_0_2: - margin_2_1_0 + empty_1_0 >= 0
 in_margin_2_2_0_0: - margin_2_1_0 - empty_2_0 + margin_2_2_0 >= -1
 in_margin_2_2_0_1: - margin_2_2_0 + margin_2_1_0 >= 0
 in_margin_2_2_0_2: - margin_2_2_0 + empty_2_0 >= 0
 line_is_used_2_2_0: - margin_2_2_0 >= 0
 starts_extra_run_1_2_0_0: - empty_1_0 + empty_2_0 + margin_2_1_0 + extra_run_1_2_0 >= 0
 starts_extra_run_1_2_0_1: - extra_run_1_2_0 + empty_1_0 >= 0
 starts_extra_run_1_2_0_2: - extra_run_1_2_0 - empty_2_0 >= -1
 starts_extra_run_1_2_0_3: - extra_run_1_2_0 - margin_2_1_0 >= -1
 in_margin_2_1_1_0: - empty_0_1 - empty_1_1 + margin_2_1_1 >= -1
 in_margin_2_1_1_1: - margin_2_1_1 + empty_0_1 >= 0
 in_margin_2_1_1_2: - margin_2_1_1 + empty_1_1 >= 0
 in_margin_2_2_1_0: - margin_2_1_1 - empty_2_1 + margin_2_2_1 >= -1
 in_margin_2_2_1_1: - margin_2_2_1 + margin_2_1_1 >= 0
 in_margin_2_2_1_2: - margin_2_2_1 + empty_2_1 >= 0
 line_is_used_2_2_1: - margin_2_2_1 >= 0
 starts_extra_run_1_2_1_0: - empty_1_1 + empty_2_1 + margin_2_1_1 + extra_run_1_2_1 >= 0
 starts_extra_run_1_2_1_1: - extra_run_1_2_1 + empty_1_1 >= 0
 starts_extra_run_1_2_1_2: - extra_run_1_2_1 - empty_2_1 >= -1
 starts_extra_run_1_2_1_3: - extra_run_1_2_1 - margin_2_1_1 >= -1
 in_margin_2_1_2_0: - empty_0_2 - empty_1_2 + margin_2_1_2 >= -1
 in_margin_2_1_2_1: - margin_2_1_2 + empty_0_2 >= 0
 in_margin_2_1_2_2: - margin_2_1_2 + empty_1_2 >= 0
 in_margin_2_2_2_0: - margin_2_1_2 - empty_2_2 + margin_2_2_2 >= -1
 in_margin_2_2_2_1: - margin_2_2_2 + margin_2_1_2 >= 0
 in_margin_2_2_2_2: - margin_2_2_2 + empty_2_2 >= 0
 line_is_used_2_2_2: - margin_2_2_2 >= 0
 starts_extra_run_1_2_2_0: - empty_1_2 + empty_2_2 + margin_2_1_2 + extra_run_1_2_2 >= 0
 starts_extra_run_1_2_2_1: - extra_run_1_2_2 + empty_1_2 >= 0
 starts_extra_run_1_2_2_2: - extra_run_1_2_2 - empty_2_2 >= -1
 starts_extra_run_1_2_2_3: - extra_run_1_2_2 - margin_2_1_2 >= -1
 count_empties_0_0: + empty_0_0 + empty_0_1 - empties_0_0 <= 0
 count_empties_1_1: + empty_0_2 - empties_1_1 <= 0
 count_empties_0_1: + empties_0_0 + empties_1_1 - empties_0_1 <= 0
 count_empties_2_2: + empty_1_0 + empty_2_0 + empty_1_1 + empty_2_1
   + empty_1_2 + empty_2_2 - empties_2_2 <= 0
 count_empties_0_2: + empties_0_1 + empties_2_2 - empties_0_2 <= 0
 count_runs_0_0: - extra_runs_0_0 <= 0
 count_runs_1_1: + extra_run_0_0_2 - extra_runs_1_1 <= 0
 count_runs_0_1: + extra_runs_0_0 + extra_runs_1_1 - extra_runs_0_1 <= 0
 count_runs_2_2: + extra_run_1_2_0 + extra_run_1_2_1 + extra_run_0_1_2 + extra_run_0_2_2
   + extra_run_1_2_2 - extra_runs_2_2 <= 0
 count_runs_0_2: + extra_runs_0_1 + extra_runs_2_2 - extra_runs_0_2 <= 0
 symmetry_cheapest_corner_0: + empties_0_0 + 3 extra_runs_0_0 <= 1
 symmetry_cheapest_corner_1: + empties_0_1 + 3 extra_runs_0_1 <= 2
 area: + empty_0_0 + empty_0_1 + empty_1_0 + empty_2_0
   + empty_1_1 + empty_0_2 + empty_2_1 + empty_1_2
   + empty_2_2 >= 1
 count_T: + place_T_1_0_0 + place_T_2_0_0 + place_T_3_0_0 + place_T_0_0_0
   + place_T_2_1_0 + place_T_1_0_1 + place_T_3_0_1 + place_T_0_1_0 <= 1
 count_O: + place_O_0_0_0 + place_O_0_1_0 + place_O_0_0_1 + place_O_0_1_1 <= 1
 lattice_1_1: + empty_1_1 <= 0
Bounds
 0 <= nothing <= 0
 0 <= extra_runs_0_0 <= 0
General
 nothing
 extra_runs_0_0
Binary
 empty_0_0
 empty_0_1
 empty_0_2
 empty_1_0
 empty_1_1
 empty_1_2
 empty_2_0
 empty_2_1
 empty_2_2
 place_T_0_0_0
 place_T_1_0_0
 place_T_2_0_0
 place_T_3_0_0
 place_O_0_0_0
 place_T_1_0_1
 place_T_3_0_1
 place_O_0_0_1
 place_T_0_1_0
 place_T_2_1_0
 place_O_0_1_0
 place_O_0_1_1
 margin_0_0_1
 margin_0_0_2
 extra_run_0_0_2
 margin_0_1_1
 margin_0_1_2
 extra_run_0_1_2
 margin_0_2_1
 margin_0_2_2
 extra_run_0_2_2
 margin_2_1_0
 margin_2_2_0
 extra_run_1_2_0
 margin_2_1_1
 margin_2_2_1
 extra_run_1_2_1
 margin_2_1_2
 margin_2_2_2
 extra_run_1_2_2
 empties_0_0
 empties_1_1
 empties_0_1
 empties_2_2
 empties_0_2
 extra_runs_1_1
 extra_runs_0_1
 extra_runs_2_2
 extra_runs_0_2
End
