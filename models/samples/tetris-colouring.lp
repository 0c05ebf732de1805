\ gapless 0.2.0: tetris model `colouring-3-3-14`, restriction
\ input tetris.in, case 1
\ instance hash bd886fddce59e392b49c96b7eae20389
\ perimeter at most 14
\ It assumes that limit, and that
\ - a half turn leaves the weights as they are
\ Rows that you add may need more: give them with --constraints.
Minimize
 objective: shortfall
Subject To
 piece_5_0_0_0: + weight_0_0_0 + weight_1_0_0 + weight_0_0_1 + weight_1_0_1
   + weight_0_0_2 + weight_1_0_2 + weight_0_1_1 + weight_1_1_1
   - lightest_5 >= 0
 piece_5_1_0_0: + 2 weight_0_0_1 + 2 weight_1_0_1 + weight_0_1_0 + weight_1_1_0
   + weight_0_1_1 + weight_1_1_1 - lightest_5 >= 0
 piece_5_3_0_0: + weight_0_0_0 + weight_1_0_0 + weight_0_1_0 + weight_1_1_0
   + weight_0_1_1 + weight_1_1_1 + weight_0_0_2 + weight_1_0_2
   - lightest_5 >= 0
 piece_5_0_1_0: + 2 weight_0_1_0 + 2 weight_1_1_0 + weight_0_1_1 + weight_1_1_1
   + weight_0_0_1 + weight_1_0_1 - lightest_5 >= 0
 piece_6_0_0_0: + weight_0_0_0 + weight_1_0_0 + weight_0_0_1 + weight_1_0_1
   + weight_0_1_0 + weight_1_1_0 + weight_0_1_1 + weight_1_1_1
   - lightest_6 >= 0
 piece_6_0_1_0: + weight_0_1_0 + weight_1_1_0 + weight_0_1_1 + weight_1_1_1
   + weight_0_0_2 + weight_1_0_2 + weight_0_0_1 + weight_1_0_1
   - lightest_6 >= 0
 first_run_0_0_0: + run_0_0_0 - weight_0_0_0 >= 200000
 ends_0_0_0: + heaviest_0_0_0 - run_0_0_0 >= 0
 first_run_0_0_1: + run_0_0_1 - weight_0_0_1 >= 200000
 longer_run_0_0_1: + run_0_0_1 - weight_0_0_1 - run_0_0_0 >= -100000
 later_run_0_0_1: + run_0_0_1 - weight_0_0_1 - heaviest_0_0_0 + price >= -100000
 no_lighter_0_0_1: + heaviest_0_0_1 - heaviest_0_0_0 >= 0
 ends_0_0_1: + heaviest_0_0_1 - run_0_0_1 >= 0
 first_run_0_0_2: + run_0_0_2 - weight_0_0_2 >= 200000
 longer_run_0_0_2: + run_0_0_2 - weight_0_0_2 - run_0_0_1 >= -100000
 later_run_0_0_2: + run_0_0_2 - weight_0_0_2 - heaviest_0_0_1 + price >= -100000
 no_lighter_0_0_2: + heaviest_0_0_2 - heaviest_0_0_1 >= 0
 ends_0_0_2: + heaviest_0_0_2 - run_0_0_2 >= 0
 first_run_0_1_0: + run_0_1_0 - weight_0_1_0 >= 200000
 ends_0_1_0: + heaviest_0_1_0 - run_0_1_0 >= 0
 first_run_0_1_1: + run_0_1_1 - weight_0_1_1 >= 200000
 longer_run_0_1_1: + run_0_1_1 - weight_0_1_1 - run_0_1_0 >= -100000
 later_run_0_1_1: + run_0_1_1 - weight_0_1_1 - heaviest_0_1_0 + price >= -100000
 no_lighter_0_1_1: + heaviest_0_1_1 - heaviest_0_1_0 >= 0
 ends_0_1_1: + heaviest_0_1_1 - run_0_1_1 >= 0
 first_run_0_1_2: + run_0_1_2 - weight_0_1_0 >= 200000
 longer_run_0_1_2: + run_0_1_2 - weight_0_1_0 - run_0_1_1 >= -100000
 later_run_0_1_2: + run_0_1_2 - weight_0_1_0 - heaviest_0_1_1 + price >= -100000
 no_lighter_0_1_2: + heaviest_0_1_2 - heaviest_0_1_1 >= 0
 ends_0_1_2: + heaviest_0_1_2 - run_0_1_2 >= 0
 first_run_1_0_0: + run_1_0_0 - weight_1_0_0 >= 200000
 ends_1_0_0: + heaviest_1_0_0 - run_1_0_0 >= 0
 first_run_1_1_0: + run_1_1_0 - weight_1_1_0 >= 200000
 longer_run_1_1_0: + run_1_1_0 - weight_1_1_0 - run_1_0_0 >= -100000
 later_run_1_1_0: + run_1_1_0 - weight_1_1_0 - heaviest_1_0_0 + price >= -100000
 no_lighter_1_1_0: + heaviest_1_1_0 - heaviest_1_0_0 >= 0
 ends_1_1_0: + heaviest_1_1_0 - run_1_1_0 >= 0
 first_run_1_2_0: + run_1_2_0 - weight_1_0_2 >= 200000
 longer_run_1_2_0: + run_1_2_0 - weight_1_0_2 - run_1_1_0 >= -100000
 later_run_1_2_0: + run_1_2_0 - weight_1_0_2 - heaviest_1_1_0 + price >= -100000
 no_lighter_1_2_0: + heaviest_1_2_0 - heaviest_1_1_0 >= 0
 ends_1_2_0: + heaviest_1_2_0 - run_1_2_0 >= 0
 first_run_1_0_1: + run_1_0_1 - weight_1_0_1 >= 200000
 ends_1_0_1: + heaviest_1_0_1 - run_1_0_1 >= 0
 first_run_1_1_1: + run_1_1_1 - weight_1_1_1 >= 200000
 longer_run_1_1_1: + run_1_1_1 - weight_1_1_1 - run_1_0_1 >= -100000
 later_run_1_1_1: + run_1_1_1 - weight_1_1_1 - heaviest_1_0_1 + price >= -100000
 no_lighter_1_1_1: + heaviest_1_1_1 - heaviest_1_0_1 >= 0
 ends_1_1_1: + heaviest_1_1_1 - run_1_1_1 >= 0
 first_run_1_2_1: + run_1_2_1 - weight_1_0_1 >= 200000
 longer_run_1_2_1: + run_1_2_1 - weight_1_0_1 - run_1_1_1 >= -100000
 later_run_1_2_1: + run_1_2_1 - weight_1_0_1 - heaviest_1_1_1 + price >= -100000
 no_lighter_1_2_1: + heaviest_1_2_1 - heaviest_1_1_1 >= 0
 ends_1_2_1: + heaviest_1_2_1 - run_1_2_1 >= 0
 margin: + lightest_5 + lightest_6 - price - 2 heaviest_0_0_2
   - heaviest_0_1_2 - 2 heaviest_1_2_0 - heaviest_1_2_1 + shortfall >= -100000
