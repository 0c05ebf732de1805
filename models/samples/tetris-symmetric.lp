\ gapless 0.1.0: tetris model `symmetric-4-4-2`, restriction
\ input tetris.in, case 1
\ instance hash bd886fddce59e392b49c96b7eae20389
\ perimeter at most 16
Minimize
 objective: nothing
Subject To
 empty_beside_0_1: - empty_0_1 + empty_0_0 >= 0
 empty_above_1_0: - empty_1_0 + empty_0_0 >= 0
 empty_beside_1_1: - empty_1_1 + empty_1_0 >= 0
 empty_above_1_1: - empty_1_1 + empty_0_1 >= 0
 empty_beside_0_2: - empty_0_2 + empty_0_3 >= 0
 empty_above_1_3: - empty_1_3 + empty_0_3 >= 0
 empty_beside_1_2: - empty_1_2 + empty_1_3 >= 0
 empty_above_1_2: - empty_1_2 + empty_0_2 >= 0
 area: + empty_0_0 + empty_0_1 + empty_1_0 + empty_1_1
   + empty_0_3 + empty_0_2 + empty_1_3 + empty_1_2 <= 4
 cover_0_0: + empty_0_0 + orbit_6_0_0_0 = 1
 cover_1_0: + empty_1_0 + orbit_6_0_0_0 + orbit_6_0_1_0 = 1
 cover_2_0: + empty_1_3 + orbit_6_0_1_0 + orbit_6_0_2_0 = 1
 cover_3_0: + empty_0_3 + orbit_6_0_2_0 = 1
 cover_0_1: + empty_0_1 + orbit_6_0_0_0 + orbit_6_0_0_1 = 1
 cover_1_1: + empty_1_1 + orbit_6_0_0_0 + orbit_6_0_0_1 + orbit_6_0_1_0
   + orbit_6_0_1_1 = 1
 cover_2_1: + empty_1_2 + orbit_6_0_0_1 + orbit_6_0_1_0 + orbit_6_0_1_1
   + orbit_6_0_2_0 = 1
 cover_3_1: + empty_0_2 + orbit_6_0_0_1 + orbit_6_0_2_0 = 1
Bounds
 0 <= nothing <= 0
General
 nothing
Binary
 empty_0_0
 empty_0_1
 empty_1_0
 empty_1_1
 empty_0_3
 empty_0_2
 empty_1_3
 empty_1_2
 orbit_6_0_0_0
 orbit_6_0_0_1
 orbit_6_0_1_0
 orbit_6_0_1_1
 orbit_6_0_2_0
End
