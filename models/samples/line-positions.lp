\ gapless 0.2.0: line model `positions-5`, exact
\ input line.in, case 1
\ instance hash af66ddb5cdb476e4f874e476eb95f9f3
\ segments at most 5
\ It assumes that limit, and that
\ - the line wastes one segment at most
\ Rows that you add may need more: give them with --constraints.
Minimize
 objective: segments
Subject To
 one_segment_per_dot: + segments - wasted = 4
 one_position_1: + at_1_1 + at_2_1 + at_3_1 = 1
 one_heading_1: + heads_east_1 + heads_north_1 + heads_west_1 + heads_south_1 = 1
 one_position_2: + at_1_2 + at_2_2 + at_3_2 = 1
 one_heading_2: + heads_east_2 + heads_north_2 + heads_west_2 + heads_south_2 = 1
 one_position_3: + at_1_3 + at_2_3 + at_3_3 = 1
 one_heading_3: + heads_east_3 + heads_north_3 + heads_west_3 + heads_south_3 = 1
 x_rank_1_1: + at_1_1 + x_past_1_1 = 1
 x_rank_1_2: - x_past_1_1 + at_1_2 + x_past_1_2 = 0
 x_rank_1_3: - x_past_1_2 + at_1_3 = 0
 x_rank_2_1: + at_2_1 + x_past_2_1 = 1
 x_rank_2_2: - x_past_2_1 + at_2_2 + x_past_2_2 = 0
 x_rank_2_3: - x_past_2_2 + at_2_3 = 0
 x_rank_3_1: + at_3_1 + x_past_3_1 = 1
 x_rank_3_2: - x_past_3_1 + at_3_2 + x_past_3_2 = 0
 x_rank_3_3: - x_past_3_2 + at_3_3 = 0
 x_goes_up_1_1: - x_rises_1 + x_past_2_1 >= 0
 x_goes_up_1_2: - x_rises_1 - x_past_1_1 + x_past_2_2 >= -1
 x_goes_up_1_3: - x_rises_1 - x_past_1_2 >= -1
 x_goes_down_1_1: + x_rises_1 + x_past_1_1 >= 1
 x_goes_down_1_2: + x_rises_1 - x_past_2_1 + x_past_1_2 >= 0
 x_goes_down_1_3: + x_rises_1 - x_past_2_2 >= 0
 x_goes_up_2_1: - x_rises_2 + x_past_3_1 >= 0
 x_goes_up_2_2: - x_rises_2 - x_past_2_1 + x_past_3_2 >= -1
 x_goes_up_2_3: - x_rises_2 - x_past_2_2 >= -1
 x_goes_down_2_1: + x_rises_2 + x_past_2_1 >= 1
 x_goes_down_2_2: + x_rises_2 - x_past_3_1 + x_past_2_2 >= 0
 x_goes_down_2_3: + x_rises_2 - x_past_3_2 >= 0
 y_rank_1_1: + at_1_2 + y_past_1_1 = 1
 y_rank_1_2: - y_past_1_1 + at_1_1 + y_past_1_2 = 0
 y_rank_1_3: - y_past_1_2 + at_1_3 = 0
 y_rank_2_1: + at_2_2 + y_past_2_1 = 1
 y_rank_2_2: - y_past_2_1 + at_2_1 + y_past_2_2 = 0
 y_rank_2_3: - y_past_2_2 + at_2_3 = 0
 y_rank_3_1: + at_3_2 + y_past_3_1 = 1
 y_rank_3_2: - y_past_3_1 + at_3_1 + y_past_3_2 = 0
 y_rank_3_3: - y_past_3_2 + at_3_3 = 0
 y_goes_up_1_1: - y_rises_1 + y_past_2_1 >= 0
 y_goes_up_1_2: - y_rises_1 - y_past_1_1 + y_past_2_2 >= -1
 y_goes_up_1_3: - y_rises_1 - y_past_1_2 >= -1
 y_goes_down_1_1: + y_rises_1 + y_past_1_1 >= 1
 y_goes_down_1_2: + y_rises_1 - y_past_2_1 + y_past_1_2 >= 0
 y_goes_down_1_3: + y_rises_1 - y_past_2_2 >= 0
 y_goes_up_2_1: - y_rises_2 + y_past_3_1 >= 0
 y_goes_up_2_2: - y_rises_2 - y_past_2_1 + y_past_3_2 >= -1
 y_goes_up_2_3: - y_rises_2 - y_past_2_2 >= -1
 y_goes_down_2_1: + y_rises_2 + y_past_2_1 >= 1
 y_goes_down_2_2: + y_rises_2 - y_past_3_1 + y_past_2_2 >= 0
 y_goes_down_2_3: + y_rises_2 - y_past_3_2 >= 0
 leaves_towards_1_0: + jump_after_1 - heads_east_1 + x_rises_1 >= 0
 arrives_onwards_1_0: + jump_after_1 - heads_east_2 + x_rises_1 >= 0
 turns_1_0_0: - heads_east_1 - heads_east_2 + jump_after_1 >= -1
 turns_1_0_2: - heads_east_1 - heads_west_2 + jump_after_1 >= -1
 leaves_towards_1_1: + jump_after_1 - heads_north_1 + y_rises_1 >= 0
 arrives_onwards_1_1: + jump_after_1 - heads_north_2 + y_rises_1 >= 0
 turns_1_1_1: - heads_north_1 - heads_north_2 + jump_after_1 >= -1
 turns_1_1_3: - heads_north_1 - heads_south_2 + jump_after_1 >= -1
 leaves_towards_1_2: + jump_after_1 - heads_west_1 - x_rises_1 >= -1
 arrives_onwards_1_2: + jump_after_1 - heads_west_2 - x_rises_1 >= -1
 turns_1_2_2: - heads_west_1 - heads_west_2 + jump_after_1 >= -1
 turns_1_2_0: - heads_west_1 - heads_east_2 + jump_after_1 >= -1
 leaves_towards_1_3: + jump_after_1 - heads_south_1 - y_rises_1 >= -1
 arrives_onwards_1_3: + jump_after_1 - heads_south_2 - y_rises_1 >= -1
 turns_1_3_3: - heads_south_1 - heads_south_2 + jump_after_1 >= -1
 turns_1_3_1: - heads_south_1 - heads_north_2 + jump_after_1 >= -1
 jump_is_short_1_0_0: - heads_east_1 - heads_east_2 + x_rises_1 >= -1
 jump_is_short_1_0_1: - heads_east_1 - heads_north_2 + x_rises_1 + y_rises_1 >= -1
 jump_is_short_1_0_3: - heads_east_1 - heads_south_2 + x_rises_1 - y_rises_1 >= -2
 jump_is_short_1_1_0: - heads_north_1 - heads_east_2 + y_rises_1 + x_rises_1 >= -1
 jump_is_short_1_1_1: - heads_north_1 - heads_north_2 + y_rises_1 >= -1
 jump_is_short_1_1_2: - heads_north_1 - heads_west_2 + y_rises_1 - x_rises_1 >= -2
 jump_is_short_1_2_1: - heads_west_1 - heads_north_2 - x_rises_1 + y_rises_1 >= -2
 jump_is_short_1_2_2: - heads_west_1 - heads_west_2 - x_rises_1 >= -2
 jump_is_short_1_2_3: - heads_west_1 - heads_south_2 - x_rises_1 - y_rises_1 >= -3
 jump_is_short_1_3_0: - heads_south_1 - heads_east_2 - y_rises_1 + x_rises_1 >= -2
 jump_is_short_1_3_2: - heads_south_1 - heads_west_2 - y_rises_1 - x_rises_1 >= -3
 jump_is_short_1_3_3: - heads_south_1 - heads_south_2 - y_rises_1 >= -2
 leaves_towards_2_0: + jump_after_2 - heads_east_2 + x_rises_2 >= 0
 arrives_onwards_2_0: + jump_after_2 - heads_east_3 + x_rises_2 >= 0
 turns_2_0_0: - heads_east_2 - heads_east_3 + jump_after_2 >= -1
 turns_2_0_2: - heads_east_2 - heads_west_3 + jump_after_2 >= -1
 leaves_towards_2_1: + jump_after_2 - heads_north_2 + y_rises_2 >= 0
 arrives_onwards_2_1: + jump_after_2 - heads_north_3 + y_rises_2 >= 0
 turns_2_1_1: - heads_north_2 - heads_north_3 + jump_after_2 >= -1
 turns_2_1_3: - heads_north_2 - heads_south_3 + jump_after_2 >= -1
 leaves_towards_2_2: + jump_after_2 - heads_west_2 - x_rises_2 >= -1
 arrives_onwards_2_2: + jump_after_2 - heads_west_3 - x_rises_2 >= -1
 turns_2_2_2: - heads_west_2 - heads_west_3 + jump_after_2 >= -1
 turns_2_2_0: - heads_west_2 - heads_east_3 + jump_after_2 >= -1
 leaves_towards_2_3: + jump_after_2 - heads_south_2 - y_rises_2 >= -1
 arrives_onwards_2_3: + jump_after_2 - heads_south_3 - y_rises_2 >= -1
 turns_2_3_3: - heads_south_2 - heads_south_3 + jump_after_2 >= -1
 turns_2_3_1: - heads_south_2 - heads_north_3 + jump_after_2 >= -1
 jump_is_short_2_0_0: - heads_east_2 - heads_east_3 + x_rises_2 >= -1
 jump_is_short_2_0_1: - heads_east_2 - heads_north_3 + x_rises_2 + y_rises_2 >= -1
 jump_is_short_2_0_3: - heads_east_2 - heads_south_3 + x_rises_2 - y_rises_2 >= -2
 jump_is_short_2_1_0: - heads_north_2 - heads_east_3 + y_rises_2 + x_rises_2 >= -1
 jump_is_short_2_1_1: - heads_north_2 - heads_north_3 + y_rises_2 >= -1
 jump_is_short_2_1_2: - heads_north_2 - heads_west_3 + y_rises_2 - x_rises_2 >= -2
 jump_is_short_2_2_1: - heads_west_2 - heads_north_3 - x_rises_2 + y_rises_2 >= -2
 jump_is_short_2_2_2: - heads_west_2 - heads_west_3 - x_rises_2 >= -2
 jump_is_short_2_2_3: - heads_west_2 - heads_south_3 - x_rises_2 - y_rises_2 >= -3
 jump_is_short_2_3_0: - heads_south_2 - heads_east_3 - y_rises_2 + x_rises_2 >= -2
 jump_is_short_2_3_2: - heads_south_2 - heads_west_3 - y_rises_2 - x_rises_2 >= -3
 jump_is_short_2_3_3: - heads_south_2 - heads_south_3 - y_rises_2 >= -2
 waste: + heads_west_1 + heads_south_1 + jump_after_1 + jump_after_2
   - wasted = 0
Bounds
 0 <= segments <= 5
General
 segments
Binary
 wasted
 at_1_1
 at_1_2
 at_1_3
 at_2_1
 at_2_2
 at_2_3
 at_3_1
 at_3_2
 at_3_3
 heads_east_1
 heads_north_1
 heads_west_1
 heads_south_1
 heads_east_2
 heads_north_2
 heads_west_2
 heads_south_2
 heads_east_3
 heads_north_3
 heads_west_3
 heads_south_3
 x_past_1_1
 x_past_1_2
 x_past_2_1
 x_past_2_2
 x_past_3_1
 x_past_3_2
 x_rises_1
 x_rises_2
 y_past_1_1
 y_past_1_2
 y_past_2_1
 y_past_2_2
 y_past_3_1
 y_past_3_2
 y_rises_1
 y_rises_2
 jump_after_1
 jump_after_2
End
