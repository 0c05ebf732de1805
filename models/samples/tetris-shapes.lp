\ gapless 0.2.0: tetris model `shapes-14`, relaxation
\ input tetris.in, case 1
\ instance hash bd886fddce59e392b49c96b7eae20389
\ perimeter at most 14
\ It assumes that limit, and that
\ - the packing lies in the top left corner
\ - it is connected, and turned so that it is no higher than wide
\ Rows that you add may need more: give them with --constraints.
Minimize
 objective: perimeter
Subject To
 one_box: + box_4_3 + box_5_2 + box_3_3 + box_4_2 = 1
 inside_0_0: + box_4_3 + box_5_2 + box_3_3 + box_4_2
   - filled_0_0 >= 0
 inside_0_1: + box_4_3 + box_5_2 + box_3_3 + box_4_2
   - filled_0_1 >= 0
 inside_0_2: + box_4_3 + box_5_2 + box_3_3 + box_4_2
   - filled_0_2 >= 0
 core_is_filled_0_2: + box_5_2 - filled_0_2 <= 0
 inside_0_3: + box_4_3 + box_5_2 + box_4_2 - filled_0_3 >= 0
 inside_0_4: + box_5_2 - filled_0_4 >= 0
 inside_1_0: + box_4_3 + box_5_2 + box_3_3 + box_4_2
   - filled_1_0 >= 0
 inside_1_1: + box_4_3 + box_5_2 + box_3_3 + box_4_2
   - filled_1_1 >= 0
 inside_1_2: + box_4_3 + box_5_2 + box_3_3 + box_4_2
   - filled_1_2 >= 0
 core_is_filled_1_2: + box_5_2 - filled_1_2 <= 0
 inside_1_3: + box_4_3 + box_5_2 + box_4_2 - filled_1_3 >= 0
 inside_1_4: + box_5_2 - filled_1_4 >= 0
 inside_2_0: + box_4_3 + box_3_3 - filled_2_0 >= 0
 inside_2_1: + box_4_3 + box_3_3 - filled_2_1 >= 0
 inside_2_2: + box_4_3 + box_3_3 - filled_2_2 >= 0
 inside_2_3: + box_4_3 - filled_2_3 >= 0
 cover_0_0: - filled_0_0 + place_T_0_0_0 + place_T_3_0_0 + place_O_0_0_0 = 0
 cover_0_1: - filled_0_1 + place_T_0_0_0 + place_T_1_0_0 + place_T_2_0_0
   + place_O_0_0_0 + place_T_0_0_1 + place_T_3_0_1 + place_O_0_0_1 = 0
 cover_0_2: - filled_0_2 + place_T_0_0_0 + place_T_0_0_1 + place_T_1_0_1
   + place_T_2_0_1 + place_O_0_0_1 + place_T_0_0_2 + place_T_3_0_2
   + place_O_0_0_2 = 0
 cover_0_3: - filled_0_3 + place_T_0_0_1 + place_T_0_0_2 + place_T_1_0_2
   + place_T_2_0_2 + place_O_0_0_2 + place_T_3_0_3 + place_O_0_0_3 = 0
 cover_0_4: - filled_0_4 + place_T_0_0_2 + place_O_0_0_3 = 0
 cover_1_0: - filled_1_0 + place_T_1_0_0 + place_T_2_0_0 + place_T_3_0_0
   + place_O_0_0_0 + place_T_0_1_0 + place_O_0_1_0 = 0
 cover_1_1: - filled_1_1 + place_T_0_0_0 + place_T_1_0_0 + place_T_2_0_0
   + place_T_3_0_0 + place_O_0_0_0 + place_T_1_0_1 + place_T_2_0_1
   + place_T_3_0_1 + place_O_0_0_1 + place_T_0_1_0 + place_T_2_1_0
   + place_O_0_1_0 + place_T_0_1_1 + place_O_0_1_1 = 0
 cover_1_2: - filled_1_2 + place_T_2_0_0 + place_T_0_0_1 + place_T_1_0_1
   + place_T_2_0_1 + place_T_3_0_1 + place_O_0_0_1 + place_T_1_0_2
   + place_T_2_0_2 + place_T_3_0_2 + place_O_0_0_2 + place_T_0_1_0
   + place_T_0_1_1 + place_T_2_1_1 + place_O_0_1_1 + place_T_0_1_2
   + place_O_0_1_2 = 0
 cover_1_3: - filled_1_3 + place_T_2_0_1 + place_T_0_0_2 + place_T_1_0_2
   + place_T_2_0_2 + place_T_3_0_2 + place_O_0_0_2 + place_T_3_0_3
   + place_O_0_0_3 + place_T_0_1_1 + place_T_0_1_2 + place_O_0_1_2 = 0
 cover_1_4: - filled_1_4 + place_T_2_0_2 + place_T_3_0_3 + place_O_0_0_3
   + place_T_0_1_2 = 0
 cover_2_0: - filled_2_0 + place_T_3_0_0 + place_T_2_1_0 + place_O_0_1_0 = 0
 cover_2_1: - filled_2_1 + place_T_1_0_0 + place_T_3_0_1 + place_T_0_1_0
   + place_T_2_1_0 + place_O_0_1_0 + place_T_2_1_1 + place_O_0_1_1 = 0
 cover_2_2: - filled_2_2 + place_T_1_0_1 + place_T_3_0_2 + place_T_2_1_0
   + place_T_0_1_1 + place_T_2_1_1 + place_O_0_1_1 + place_O_0_1_2 = 0
 cover_2_3: - filled_2_3 + place_T_1_0_2 + place_T_3_0_3 + place_T_2_1_1
   + place_T_0_1_2 + place_O_0_1_2 = 0
 area: + filled_0_0 + filled_1_0 + filled_2_0 + filled_0_1
   + filled_0_2 + filled_1_1 + filled_2_1 + filled_0_3
   + filled_1_2 + filled_2_2 + filled_1_3 + filled_0_4
   + filled_2_3 + filled_1_4 = 8
 count_T: + place_T_1_0_0 + place_T_2_0_0 + place_T_3_0_0 + place_T_0_0_0
   + place_T_2_1_0 + place_T_1_0_1 + place_T_2_0_1 + place_T_3_0_1
   + place_T_0_1_0 + place_T_0_0_1 + place_T_1_0_2 + place_T_2_1_1
   + place_T_2_0_2 + place_T_3_0_2 + place_T_0_1_1 + place_T_0_0_2
   + place_T_3_0_3 + place_T_0_1_2 = 1
 count_O: + place_O_0_0_0 + place_O_0_1_0 + place_O_0_0_1 + place_O_0_1_1
   + place_O_0_0_2 + place_O_0_1_2 + place_O_0_0_3 = 1
 row_begins_0_0: - filled_0_0 + row_begun_0_0 >= 0
 row_resumes_0_2: - row_begun_0_0 + filled_0_1 - filled_0_2 + row_extra_run_0_2 >= -1
 row_begins_0_1: - filled_0_1 + row_begun_0_1 >= 0
 row_stays_begun_0_1: - row_begun_0_0 + row_begun_0_1 >= 0
 row_resumes_0_3: - row_begun_0_1 + filled_0_2 - filled_0_3 + row_extra_run_0_3 >= -1
 row_begins_0_2: - filled_0_2 + row_begun_0_2 >= 0
 row_stays_begun_0_2: - row_begun_0_1 + row_begun_0_2 >= 0
 row_resumes_0_4: - row_begun_0_2 + filled_0_3 - filled_0_4 + row_extra_run_0_4 >= -1
 row_begins_1_0: - filled_1_0 + row_begun_1_0 >= 0
 row_resumes_1_2: - row_begun_1_0 + filled_1_1 - filled_1_2 + row_extra_run_1_2 >= -1
 row_begins_1_1: - filled_1_1 + row_begun_1_1 >= 0
 row_stays_begun_1_1: - row_begun_1_0 + row_begun_1_1 >= 0
 row_resumes_1_3: - row_begun_1_1 + filled_1_2 - filled_1_3 + row_extra_run_1_3 >= -1
 row_begins_1_2: - filled_1_2 + row_begun_1_2 >= 0
 row_stays_begun_1_2: - row_begun_1_1 + row_begun_1_2 >= 0
 row_resumes_1_4: - row_begun_1_2 + filled_1_3 - filled_1_4 + row_extra_run_1_4 >= -1
 row_begins_2_0: - filled_2_0 + row_begun_2_0 >= 0
 row_resumes_2_2: - row_begun_2_0 + filled_2_1 - filled_2_2 + row_extra_run_2_2 >= -1
 row_begins_2_1: - filled_2_1 + row_begun_2_1 >= 0
 row_stays_begun_2_1: - row_begun_2_0 + row_begun_2_1 >= 0
 row_resumes_2_3: - row_begun_2_1 + filled_2_2 - filled_2_3 + row_extra_run_2_3 >= -1
 column_begins_0_0: - filled_0_0 + column_begun_0_0 >= 0
 column_resumes_2_0: - column_begun_0_0 + filled_1_0 - filled_2_0 + column_extra_run_2_0 >= -1
 column_begins_0_1: - filled_0_1 + column_begun_0_1 >= 0
 column_resumes_2_1: - column_begun_0_1 + filled_1_1 - filled_2_1 + column_extra_run_2_1 >= -1
 column_begins_0_2: - filled_0_2 + column_begun_0_2 >= 0
 column_resumes_2_2: - column_begun_0_2 + filled_1_2 - filled_2_2 + column_extra_run_2_2 >= -1
 column_begins_0_3: - filled_0_3 + column_begun_0_3 >= 0
 column_resumes_2_3: - column_begun_0_3 + filled_1_3 - filled_2_3 + column_extra_run_2_3 >= -1
 excess_covers_box_and_runs: + box_4_3 + box_5_2 + row_extra_run_0_2 + row_extra_run_0_3
   + row_extra_run_0_4 + row_extra_run_1_2 + row_extra_run_1_3 + row_extra_run_1_4
   + row_extra_run_2_2 + row_extra_run_2_3 + column_extra_run_2_0 + column_extra_run_2_1
   + column_extra_run_2_2 + column_extra_run_2_3 - excess <= 0
 perimeter_is_twice_the_runs: + perimeter - 2 excess = 12
 symmetry_top: + filled_0_0 + filled_0_1 + filled_0_2 + filled_0_3
   + filled_0_4 >= 1
 symmetry_left: + filled_0_0 + filled_1_0 + filled_2_0 >= 1
