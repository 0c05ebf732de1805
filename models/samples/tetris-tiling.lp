\ gapless 0.2.0: tetris model `tiling-3-3`, exact
\ input tetris.in, case 1
\ instance hash bd886fddce59e392b49c96b7eae20389
\ perimeter at most 12
\ It assumes that limit, and that
\ - the packing is connected, and touches all four sides of the box
\ - each row and each column has one run of cells
\ Rows that you add may need more: give them with --constraints.
Minimize
 objective: nothing
Subject To
 cover_0_0: + empty_0_0 + place_T_0_0_0 + place_T_3_0_0 + place_O_0_0_0 = 1
 cover_0_1: + place_T_0_0_0 + place_T_1_0_0 + place_T_2_0_0 + place_O_0_0_0
   + place_T_3_0_1 + place_O_0_0_1 = 1
 cover_0_2: + empty_0_2 + place_T_0_0_0 + place_T_1_0_1 + place_O_0_0_1 = 1
 cover_1_0: + place_T_1_0_0 + place_T_2_0_0 + place_T_3_0_0 + place_O_0_0_0
   + place_T_0_1_0 + place_O_0_1_0 = 1
 cover_1_1: + place_T_0_0_0 + place_T_1_0_0 + place_T_2_0_0 + place_T_3_0_0
   + place_O_0_0_0 + place_T_1_0_1 + place_T_3_0_1 + place_O_0_0_1
   + place_T_0_1_0 + place_T_2_1_0 + place_O_0_1_0 + place_O_0_1_1 = 1
 cover_1_2: + place_T_2_0_0 + place_T_1_0_1 + place_T_3_0_1 + place_O_0_0_1
   + place_T_0_1_0 + place_O_0_1_1 = 1
 cover_2_0: + empty_2_0 + place_T_3_0_0 + place_T_2_1_0 + place_O_0_1_0 = 1
 cover_2_1: + place_T_1_0_0 + place_T_3_0_1 + place_T_0_1_0 + place_T_2_1_0
   + place_O_0_1_0 + place_O_0_1_1 = 1
 cover_2_2: + empty_2_2 + place_T_1_0_1 + place_T_2_1_0 + place_O_0_1_1 = 1
 one_run_0_0_0: 0 nothing >= 0
 one_run_0_0_2: 0 nothing >= 0
 one_run_0_2_0: 0 nothing >= 0
 one_run_0_2_2: 0 nothing >= 0
 one_run_1_0_0: 0 nothing >= 0
 one_run_1_2_0: 0 nothing >= 0
 one_run_1_0_2: 0 nothing >= 0
 one_run_1_2_2: 0 nothing >= 0
 area: + empty_0_0 + empty_2_0 + empty_0_2 + empty_2_2 = 1
 count_T: + place_T_1_0_0 + place_T_2_0_0 + place_T_3_0_0 + place_T_0_0_0
   + place_T_2_1_0 + place_T_1_0_1 + place_T_3_0_1 + place_T_0_1_0 <= 1
 count_O: + place_O_0_0_0 + place_O_0_1_0 + place_O_0_0_1 + place_O_0_1_1 <= 1
 lattice_1_1: 0 nothing <= 0
Bounds
 0 <= nothing <= 0
General
 nothing
Binary
 empty_0_0
 empty_0_2
 empty_2_0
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
End
