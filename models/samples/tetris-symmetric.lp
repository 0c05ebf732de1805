Minimize
 objective: nothing
Subject To
 area: + empty_0_0 <= 1
 cover_0_0: + empty_0_0 + orbit_5_0_0_0 + orbit_5_3_0_0 + orbit_6_0_0_0 = 1
 cover_1_0: + orbit_5_2_0_0 + orbit_5_3_0_0 + orbit_6_0_0_0 + orbit_5_0_1_0
   + orbit_5_3_1_0 + orbit_6_0_1_0 + orbit_5_0_4_0 = 1
 cover_2_0: + orbit_5_3_0_0 + orbit_5_1_1_0 + orbit_5_2_1_0 + orbit_5_3_1_0
   + orbit_6_0_1_0 + orbit_5_0_2_0 + orbit_5_3_2_0 + orbit_6_0_2_0 = 1
 cover_3_0: + orbit_5_0_0_0 + orbit_5_3_1_0 + orbit_5_1_2_0 + orbit_5_2_2_0
   + orbit_5_3_2_0 + orbit_6_0_2_0 + orbit_5_0_3_0 + orbit_6_0_3_0 = 1
 cover_4_0: + orbit_5_0_0_0 + orbit_5_2_0_0 + orbit_6_0_0_0 + orbit_5_3_0_1
   + orbit_5_3_2_0 + orbit_6_0_3_0 + orbit_5_0_4_0 = 1
 cover_1_1: + orbit_5_0_0_0 + orbit_5_2_0_0 + orbit_5_3_0_0 + orbit_6_0_0_0
   + orbit_5_3_0_1 + orbit_5_0_1_0 + orbit_5_1_1_0 + orbit_5_2_1_0
   + orbit_6_0_1_0 + orbit_5_0_1_1 + orbit_5_3_1_1 + orbit_6_0_1_1
   + orbit_5_1_2_0 + orbit_5_0_3_0 + orbit_6_0_3_0 + orbit_5_0_4_0 = 1
 cover_2_1: + orbit_5_3_0_1 + orbit_5_0_1_0 + orbit_5_1_1_0 + orbit_5_2_1_0
   + orbit_5_3_1_0 + orbit_6_0_1_0 + orbit_5_0_1_1 + orbit_5_3_1_1
   + orbit_6_0_1_1 + orbit_5_0_2_0 + orbit_5_1_2_0 + orbit_5_2_2_0
   + orbit_6_0_2_0 + orbit_5_0_4_0 = 1
 cover_3_1: + orbit_5_2_0_0 + orbit_5_3_0_1 + orbit_5_0_1_0 + orbit_5_1_1_0
   + orbit_5_0_1_1 + orbit_5_3_1_1 + orbit_6_0_1_1 + orbit_5_0_2_0
   + orbit_5_1_2_0 + orbit_5_2_2_0 + orbit_5_3_2_0 + orbit_6_0_2_0
   + orbit_5_0_3_0 + orbit_6_0_3_0 = 1
 cover_2_2: + orbit_5_2_1_0 + orbit_5_0_1_1 + orbit_5_3_1_1 + orbit_6_0_1_1
   + orbit_5_0_2_0 + orbit_5_2_2_0 + orbit_6_0_2_2 + orbit_5_0_3_0 = 1
 enough_5: + orbit_5_0_0_0 + orbit_5_2_0_0 + orbit_5_3_0_0 + orbit_5_3_0_1
   + orbit_5_0_1_0 + orbit_5_1_1_0 + orbit_5_2_1_0 + orbit_5_3_1_0
   + orbit_5_0_1_1 + orbit_5_3_1_1 + orbit_5_0_2_0 + orbit_5_1_2_0
   + orbit_5_2_2_0 + orbit_5_3_2_0 + orbit_5_0_3_0 + orbit_5_0_4_0 >= 1
 not_too_many_5: + orbit_5_0_0_0 + orbit_5_2_0_0 + orbit_5_3_0_0 + orbit_5_3_0_1
   + orbit_5_0_1_0 + orbit_5_1_1_0 + orbit_5_2_1_0 + orbit_5_3_1_0
   + orbit_5_0_1_1 + orbit_5_3_1_1 + orbit_5_0_2_0 + orbit_5_1_2_0
   + orbit_5_2_2_0 + orbit_5_3_2_0 + orbit_5_0_3_0 + orbit_5_0_4_0 <= 1
Bounds
 0 <= nothing <= 0
General
 nothing
Binary
 empty_0_0
 orbit_5_0_0_0
 orbit_5_2_0_0
 orbit_5_3_0_0
 orbit_6_0_0_0
 orbit_5_3_0_1
 orbit_5_0_1_0
 orbit_5_1_1_0
 orbit_5_2_1_0
 orbit_5_3_1_0
 orbit_6_0_1_0
 orbit_5_0_1_1
 orbit_5_3_1_1
 orbit_6_0_1_1
 orbit_5_0_2_0
 orbit_5_1_2_0
 orbit_5_2_2_0
 orbit_5_3_2_0
 orbit_6_0_2_0
 orbit_6_0_2_2
 orbit_5_0_3_0
 orbit_6_0_3_0
 orbit_5_0_4_0
End