Bounds
 0 <= perimeter <= 14
General
 perimeter
Binary
 box_4_3
 box_5_2
 box_3_3
 box_4_2
 filled_0_0
 filled_0_1
 filled_0_2
 filled_0_3
 filled_0_4
 filled_1_0
 filled_1_1
 filled_1_2
 filled_1_3
 filled_1_4
 filled_2_0
 filled_2_1
 filled_2_2
 filled_2_3
 place_T_0_0_0
 place_T_1_0_0
 place_T_2_0_0
 place_T_3_0_0
 place_O_0_0_0
 place_T_0_0_1
 place_T_1_0_1
 place_T_2_0_1
 place_T_3_0_1
 place_O_0_0_1
 place_T_0_0_2
 place_T_1_0_2
 place_T_2_0_2
 place_T_3_0_2
 place_O_0_0_2
 place_T_3_0_3
 place_O_0_0_3
 place_T_0_1_0
 place_T_2_1_0
 place_O_0_1_0
 place_T_0_1_1
 place_T_2_1_1
 place_O_0_1_1
 place_T_0_1_2
 place_O_0_1_2
 row_begun_0_0
 row_extra_run_0_2
 row_begun_0_1
 row_extra_run_0_3
 row_begun_0_2
 row_extra_run_0_4
 row_begun_1_0
 row_extra_run_1_2
 row_begun_1_1
 row_extra_run_1_3
 row_begun_1_2
 row_extra_run_1_4
 row_begun_2_0
 row_extra_run_2_2
 row_begun_2_1
 row_extra_run_2_3
 column_begun_0_0
 column_extra_run_2_0
 column_begun_0_1
 column_extra_run_2_1
 column_begun_0_2
 column_extra_run_2_2
 column_begun_0_3
 column_extra_run_2_3
 excess
End
