\ gapless 0.1.0: line model `ordered-5`, exact
\ input line.in, case 1
\ instance hash af66ddb5cdb476e4f874e476eb95f9f3
\ segments at most 5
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
 count_heads_0_0_1: + to_outer_east_0_1 - heads_open_0_0_1 = 0
 count_heads_0_0_2: + heads_open_0_0_1 - from_inner_south_0_2 + to_outer_east_0_2 - heads_open_0_0_2 = 0
 count_heads_0_0_3: + heads_open_0_0_2 - from_inner_north_0_3 = 0
 count_heads_0_1_1: + to_outer_north_0_1 - heads_open_0_1_1 = 0
 count_heads_0_1_2: + heads_open_0_1_1 + to_outer_north_0_2 - heads_open_0_1_2 = 0
 count_heads_0_1_3: + heads_open_0_1_2 - from_inner_east_0_3 = 0
 count_heads_0_2_1: + to_outer_west_0_1 - heads_open_0_2_1 = 0
 count_heads_0_2_2: + heads_open_0_2_1 + to_outer_west_0_2 - heads_open_0_2_2 = 0
 count_heads_0_2_3: + heads_open_0_2_2 = 0
 count_heads_0_3_1: + to_outer_south_0_1 - heads_open_0_3_1 = 0
 count_heads_0_3_2: + heads_open_0_3_1 - from_inner_east_0_2 + to_outer_south_0_2 - heads_open_0_3_2 = 0
 count_heads_0_3_3: + heads_open_0_3_2 = 0
 count_tails_0_0_1: + from_outer_east_0_1 - tails_open_0_0_1 = 0
 count_tails_0_0_2: + tails_open_0_0_1 + from_outer_east_0_2 - tails_open_0_0_2 = 0
 count_tails_0_0_3: + tails_open_0_0_2 = 0
 count_tails_0_1_1: + from_outer_north_0_1 - tails_open_0_1_1 = 0
 count_tails_0_1_2: + tails_open_0_1_1 - to_inner_west_0_2 + from_outer_north_0_2 - tails_open_0_1_2 = 0
 count_tails_0_1_3: + tails_open_0_1_2 = 0
 count_tails_0_2_1: + from_outer_west_0_1 - tails_open_0_2_1 = 0
 count_tails_0_2_2: + tails_open_0_2_1 - to_inner_north_0_2 + from_outer_west_0_2 - tails_open_0_2_2 = 0
 count_tails_0_2_3: + tails_open_0_2_2 - to_inner_south_0_3 = 0
 count_tails_0_3_1: + from_outer_south_0_1 - tails_open_0_3_1 = 0
 count_tails_0_3_2: + tails_open_0_3_1 + from_outer_south_0_2 - tails_open_0_3_2 = 0
 count_tails_0_3_3: + tails_open_0_3_2 - to_inner_west_0_3 = 0
 count_heads_1_0_1: + to_outer_east_1_1 - heads_open_1_0_1 = 0
 count_heads_1_0_2: + heads_open_1_0_1 - from_inner_south_1_2 + to_outer_east_1_2 - heads_open_1_0_2 = 0
 count_heads_1_0_3: + heads_open_1_0_2 - from_inner_north_1_3 = 0
 count_heads_1_1_1: + to_outer_north_1_1 - heads_open_1_1_1 = 0
 count_heads_1_1_2: + heads_open_1_1_1 + to_outer_north_1_2 - heads_open_1_1_2 = 0
 count_heads_1_1_3: + heads_open_1_1_2 - from_inner_east_1_3 = 0
 count_heads_1_2_1: + to_outer_west_1_1 - heads_open_1_2_1 = 0
 count_heads_1_2_2: + heads_open_1_2_1 + to_outer_west_1_2 - heads_open_1_2_2 = 0
 count_heads_1_2_3: + heads_open_1_2_2 = 0
 count_heads_1_3_1: + to_outer_south_1_1 - heads_open_1_3_1 = 0
 count_heads_1_3_2: + heads_open_1_3_1 - from_inner_east_1_2 + to_outer_south_1_2 - heads_open_1_3_2 = 0
 count_heads_1_3_3: + heads_open_1_3_2 = 0
 count_tails_1_0_1: + from_outer_east_1_1 - tails_open_1_0_1 = 0
 count_tails_1_0_2: + tails_open_1_0_1 + from_outer_east_1_2 - tails_open_1_0_2 = 0
 count_tails_1_0_3: + tails_open_1_0_2 = 0
 count_tails_1_1_1: + from_outer_north_1_1 - tails_open_1_1_1 = 0
 count_tails_1_1_2: + tails_open_1_1_1 - to_inner_west_1_2 + from_outer_north_1_2 - tails_open_1_1_2 = 0
 count_tails_1_1_3: + tails_open_1_1_2 = 0
 count_tails_1_2_1: + from_outer_west_1_1 - tails_open_1_2_1 = 0
 count_tails_1_2_2: + tails_open_1_2_1 - to_inner_north_1_2 + from_outer_west_1_2 - tails_open_1_2_2 = 0
 count_tails_1_2_3: + tails_open_1_2_2 - to_inner_south_1_3 = 0
 count_tails_1_3_1: + from_outer_south_1_1 - tails_open_1_3_1 = 0
 count_tails_1_3_2: + tails_open_1_3_1 + from_outer_south_1_2 - tails_open_1_3_2 = 0
 count_tails_1_3_3: + tails_open_1_3_2 - to_inner_west_1_3 = 0
 enter_east_1: + from_outer_east_0_1 + from_outer_east_1_1 + first_east_1 + jump_to_east_1
   - pass_east_1 = 0
 leave_east_1: + to_outer_east_0_1 + to_outer_east_1_1 + last_east_1 + jump_from_east_1
   - pass_east_1 = 0
 enter_north_1: + from_outer_north_0_1 + from_outer_north_1_1 + first_north_1 + jump_to_north_1
   - pass_north_1 = 0
 leave_north_1: + to_outer_north_0_1 + to_outer_north_1_1 + last_north_1 + jump_from_north_1
   - pass_north_1 = 0
 enter_west_1: + from_outer_west_0_1 + from_outer_west_1_1 + first_west_1 + jump_to_west_1
   - pass_west_1 = 0
 leave_west_1: + to_outer_west_0_1 + to_outer_west_1_1 + last_west_1 + jump_from_west_1
   - pass_west_1 = 0
 enter_south_1: + from_outer_south_0_1 + from_outer_south_1_1 + first_south_1 + jump_to_south_1
   - pass_south_1 = 0
 leave_south_1: + to_outer_south_0_1 + to_outer_south_1_1 + last_south_1 + jump_from_south_1
   - pass_south_1 = 0
 enter_east_2: + from_inner_east_0_2 + from_outer_east_0_2 + from_inner_east_1_2 + from_outer_east_1_2
   + first_east_2 + jump_to_east_2 - pass_east_2 = 0
 leave_east_2: + to_outer_east_0_2 + to_outer_east_1_2 + last_east_2 + jump_from_east_2
   - pass_east_2 = 0
 enter_north_2: + from_outer_north_0_2 + from_outer_north_1_2 + first_north_2 + jump_to_north_2
   - pass_north_2 = 0
 leave_north_2: + to_outer_north_0_2 + to_inner_north_0_2 + to_outer_north_1_2 + to_inner_north_1_2
   + last_north_2 + jump_from_north_2 - pass_north_2 = 0
 enter_west_2: + from_outer_west_0_2 + from_outer_west_1_2 + first_west_2 + jump_to_west_2
   - pass_west_2 = 0
 leave_west_2: + to_outer_west_0_2 + to_inner_west_0_2 + to_outer_west_1_2 + to_inner_west_1_2
   + last_west_2 + jump_from_west_2 - pass_west_2 = 0
 enter_south_2: + from_inner_south_0_2 + from_outer_south_0_2 + from_inner_south_1_2 + from_outer_south_1_2
   + first_south_2 + jump_to_south_2 - pass_south_2 = 0
 leave_south_2: + to_outer_south_0_2 + to_outer_south_1_2 + last_south_2 + jump_from_south_2
   - pass_south_2 = 0
 enter_east_3: + from_inner_east_0_3 + from_inner_east_1_3 + first_east_3 + jump_to_east_3
   - pass_east_3 = 0
 leave_east_3: + last_east_3 + jump_from_east_3 - pass_east_3 = 0
 enter_north_3: + from_inner_north_0_3 + from_inner_north_1_3 + first_north_3 + jump_to_north_3
   - pass_north_3 = 0
 leave_north_3: + last_north_3 + jump_from_north_3 - pass_north_3 = 0
 enter_west_3: + first_west_3 + jump_to_west_3 - pass_west_3 = 0
 leave_west_3: + to_inner_west_0_3 + to_inner_west_1_3 + last_west_3 + jump_from_west_3
   - pass_west_3 = 0
 enter_south_3: + first_south_3 + jump_to_south_3 - pass_south_3 = 0
 leave_south_3: + to_inner_south_0_3 + to_inner_south_1_3 + last_south_3 + jump_from_south_3
   - pass_south_3 = 0
 waste: + jump_from_east_1 + jump_from_north_1 + jump_from_west_1 + jump_from_south_1
   + jump_from_east_2 + jump_from_north_2 + jump_from_west_2 + jump_from_south_2
   + jump_from_east_3 + jump_from_north_3 + jump_from_west_3 + jump_from_south_3
   + first_west_1 + first_south_1 + first_west_2 + first_south_2
   + first_west_3 + first_south_3 - wasted = 0
 jump_lands: + jump_to_east_1 + jump_to_north_1 + jump_to_west_1 + jump_to_south_1
   + jump_to_east_2 + jump_to_north_2 + jump_to_west_2 + jump_to_south_2
   + jump_to_east_3 + jump_to_north_3 + jump_to_west_3 + jump_to_south_3
   + first_west_1 + first_south_1 + first_west_2 + first_south_2
   + first_west_3 + first_south_3 - wasted = 0
 jump_is_short_east_1: + jump_to_east_2 + jump_to_north_2 + jump_to_west_2 + jump_to_south_2
   + jump_to_east_3 + jump_to_north_3 + jump_to_west_3 + jump_to_south_3
   - jump_from_east_1 >= 0
 jump_is_short_north_1: + jump_to_east_2 + jump_to_south_2 + jump_to_east_3 + jump_to_north_3
   + jump_to_west_3 + jump_to_south_3 - jump_from_north_1 >= 0
 jump_is_short_west_1: + jump_to_east_2 + jump_to_south_2 + jump_to_east_3 + jump_to_north_3
   - jump_from_west_1 >= 0
 jump_is_short_south_1: + jump_to_east_2 + jump_to_north_2 + jump_to_west_2 + jump_to_south_2
   + jump_to_east_3 + jump_to_north_3 - jump_from_south_1 >= 0
 jump_is_short_east_2: + jump_to_north_1 + jump_to_west_1 + jump_to_east_3 + jump_to_north_3
   + jump_to_west_3 + jump_to_south_3 - jump_from_east_2 >= 0
 jump_is_short_north_2: + jump_to_east_1 + jump_to_north_1 + jump_to_west_1 + jump_to_south_1
   + jump_to_east_3 + jump_to_north_3 + jump_to_west_3 + jump_to_south_3
   - jump_from_north_2 >= 0
 jump_is_short_west_2: + jump_to_east_1 + jump_to_north_1 + jump_to_west_1 + jump_to_south_1
   + jump_to_east_3 + jump_to_north_3 - jump_from_west_2 >= 0
 jump_is_short_south_2: + jump_to_north_1 + jump_to_west_1 + jump_to_east_3 + jump_to_north_3
   - jump_from_south_2 >= 0
 jump_is_short_east_3: + jump_to_west_1 + jump_to_south_1 + jump_to_west_2 + jump_to_south_2
   - jump_from_east_3 >= 0
 jump_is_short_north_3: + jump_to_west_1 + jump_to_south_1 + jump_to_west_2 + jump_to_south_2
   - jump_from_north_3 >= 0
 jump_is_short_west_3: + jump_to_east_1 + jump_to_north_1 + jump_to_west_1 + jump_to_south_1
   + jump_to_east_2 + jump_to_north_2 + jump_to_west_2 + jump_to_south_2
   - jump_from_west_3 >= 0
 jump_is_short_south_3: + jump_to_east_1 + jump_to_north_1 + jump_to_west_1 + jump_to_south_1
   + jump_to_east_2 + jump_to_north_2 + jump_to_west_2 + jump_to_south_2
   - jump_from_south_3 >= 0
 enters_on_leg_0_1: + from_outer_east_0_1 + first_east_1 + from_outer_north_0_1 + first_north_1
   + from_outer_west_0_1 + first_west_1 + from_outer_south_0_1 + first_south_1
   + after_jump_1 <= 1
 leaves_on_leg_0_1: + to_outer_east_0_1 + jump_from_east_1 + to_outer_north_0_1 + jump_from_north_1
   + to_outer_west_0_1 + jump_from_west_1 + to_outer_south_0_1 + jump_from_south_1
   + after_jump_1 <= 1
 enters_on_leg_1_1: + from_outer_east_1_1 + jump_to_east_1 + from_outer_north_1_1 + jump_to_north_1
   + from_outer_west_1_1 + jump_to_west_1 + from_outer_south_1_1 + jump_to_south_1
   - after_jump_1 <= 0
 leaves_on_leg_1_1: + to_outer_east_1_1 + to_outer_north_1_1 + to_outer_west_1_1 + to_outer_south_1_1
   - after_jump_1 <= 0
 enters_on_leg_0_2: + from_inner_east_0_2 + from_outer_east_0_2 + first_east_2 + from_outer_north_0_2
   + first_north_2 + from_outer_west_0_2 + first_west_2 + from_inner_south_0_2
   + from_outer_south_0_2 + first_south_2 + after_jump_2 <= 1
 leaves_on_leg_0_2: + to_outer_east_0_2 + jump_from_east_2 + to_outer_north_0_2 + to_inner_north_0_2
   + jump_from_north_2 + to_outer_west_0_2 + to_inner_west_0_2 + jump_from_west_2
   + to_outer_south_0_2 + jump_from_south_2 + after_jump_2 <= 1
 enters_on_leg_1_2: + from_inner_east_1_2 + from_outer_east_1_2 + jump_to_east_2 + from_outer_north_1_2
   + jump_to_north_2 + from_outer_west_1_2 + jump_to_west_2 + from_inner_south_1_2
   + from_outer_south_1_2 + jump_to_south_2 - after_jump_2 <= 0
 leaves_on_leg_1_2: + to_outer_east_1_2 + to_outer_north_1_2 + to_inner_north_1_2 + to_outer_west_1_2
   + to_inner_west_1_2 + to_outer_south_1_2 - after_jump_2 <= 0
 enters_on_leg_0_3: + from_inner_east_0_3 + first_east_3 + from_inner_north_0_3 + first_north_3
   + first_west_3 + first_south_3 + after_jump_3 <= 1
 leaves_on_leg_0_3: + jump_from_east_3 + jump_from_north_3 + to_inner_west_0_3 + jump_from_west_3
   + to_inner_south_0_3 + jump_from_south_3 + after_jump_3 <= 1
 enters_on_leg_1_3: + from_inner_east_1_3 + jump_to_east_3 + from_inner_north_1_3 + jump_to_north_3
   + jump_to_west_3 + jump_to_south_3 - after_jump_3 <= 0
 leaves_on_leg_1_3: + to_inner_west_1_3 + to_inner_south_1_3 - after_jump_3 <= 0
