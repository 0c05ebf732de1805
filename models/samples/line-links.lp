\ gapless 0.1.0: line model `links`, a relaxation
\ input line.in, case 1
\ instance hash af66ddb5cdb476e4f874e476eb95f9f3
\ minimise the segments
Minimize
 objective: segments
Subject To
 one_segment_per_dot: + segments - wasted = 4
 one_heading_1: + pass_east_1 + pass_north_1 + pass_west_1 + pass_south_1 = 1
 one_heading_2: + pass_east_2 + pass_north_2 + pass_west_2 + pass_south_2 = 1
 one_heading_3: + pass_east_3 + pass_north_3 + pass_west_3 + pass_south_3 = 1
 one_first: + first_east_1 + first_north_1 + first_west_1 + first_south_1
   + first_east_2 + first_north_2 + first_west_2 + first_south_2
   + first_east_3 + first_north_3 + first_west_3 + first_south_3 = 1
 one_last: + last_east_1 + last_north_1 + last_west_1 + last_south_1
   + last_east_2 + last_north_2 + last_west_2 + last_south_2
   + last_east_3 + last_north_3 + last_west_3 + last_south_3 = 1
 enter_east_1: - pass_east_1 + first_east_1 + jump_to_east_1 = 0
 leave_east_1: - pass_east_1 + last_east_1 + jump_from_east_1 + link_across_1_2
   + link_across_1_3 = 0
 enter_north_1: - pass_north_1 + first_north_1 + jump_to_north_1 + link_across_2_1 = 0
 leave_north_1: - pass_north_1 + last_north_1 + jump_from_north_1 + link_upright_1_3 = 0
 enter_west_1: - pass_west_1 + first_west_1 + jump_to_west_1 + link_upright_2_1
   + link_upright_3_1 = 0
 leave_west_1: - pass_west_1 + last_west_1 + jump_from_west_1 = 0
 enter_south_1: - pass_south_1 + first_south_1 + jump_to_south_1 + link_across_3_1 = 0
 leave_south_1: - pass_south_1 + last_south_1 + jump_from_south_1 + link_upright_1_2 = 0
 enter_east_2: - pass_east_2 + first_east_2 + jump_to_east_2 + link_upright_1_2 = 0
 leave_east_2: - pass_east_2 + last_east_2 + jump_from_east_2 + link_across_2_3 = 0
 enter_north_2: - pass_north_2 + first_north_2 + jump_to_north_2 = 0
 leave_north_2: - pass_north_2 + last_north_2 + jump_from_north_2 + link_upright_2_1
   + link_upright_2_3 = 0
 enter_west_2: - pass_west_2 + first_west_2 + jump_to_west_2 + link_upright_3_2 = 0
 leave_west_2: - pass_west_2 + last_west_2 + jump_from_west_2 + link_across_2_1 = 0
 enter_south_2: - pass_south_2 + first_south_2 + jump_to_south_2 + link_across_1_2
   + link_across_3_2 = 0
 leave_south_2: - pass_south_2 + last_south_2 + jump_from_south_2 = 0
 enter_east_3: - pass_east_3 + first_east_3 + jump_to_east_3 + link_upright_1_3
   + link_upright_2_3 = 0
 leave_east_3: - pass_east_3 + last_east_3 + jump_from_east_3 = 0
 enter_north_3: - pass_north_3 + first_north_3 + jump_to_north_3 + link_across_1_3
   + link_across_2_3 = 0
 leave_north_3: - pass_north_3 + last_north_3 + jump_from_north_3 = 0
 enter_west_3: - pass_west_3 + first_west_3 + jump_to_west_3 = 0
 leave_west_3: - pass_west_3 + last_west_3 + jump_from_west_3 + link_across_3_1
   + link_across_3_2 = 0
 enter_south_3: - pass_south_3 + first_south_3 + jump_to_south_3 = 0
 leave_south_3: - pass_south_3 + last_south_3 + jump_from_south_3 + link_upright_3_1
   + link_upright_3_2 = 0
 jump_lands: + jump_from_east_1 - jump_to_east_1 + jump_from_north_1 - jump_to_north_1
   + jump_from_west_1 - jump_to_west_1 + jump_from_south_1 - jump_to_south_1
   + jump_from_east_2 - jump_to_east_2 + jump_from_north_2 - jump_to_north_2
   + jump_from_west_2 - jump_to_west_2 + jump_from_south_2 - jump_to_south_2
   + jump_from_east_3 - jump_to_east_3 + jump_from_north_3 - jump_to_north_3
   + jump_from_west_3 - jump_to_west_3 + jump_from_south_3 - jump_to_south_3 = 0
 waste: - wasted + jump_from_east_1 + jump_from_north_1 + first_west_1
   + jump_from_west_1 + first_south_1 + jump_from_south_1 + jump_from_east_2
   + jump_from_north_2 + first_west_2 + jump_from_west_2 + first_south_2
   + jump_from_south_2 + jump_from_east_3 + jump_from_north_3 + first_west_3
   + jump_from_west_3 + first_south_3 + jump_from_south_3 = 0
 jump_is_short_east_1: + jump_from_east_1 + jump_to_east_1 + jump_to_north_1 + jump_to_west_1
   + jump_to_south_1 <= 1
 jump_is_short_north_1: + jump_to_east_1 + jump_from_north_1 + jump_to_north_1 + jump_to_west_1
   + jump_to_south_1 + jump_to_north_2 + jump_to_west_2 <= 1
 jump_is_short_west_1: + jump_to_east_1 + jump_to_north_1 + jump_from_west_1 + jump_to_west_1
   + jump_to_south_1 + jump_to_north_2 + jump_to_west_2 + jump_to_west_3
   + jump_to_south_3 <= 1
 jump_is_short_south_1: + jump_to_east_1 + jump_to_north_1 + jump_to_west_1 + jump_from_south_1
   + jump_to_south_1 + jump_to_west_3 + jump_to_south_3 <= 1
 jump_is_short_east_2: + jump_to_east_1 + jump_to_south_1 + jump_from_east_2 + jump_to_east_2
   + jump_to_north_2 + jump_to_west_2 + jump_to_south_2 <= 1
 jump_is_short_north_2: + jump_to_east_2 + jump_from_north_2 + jump_to_north_2 + jump_to_west_2
   + jump_to_south_2 <= 1
 jump_is_short_west_2: + jump_to_east_2 + jump_to_north_2 + jump_from_west_2 + jump_to_west_2
   + jump_to_south_2 + jump_to_west_3 + jump_to_south_3 <= 1
 jump_is_short_south_2: + jump_to_east_1 + jump_to_south_1 + jump_to_east_2 + jump_to_north_2
   + jump_to_west_2 + jump_from_south_2 + jump_to_south_2 + jump_to_west_3
   + jump_to_south_3 <= 1
 jump_is_short_east_3: + jump_to_east_1 + jump_to_north_1 + jump_to_east_2 + jump_to_north_2
   + jump_from_east_3 + jump_to_east_3 + jump_to_north_3 + jump_to_west_3
   + jump_to_south_3 <= 1
 jump_is_short_north_3: + jump_to_east_1 + jump_to_north_1 + jump_to_east_2 + jump_to_north_2
   + jump_to_east_3 + jump_from_north_3 + jump_to_north_3 + jump_to_west_3
   + jump_to_south_3 <= 1
 jump_is_short_west_3: + jump_to_east_3 + jump_to_north_3 + jump_from_west_3 + jump_to_west_3
   + jump_to_south_3 <= 1
 jump_is_short_south_3: + jump_to_east_3 + jump_to_north_3 + jump_to_west_3 + jump_from_south_3
   + jump_to_south_3 <= 1
