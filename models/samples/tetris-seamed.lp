\ gapless 0.2.0: tetris model `seamed-4-4-4`, restriction
\ input tetris.in, case 1
\ instance hash bd886fddce59e392b49c96b7eae20389
\ perimeter at most 16
Minimize
 objective: nothing
Subject To
 staircase_0_0_1_0: - empty_0_0_1 + empty_0_0_0 >= 0
 staircase_0_1_0_0: - empty_0_1_0 + empty_0_0_0 >= 0
 area: + empty_0_0_0 + empty_0_1_0 + empty_0_0_1 <= 2
 count_T: + place_T_3_0_0 + place_T_0_0_0 <= 0
 cover_0_0: + empty_0_0_0 + place_T_0_0_0 + place_T_3_0_0 + place_O_0_0_0 = 1
 cover_0_1: + empty_0_0_1 + place_T_0_0_0 + place_T_3_0_0 + place_O_0_0_0 = 1
 cover_0_2: + empty_0_1_0 + place_T_0_0_0 + place_T_3_0_0 + place_O_0_0_0 = 1
 cover_1_1: + place_T_0_0_0 + place_T_3_0_0 + place_O_0_0_0 + place_O_0_1_1 = 1
 whole_0_1: - place_T_0_0_0 + left_1_0 >= 0
 whole_2_1: - place_T_0_0_0 + left_1_0 >= 0
 whole_5_0: - place_T_3_0_0 + left_1_0 >= 0
 whole_5_1: - place_T_3_0_0 - left_1_0 >= -1
 whole_7_1: - place_T_3_0_0 - left_1_0 >= -1
 whole_7_2: - place_T_3_0_0 + left_1_0 >= 0
 whole_9_0: - place_O_0_0_0 - left_1_0 >= -1
 whole_11_2: - place_O_0_0_0 - left_1_0 >= -1
 whole_12_0: - place_O_0_1_1 >= 0
 whole_12_2: - place_O_0_1_1 >= 0
 own_corner_1_1_0: - empty_0_1_0 - left_1_0 >= -1
 strip_0_1_1_0: - slants_0 + left_1_0 >= 0
 strip_0_2_0_1: + slants_0 - left_1_0 >= 0
 strip_count_4: + slants_0 - strips_4 <= 0
 count_S: 0 nothing <= 3
 strip_count_6: - slants_0 - strips_6 <= -1
 count_O: + 4 place_O_0_0_0 + 4 place_O_0_1_1 <= 4
Bounds
 0 <= nothing <= 0
General
 nothing
Binary
 empty_0_0_0
 empty_0_0_1
 empty_0_1_0
 place_T_0_0_0
 place_T_3_0_0
 place_O_0_0_0
 place_O_0_1_1
 left_1_0
 slants_0
 strips_4
 strips_6
End