Bounds
 0 <= shortfall <= 200000
 0 <= weight_0_0_0 <= 200000
 0 <= weight_1_0_0 <= 200000
 0 <= weight_0_0_1 <= 200000
 0 <= weight_1_0_1 <= 200000
 0 <= weight_0_0_2 <= 200000
 0 <= weight_1_0_2 <= 200000
 0 <= weight_0_1_0 <= 200000
 0 <= weight_1_1_0 <= 200000
 0 <= weight_0_1_1 <= 200000
 0 <= weight_1_1_1 <= 200000
 0 <= lightest_5 <= 1600000
 0 <= lightest_6 <= 1600000
 0 <= price <= 300000
 0 <= heaviest_0_0_0 <= 600000
 0 <= run_0_0_0 <= 600000
 0 <= run_0_0_1 <= 600000
 0 <= heaviest_0_0_1 <= 600000
 0 <= run_0_0_2 <= 600000
 0 <= heaviest_0_0_2 <= 600000
 0 <= heaviest_0_1_0 <= 600000
 0 <= run_0_1_0 <= 600000
 0 <= run_0_1_1 <= 600000
 0 <= heaviest_0_1_1 <= 600000
 0 <= run_0_1_2 <= 600000
 0 <= heaviest_0_1_2 <= 600000
 0 <= heaviest_1_0_0 <= 600000
 0 <= run_1_0_0 <= 600000
 0 <= run_1_1_0 <= 600000
 0 <= heaviest_1_1_0 <= 600000
 0 <= run_1_2_0 <= 600000
 0 <= heaviest_1_2_0 <= 600000
 0 <= heaviest_1_0_1 <= 600000
 0 <= run_1_0_1 <= 600000
 0 <= run_1_1_1 <= 600000
 0 <= heaviest_1_1_1 <= 600000
 0 <= run_1_2_1 <= 600000
 0 <= heaviest_1_2_1 <= 600000
General
 shortfall
 weight_0_0_0
 weight_1_0_0
 weight_0_0_1
 weight_1_0_1
 weight_0_0_2
 weight_1_0_2
 weight_0_1_0
 weight_1_1_0
 weight_0_1_1
 weight_1_1_1
 lightest_5
 lightest_6
 price
 heaviest_0_0_0
 run_0_0_0
 run_0_0_1
 heaviest_0_0_1
 run_0_0_2
 heaviest_0_0_2
 heaviest_0_1_0
 run_0_1_0
 run_0_1_1
 heaviest_0_1_1
 run_0_1_2
 heaviest_0_1_2
 heaviest_1_0_0
 run_1_0_0
 run_1_1_0
 heaviest_1_1_0
 run_1_2_0
 heaviest_1_2_0
 heaviest_1_0_1
 run_1_0_1
 run_1_1_1
 heaviest_1_1_1
 run_1_2_1
 heaviest_1_2_1
End