Bounds
 0 <= segments <= 5
 0 <= place_1 <= 0
General
 segments
 place_1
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
 to_outer_east_0_1
 heads_open_0_0_1
 from_inner_south_0_2
 to_outer_east_0_2
 heads_open_0_0_2
 from_inner_north_0_3
 to_outer_north_0_1
 heads_open_0_1_1
 to_outer_north_0_2
 heads_open_0_1_2
 from_inner_east_0_3
 to_outer_west_0_1
 heads_open_0_2_1
 to_outer_west_0_2
 heads_open_0_2_2
 to_outer_south_0_1
 heads_open_0_3_1
 from_inner_east_0_2
 to_outer_south_0_2
 heads_open_0_3_2
 from_outer_east_0_1
 tails_open_0_0_1
 from_outer_east_0_2
 tails_open_0_0_2
 from_outer_north_0_1
 tails_open_0_1_1
 to_inner_west_0_2
 from_outer_north_0_2
 tails_open_0_1_2
 from_outer_west_0_1
 tails_open_0_2_1
 to_inner_north_0_2
 from_outer_west_0_2
 tails_open_0_2_2
 to_inner_south_0_3
 from_outer_south_0_1
 tails_open_0_3_1
 from_outer_south_0_2
 tails_open_0_3_2
 to_inner_west_0_3
 to_outer_east_1_1
 heads_open_1_0_1
 from_inner_south_1_2
 to_outer_east_1_2
 heads_open_1_0_2
 from_inner_north_1_3
 to_outer_north_1_1
 heads_open_1_1_1
 to_outer_north_1_2
 heads_open_1_1_2
 from_inner_east_1_3
 to_outer_west_1_1
 heads_open_1_2_1
 to_outer_west_1_2
 heads_open_1_2_2
 to_outer_south_1_1
 heads_open_1_3_1
 from_inner_east_1_2
 to_outer_south_1_2
 heads_open_1_3_2
 from_outer_east_1_1
 tails_open_1_0_1
 from_outer_east_1_2
 tails_open_1_0_2
 from_outer_north_1_1
 tails_open_1_1_1
 to_inner_west_1_2
 from_outer_north_1_2
 tails_open_1_1_2
 from_outer_west_1_1
 tails_open_1_2_1
 to_inner_north_1_2
 from_outer_west_1_2
 tails_open_1_2_2
 to_inner_south_1_3
 from_outer_south_1_1
 tails_open_1_3_1
 from_outer_south_1_2
 tails_open_1_3_2
 to_inner_west_1_3
 after_jump_1
 after_jump_2
 after_jump_3
End
