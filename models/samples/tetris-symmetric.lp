\ gapless 0.2.0: tetris model `symmetric-4-4-2`, restriction
\ input tetris.in, case 1
\ instance hash bd886fddce59e392b49c96b7eae20389
\ perimeter at most 16
Minimize
 objective: nothing
Subject To
 staircase_0_0_1_0: - empty_0_0_1 + empty_0_0_0 >= 0
 staircase_0_0_2_0: - empty_0_0_2 + empty_0_0_1 >= 0
 staircase_0_0_3_0: - empty_0_0_3 + empty_0_0_2 >= 0
 staircase_0_1_0_0: - empty_0_1_0 + empty_0_0_0 >= 0
 staircase_0_1_1_0: - empty_0_1_1 + empty_0_1_0 >= 0
 staircase_0_1_1_1: - empty_0_1_1 + empty_0_0_1 >= 0
 staircase_0_2_0_0: - empty_0_2_0 + empty_0_1_0 >= 0
 staircase_0_3_0_0: - empty_0_3_0 + empty_0_2_0 >= 0
 staircase_1_0_2_0: - empty_1_0_2 + empty_1_0_3 >= 0
 staircase_1_0_1_0: - empty_1_0_1 + empty_1_0_2 >= 0
 staircase_1_0_0_0: - empty_1_0_0 + empty_1_0_1 >= 0
 staircase_1_1_3_0: - empty_1_1_3 + empty_1_0_3 >= 0
 staircase_1_1_2_0: - empty_1_1_2 + empty_1_1_3 >= 0
 staircase_1_1_2_1: - empty_1_1_2 + empty_1_0_2 >= 0
 staircase_1_2_3_0: - empty_1_2_3 + empty_1_1_3 >= 0
 staircase_1_3_3_0: - empty_1_3_3 + empty_1_2_3 >= 0
 area: + empty_0_0_0 + empty_1_0_0 + empty_0_0_1 + empty_1_0_1
   + empty_0_1_0 + empty_0_1_1 + empty_0_2_0 + empty_0_3_0
   + empty_0_0_2 + empty_1_0_2 + empty_0_0_3 + empty_1_0_3
   + empty_1_1_2 + empty_1_1_3 + empty_1_2_3 + empty_1_3_3 <= 4
 cover_0_0: + empty_0_0_0 + empty_1_0_0 + empty_1_3_3 + place_O_0_0_0 = 1
 cover_0_1: + empty_0_0_1 + empty_1_0_1 + place_O_0_0_0 + place_O_0_0_1 = 1
 cover_0_2: + empty_0_0_2 + empty_1_0_2 + place_O_0_0_1 + place_O_0_2_0 = 1
 cover_0_3: + empty_0_0_3 + empty_0_3_0 + empty_1_0_3 + place_O_0_2_0 = 1
 cover_1_0: + empty_0_1_0 + empty_1_2_3 + place_O_0_0_0 + place_O_0_1_0 = 1
 cover_1_1: + empty_0_1_1 + place_O_0_0_0 + place_O_0_0_1 + place_O_0_1_0
   + place_O_0_1_1 = 1
 cover_1_2: + empty_1_1_2 + place_O_0_0_1 + place_O_0_1_0 + place_O_0_1_1
   + place_O_0_2_0 = 1
 cover_1_3: + empty_0_2_0 + empty_1_1_3 + place_O_0_1_0 + place_O_0_2_0 = 1
Bounds
 0 <= nothing <= 0
General
 nothing
Binary
 empty_0_0_0
 empty_0_0_1
 empty_0_0_2
 empty_0_0_3
 empty_0_1_0
 empty_0_1_1
 empty_0_2_0
 empty_0_3_0
 empty_1_0_3
 empty_1_0_2
 empty_1_0_1
 empty_1_0_0
 empty_1_1_3
 empty_1_1_2
 empty_1_2_3
 empty_1_3_3
 place_O_0_0_0
 place_O_0_0_1
 place_O_0_1_0
 place_O_0_1_1
 place_O_0_2_0
End