Bounds
 0 <= segments <= 5
General
 segments
Binary
 wasted
 pass_east_1
 first_east_1
 last_east_1
 jump_from_east_1
 jump_to_east_1
 pass_north_1
 first_north_1
 last_north_1
 jump_from_north_1
 jump_to_north_1
 pass_west_1
 first_west_1
 last_west_1
 jump_from_west_1
 jump_to_west_1
 pass_south_1
 first_south_1
 last_south_1
 jump_from_south_1
 jump_to_south_1
 pass_east_2
 first_east_2
 last_east_2
 jump_from_east_2
 jump_to_east_2
 pass_north_2
 first_north_2
 last_north_2
 jump_from_north_2
 jump_to_north_2
 pass_west_2
 first_west_2
 last_west_2
 jump_from_west_2
 jump_to_west_2
 pass_south_2
 first_south_2
 last_south_2
 jump_from_south_2
 jump_to_south_2
 pass_east_3
 first_east_3
 last_east_3
 jump_from_east_3
 jump_to_east_3
 pass_north_3
 first_north_3
 last_north_3
 jump_from_north_3
 jump_to_north_3
 pass_west_3
 first_west_3
 last_west_3
 jump_from_west_3
 jump_to_west_3
 pass_south_3
 first_south_3
 last_south_3
 jump_from_south_3
 jump_to_south_3
 link_across_1_2
 link_upright_1_2
 link_across_1_3
 link_upright_1_3
 link_across_2_1
 link_upright_2_1
 link_across_2_3
 link_upright_2_3
 link_across_3_1
 link_upright_3_1
 link_across_3_2
 link_upright_3_2
End
