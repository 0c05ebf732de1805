\ gapless 0.2.0: catan model `events-2`, exact
\ input catan.in, case 1
\ instance hash dc993dee0e825e5fd1240c85c2e31f89
\ steps at most 2
\ It assumes that limit, and that
\ - the plan stops at ten points, and its roads form a tree
\ - it buys only what it spends at once
\ - it acts only at step 1 and at steps that produce something
\ - it lays each road with a settlement
\ Rows that you add may need more: give them with --constraints.
Minimize
 objective: steps
Subject To
 keeps_the_order_2_2: - waits_1_2 + waits_2_2 >= 0
 keeps_the_order_3_2: - waits_2_2 + waits_3_2 >= 0
 keeps_the_order_4_2: - waits_3_2 + waits_4_2 >= 0
 keeps_the_order_5_2: - waits_4_2 + waits_5_2 >= 0
 view_6: - step_0 = 0
 view_7: + waits_1_2 - step_1 = -1
 view_8: + waits_2_2 - step_2 = -1
 view_9: + waits_3_2 - step_3 = -1
 view_10: + waits_4_2 - step_4 = -1
 view_11: + waits_5_2 - step_5 = -1
 view_12: - step_6 = -2
 view_13: - step_7 = -2
 view_14: - step_8 = -2
 view_15: - step_9 = -2
 view_0: - steps = -2
 one_vertex_0: + at_0_0_0 + at_0_0_1 + at_0_0_2 + at_0_0_3
   + at_0_0_4 + at_0_1_0 + at_0_1_1 + at_0_1_2
   + at_0_1_3 + at_0_1_4 = 1
 build_stands_0_0_0: - at_0_0_0 + stands_0_0_0 >= 0
 stands_if_built_0_0_0: - stands_0_0_0 + at_0_0_0 >= 0
 stands_if_new_0_0_0: - stands_0_0_0 + is_new_0 >= 0
 upgrades_a_site_0_0_0: - at_0_0_0 + is_new_0 >= 0
 build_stands_0_0_1: - at_0_0_1 + stands_0_0_1 >= 0
 stands_if_built_0_0_1: - stands_0_0_1 + at_0_0_1 >= 0
 stands_if_new_0_0_1: - stands_0_0_1 + is_new_0 >= 0
 upgrades_a_site_0_0_1: - at_0_0_1 + is_new_0 >= 0
 build_stands_0_0_2: - at_0_0_2 + stands_0_0_2 >= 0
 stands_if_built_0_0_2: - stands_0_0_2 + at_0_0_2 >= 0
 stands_if_new_0_0_2: - stands_0_0_2 + is_new_0 >= 0
 upgrades_a_site_0_0_2: - at_0_0_2 + is_new_0 >= 0
 build_stands_0_0_3: - at_0_0_3 + stands_0_0_3 >= 0
 stands_if_built_0_0_3: - stands_0_0_3 + at_0_0_3 >= 0
 stands_if_new_0_0_3: - stands_0_0_3 + is_new_0 >= 0
 upgrades_a_site_0_0_3: - at_0_0_3 + is_new_0 >= 0
 build_stands_0_0_4: - at_0_0_4 + stands_0_0_4 >= 0
 stands_if_built_0_0_4: - stands_0_0_4 + at_0_0_4 >= 0
 stands_if_new_0_0_4: - stands_0_0_4 + is_new_0 >= 0
 upgrades_a_site_0_0_4: - at_0_0_4 + is_new_0 >= 0
 build_stands_0_1_0: - at_0_1_0 + stands_0_1_0 >= 0
 stands_if_built_0_1_0: - stands_0_1_0 + at_0_1_0 >= 0
 stands_if_new_0_1_0: - stands_0_1_0 + is_new_0 >= 0
 upgrades_a_site_0_1_0: - at_0_1_0 + is_new_0 >= 0
 build_stands_0_1_1: - at_0_1_1 + stands_0_1_1 >= 0
 stands_if_built_0_1_1: - stands_0_1_1 + at_0_1_1 >= 0
 stands_if_new_0_1_1: - stands_0_1_1 + is_new_0 >= 0
 upgrades_a_site_0_1_1: - at_0_1_1 + is_new_0 >= 0
 build_stands_0_1_2: - at_0_1_2 + stands_0_1_2 >= 0
 stands_if_built_0_1_2: - stands_0_1_2 + at_0_1_2 >= 0
 stands_if_new_0_1_2: - stands_0_1_2 + is_new_0 >= 0
 upgrades_a_site_0_1_2: - at_0_1_2 + is_new_0 >= 0
 build_stands_0_1_3: - at_0_1_3 + stands_0_1_3 >= 0
 stands_if_built_0_1_3: - stands_0_1_3 + at_0_1_3 >= 0
 stands_if_new_0_1_3: - stands_0_1_3 + is_new_0 >= 0
 upgrades_a_site_0_1_3: - at_0_1_3 + is_new_0 >= 0
 build_stands_0_1_4: - at_0_1_4 + stands_0_1_4 >= 0
 stands_if_built_0_1_4: - stands_0_1_4 + at_0_1_4 >= 0
 stands_if_new_0_1_4: - stands_0_1_4 + is_new_0 >= 0
 upgrades_a_site_0_1_4: - at_0_1_4 + is_new_0 >= 0
 apart_0_0_0_0_1: + stands_0_0_0 + stands_0_0_1 <= 1
 apart_0_0_0_1_0: + stands_0_0_0 + stands_0_1_0 <= 1
 apart_0_0_1_0_2: + stands_0_0_1 + stands_0_0_2 <= 1
 apart_0_0_1_1_1: + stands_0_0_1 + stands_0_1_1 <= 1
 apart_0_0_2_0_3: + stands_0_0_2 + stands_0_0_3 <= 1
 apart_0_0_2_1_2: + stands_0_0_2 + stands_0_1_2 <= 1
 apart_0_0_3_0_4: + stands_0_0_3 + stands_0_0_4 <= 1
 apart_0_0_3_1_3: + stands_0_0_3 + stands_0_1_3 <= 1
 apart_0_0_4_1_4: + stands_0_0_4 + stands_0_1_4 <= 1
 apart_0_1_0_1_1: + stands_0_1_0 + stands_0_1_1 <= 1
 apart_0_1_1_1_2: + stands_0_1_1 + stands_0_1_2 <= 1
 apart_0_1_2_1_3: + stands_0_1_2 + stands_0_1_3 <= 1
 apart_0_1_3_1_4: + stands_0_1_3 + stands_0_1_4 <= 1
 one_vertex_1: + at_1_0_0 + at_1_0_1 + at_1_0_2 + at_1_0_3
   + at_1_0_4 + at_1_1_0 + at_1_1_1 + at_1_1_2
   + at_1_1_3 + at_1_1_4 = 1
 keeps_standing_1_0_0: - stands_0_0_0 + stands_1_0_0 >= 0
 build_stands_1_0_0: - at_1_0_0 + stands_1_0_0 >= 0
 stands_if_built_1_0_0: - stands_1_0_0 + stands_0_0_0 + at_1_0_0 >= 0
 stands_if_new_1_0_0: - stands_1_0_0 + stands_0_0_0 + is_new_1 >= 0
 upgrades_a_site_1_0_0: - at_1_0_0 + is_new_1 + stands_0_0_0 >= 0
 settles_free_land_1_0_0: - at_1_0_0 - is_new_1 - stands_0_0_0 >= -2
 no_third_point_1_0_0: - at_1_0_0 - upgraded_0_0_0 >= -1
 stays_upgraded_1_0_0: - upgraded_0_0_0 + upgraded_1_0_0 >= 0
 second_point_upgrades_1_0_0: - at_1_0_0 - stands_0_0_0 + upgraded_1_0_0 >= -1
 keeps_standing_1_0_1: - stands_0_0_1 + stands_1_0_1 >= 0
 build_stands_1_0_1: - at_1_0_1 + stands_1_0_1 >= 0
 stands_if_built_1_0_1: - stands_1_0_1 + stands_0_0_1 + at_1_0_1 >= 0
 stands_if_new_1_0_1: - stands_1_0_1 + stands_0_0_1 + is_new_1 >= 0
 upgrades_a_site_1_0_1: - at_1_0_1 + is_new_1 + stands_0_0_1 >= 0
 settles_free_land_1_0_1: - at_1_0_1 - is_new_1 - stands_0_0_1 >= -2
 no_third_point_1_0_1: - at_1_0_1 - upgraded_0_0_1 >= -1
 stays_upgraded_1_0_1: - upgraded_0_0_1 + upgraded_1_0_1 >= 0
 second_point_upgrades_1_0_1: - at_1_0_1 - stands_0_0_1 + upgraded_1_0_1 >= -1
 keeps_standing_1_0_2: - stands_0_0_2 + stands_1_0_2 >= 0
 build_stands_1_0_2: - at_1_0_2 + stands_1_0_2 >= 0
 stands_if_built_1_0_2: - stands_1_0_2 + stands_0_0_2 + at_1_0_2 >= 0
 stands_if_new_1_0_2: - stands_1_0_2 + stands_0_0_2 + is_new_1 >= 0
 upgrades_a_site_1_0_2: - at_1_0_2 + is_new_1 + stands_0_0_2 >= 0
 settles_free_land_1_0_2: - at_1_0_2 - is_new_1 - stands_0_0_2 >= -2
 no_third_point_1_0_2: - at_1_0_2 - upgraded_0_0_2 >= -1
 stays_upgraded_1_0_2: - upgraded_0_0_2 + upgraded_1_0_2 >= 0
 second_point_upgrades_1_0_2: - at_1_0_2 - stands_0_0_2 + upgraded_1_0_2 >= -1
 keeps_standing_1_0_3: - stands_0_0_3 + stands_1_0_3 >= 0
 build_stands_1_0_3: - at_1_0_3 + stands_1_0_3 >= 0
 stands_if_built_1_0_3: - stands_1_0_3 + stands_0_0_3 + at_1_0_3 >= 0
 stands_if_new_1_0_3: - stands_1_0_3 + stands_0_0_3 + is_new_1 >= 0
 upgrades_a_site_1_0_3: - at_1_0_3 + is_new_1 + stands_0_0_3 >= 0
 settles_free_land_1_0_3: - at_1_0_3 - is_new_1 - stands_0_0_3 >= -2
 no_third_point_1_0_3: - at_1_0_3 - upgraded_0_0_3 >= -1
 stays_upgraded_1_0_3: - upgraded_0_0_3 + upgraded_1_0_3 >= 0
 second_point_upgrades_1_0_3: - at_1_0_3 - stands_0_0_3 + upgraded_1_0_3 >= -1
 keeps_standing_1_0_4: - stands_0_0_4 + stands_1_0_4 >= 0
 build_stands_1_0_4: - at_1_0_4 + stands_1_0_4 >= 0
 stands_if_built_1_0_4: - stands_1_0_4 + stands_0_0_4 + at_1_0_4 >= 0
 stands_if_new_1_0_4: - stands_1_0_4 + stands_0_0_4 + is_new_1 >= 0
 upgrades_a_site_1_0_4: - at_1_0_4 + is_new_1 + stands_0_0_4 >= 0
 settles_free_land_1_0_4: - at_1_0_4 - is_new_1 - stands_0_0_4 >= -2
 no_third_point_1_0_4: - at_1_0_4 - upgraded_0_0_4 >= -1
 stays_upgraded_1_0_4: - upgraded_0_0_4 + upgraded_1_0_4 >= 0
 second_point_upgrades_1_0_4: - at_1_0_4 - stands_0_0_4 + upgraded_1_0_4 >= -1
 keeps_standing_1_1_0: - stands_0_1_0 + stands_1_1_0 >= 0
 build_stands_1_1_0: - at_1_1_0 + stands_1_1_0 >= 0
 stands_if_built_1_1_0: - stands_1_1_0 + stands_0_1_0 + at_1_1_0 >= 0
 stands_if_new_1_1_0: - stands_1_1_0 + stands_0_1_0 + is_new_1 >= 0
 upgrades_a_site_1_1_0: - at_1_1_0 + is_new_1 + stands_0_1_0 >= 0
 settles_free_land_1_1_0: - at_1_1_0 - is_new_1 - stands_0_1_0 >= -2
 no_third_point_1_1_0: - at_1_1_0 - upgraded_0_1_0 >= -1
 stays_upgraded_1_1_0: - upgraded_0_1_0 + upgraded_1_1_0 >= 0
 second_point_upgrades_1_1_0: - at_1_1_0 - stands_0_1_0 + upgraded_1_1_0 >= -1
 keeps_standing_1_1_1: - stands_0_1_1 + stands_1_1_1 >= 0
 build_stands_1_1_1: - at_1_1_1 + stands_1_1_1 >= 0
 stands_if_built_1_1_1: - stands_1_1_1 + stands_0_1_1 + at_1_1_1 >= 0
 stands_if_new_1_1_1: - stands_1_1_1 + stands_0_1_1 + is_new_1 >= 0
 upgrades_a_site_1_1_1: - at_1_1_1 + is_new_1 + stands_0_1_1 >= 0
 settles_free_land_1_1_1: - at_1_1_1 - is_new_1 - stands_0_1_1 >= -2
 no_third_point_1_1_1: - at_1_1_1 - upgraded_0_1_1 >= -1
 stays_upgraded_1_1_1: - upgraded_0_1_1 + upgraded_1_1_1 >= 0
 second_point_upgrades_1_1_1: - at_1_1_1 - stands_0_1_1 + upgraded_1_1_1 >= -1
 keeps_standing_1_1_2: - stands_0_1_2 + stands_1_1_2 >= 0
 build_stands_1_1_2: - at_1_1_2 + stands_1_1_2 >= 0
 stands_if_built_1_1_2: - stands_1_1_2 + stands_0_1_2 + at_1_1_2 >= 0
 stands_if_new_1_1_2: - stands_1_1_2 + stands_0_1_2 + is_new_1 >= 0
 upgrades_a_site_1_1_2: - at_1_1_2 + is_new_1 + stands_0_1_2 >= 0
 settles_free_land_1_1_2: - at_1_1_2 - is_new_1 - stands_0_1_2 >= -2
 no_third_point_1_1_2: - at_1_1_2 - upgraded_0_1_2 >= -1
 stays_upgraded_1_1_2: - upgraded_0_1_2 + upgraded_1_1_2 >= 0
 second_point_upgrades_1_1_2: - at_1_1_2 - stands_0_1_2 + upgraded_1_1_2 >= -1
 keeps_standing_1_1_3: - stands_0_1_3 + stands_1_1_3 >= 0
 build_stands_1_1_3: - at_1_1_3 + stands_1_1_3 >= 0
 stands_if_built_1_1_3: - stands_1_1_3 + stands_0_1_3 + at_1_1_3 >= 0
 stands_if_new_1_1_3: - stands_1_1_3 + stands_0_1_3 + is_new_1 >= 0
 upgrades_a_site_1_1_3: - at_1_1_3 + is_new_1 + stands_0_1_3 >= 0
 settles_free_land_1_1_3: - at_1_1_3 - is_new_1 - stands_0_1_3 >= -2
 no_third_point_1_1_3: - at_1_1_3 - upgraded_0_1_3 >= -1
 stays_upgraded_1_1_3: - upgraded_0_1_3 + upgraded_1_1_3 >= 0
 second_point_upgrades_1_1_3: - at_1_1_3 - stands_0_1_3 + upgraded_1_1_3 >= -1
 keeps_standing_1_1_4: - stands_0_1_4 + stands_1_1_4 >= 0
 build_stands_1_1_4: - at_1_1_4 + stands_1_1_4 >= 0
 stands_if_built_1_1_4: - stands_1_1_4 + stands_0_1_4 + at_1_1_4 >= 0
 stands_if_new_1_1_4: - stands_1_1_4 + stands_0_1_4 + is_new_1 >= 0
 upgrades_a_site_1_1_4: - at_1_1_4 + is_new_1 + stands_0_1_4 >= 0
 settles_free_land_1_1_4: - at_1_1_4 - is_new_1 - stands_0_1_4 >= -2
 no_third_point_1_1_4: - at_1_1_4 - upgraded_0_1_4 >= -1
 stays_upgraded_1_1_4: - upgraded_0_1_4 + upgraded_1_1_4 >= 0
 second_point_upgrades_1_1_4: - at_1_1_4 - stands_0_1_4 + upgraded_1_1_4 >= -1
 apart_1_0_0_0_1: + stands_1_0_0 + stands_1_0_1 <= 1
 apart_1_0_0_1_0: + stands_1_0_0 + stands_1_1_0 <= 1
 apart_1_0_1_0_2: + stands_1_0_1 + stands_1_0_2 <= 1
 apart_1_0_1_1_1: + stands_1_0_1 + stands_1_1_1 <= 1
 apart_1_0_2_0_3: + stands_1_0_2 + stands_1_0_3 <= 1
 apart_1_0_2_1_2: + stands_1_0_2 + stands_1_1_2 <= 1
 apart_1_0_3_0_4: + stands_1_0_3 + stands_1_0_4 <= 1
 apart_1_0_3_1_3: + stands_1_0_3 + stands_1_1_3 <= 1
 apart_1_0_4_1_4: + stands_1_0_4 + stands_1_1_4 <= 1
 apart_1_1_0_1_1: + stands_1_1_0 + stands_1_1_1 <= 1
 apart_1_1_1_1_2: + stands_1_1_1 + stands_1_1_2 <= 1
 apart_1_1_2_1_3: + stands_1_1_2 + stands_1_1_3 <= 1
 apart_1_1_3_1_4: + stands_1_1_3 + stands_1_1_4 <= 1
 one_vertex_2: + at_2_0_0 + at_2_0_1 + at_2_0_2 + at_2_0_3
   + at_2_0_4 + at_2_1_0 + at_2_1_1 + at_2_1_2
   + at_2_1_3 + at_2_1_4 = 1
 keeps_standing_2_0_0: - stands_1_0_0 + stands_2_0_0 >= 0
 build_stands_2_0_0: - at_2_0_0 + stands_2_0_0 >= 0
 stands_if_built_2_0_0: - stands_2_0_0 + stands_1_0_0 + at_2_0_0 >= 0
 stands_if_new_2_0_0: - stands_2_0_0 + stands_1_0_0 + is_new_2 >= 0
 upgrades_a_site_2_0_0: - at_2_0_0 + is_new_2 + stands_1_0_0 >= 0
 settles_free_land_2_0_0: - at_2_0_0 - is_new_2 - stands_1_0_0 >= -2
 no_third_point_2_0_0: - at_2_0_0 - upgraded_1_0_0 >= -1
 stays_upgraded_2_0_0: - upgraded_1_0_0 + upgraded_2_0_0 >= 0
 second_point_upgrades_2_0_0: - at_2_0_0 - stands_1_0_0 + upgraded_2_0_0 >= -1
 keeps_standing_2_0_1: - stands_1_0_1 + stands_2_0_1 >= 0
 build_stands_2_0_1: - at_2_0_1 + stands_2_0_1 >= 0
 stands_if_built_2_0_1: - stands_2_0_1 + stands_1_0_1 + at_2_0_1 >= 0
 stands_if_new_2_0_1: - stands_2_0_1 + stands_1_0_1 + is_new_2 >= 0
 upgrades_a_site_2_0_1: - at_2_0_1 + is_new_2 + stands_1_0_1 >= 0
 settles_free_land_2_0_1: - at_2_0_1 - is_new_2 - stands_1_0_1 >= -2
 no_third_point_2_0_1: - at_2_0_1 - upgraded_1_0_1 >= -1
 stays_upgraded_2_0_1: - upgraded_1_0_1 + upgraded_2_0_1 >= 0
 second_point_upgrades_2_0_1: - at_2_0_1 - stands_1_0_1 + upgraded_2_0_1 >= -1
 keeps_standing_2_0_2: - stands_1_0_2 + stands_2_0_2 >= 0
 build_stands_2_0_2: - at_2_0_2 + stands_2_0_2 >= 0
 stands_if_built_2_0_2: - stands_2_0_2 + stands_1_0_2 + at_2_0_2 >= 0
 stands_if_new_2_0_2: - stands_2_0_2 + stands_1_0_2 + is_new_2 >= 0
 upgrades_a_site_2_0_2: - at_2_0_2 + is_new_2 + stands_1_0_2 >= 0
 settles_free_land_2_0_2: - at_2_0_2 - is_new_2 - stands_1_0_2 >= -2
 no_third_point_2_0_2: - at_2_0_2 - upgraded_1_0_2 >= -1
 stays_upgraded_2_0_2: - upgraded_1_0_2 + upgraded_2_0_2 >= 0
 second_point_upgrades_2_0_2: - at_2_0_2 - stands_1_0_2 + upgraded_2_0_2 >= -1
 keeps_standing_2_0_3: - stands_1_0_3 + stands_2_0_3 >= 0
 build_stands_2_0_3: - at_2_0_3 + stands_2_0_3 >= 0
 stands_if_built_2_0_3: - stands_2_0_3 + stands_1_0_3 + at_2_0_3 >= 0
 stands_if_new_2_0_3: - stands_2_0_3 + stands_1_0_3 + is_new_2 >= 0
 upgrades_a_site_2_0_3: - at_2_0_3 + is_new_2 + stands_1_0_3 >= 0
 settles_free_land_2_0_3: - at_2_0_3 - is_new_2 - stands_1_0_3 >= -2
 no_third_point_2_0_3: - at_2_0_3 - upgraded_1_0_3 >= -1
 stays_upgraded_2_0_3: - upgraded_1_0_3 + upgraded_2_0_3 >= 0
 second_point_upgrades_2_0_3: - at_2_0_3 - stands_1_0_3 + upgraded_2_0_3 >= -1
 keeps_standing_2_0_4: - stands_1_0_4 + stands_2_0_4 >= 0
 build_stands_2_0_4: - at_2_0_4 + stands_2_0_4 >= 0
 stands_if_built_2_0_4: - stands_2_0_4 + stands_1_0_4 + at_2_0_4 >= 0
 stands_if_new_2_0_4: - stands_2_0_4 + stands_1_0_4 + is_new_2 >= 0
 upgrades_a_site_2_0_4: - at_2_0_4 + is_new_2 + stands_1_0_4 >= 0
 settles_free_land_2_0_4: - at_2_0_4 - is_new_2 - stands_1_0_4 >= -2
 no_third_point_2_0_4: - at_2_0_4 - upgraded_1_0_4 >= -1
 stays_upgraded_2_0_4: - upgraded_1_0_4 + upgraded_2_0_4 >= 0
 second_point_upgrades_2_0_4: - at_2_0_4 - stands_1_0_4 + upgraded_2_0_4 >= -1
 keeps_standing_2_1_0: - stands_1_1_0 + stands_2_1_0 >= 0
 build_stands_2_1_0: - at_2_1_0 + stands_2_1_0 >= 0
 stands_if_built_2_1_0: - stands_2_1_0 + stands_1_1_0 + at_2_1_0 >= 0
 stands_if_new_2_1_0: - stands_2_1_0 + stands_1_1_0 + is_new_2 >= 0
 upgrades_a_site_2_1_0: - at_2_1_0 + is_new_2 + stands_1_1_0 >= 0
 settles_free_land_2_1_0: - at_2_1_0 - is_new_2 - stands_1_1_0 >= -2
 no_third_point_2_1_0: - at_2_1_0 - upgraded_1_1_0 >= -1
 stays_upgraded_2_1_0: - upgraded_1_1_0 + upgraded_2_1_0 >= 0
 second_point_upgrades_2_1_0: - at_2_1_0 - stands_1_1_0 + upgraded_2_1_0 >= -1
 keeps_standing_2_1_1: - stands_1_1_1 + stands_2_1_1 >= 0
 build_stands_2_1_1: - at_2_1_1 + stands_2_1_1 >= 0
 stands_if_built_2_1_1: - stands_2_1_1 + stands_1_1_1 + at_2_1_1 >= 0
 stands_if_new_2_1_1: - stands_2_1_1 + stands_1_1_1 + is_new_2 >= 0
 upgrades_a_site_2_1_1: - at_2_1_1 + is_new_2 + stands_1_1_1 >= 0
 settles_free_land_2_1_1: - at_2_1_1 - is_new_2 - stands_1_1_1 >= -2
 no_third_point_2_1_1: - at_2_1_1 - upgraded_1_1_1 >= -1
 stays_upgraded_2_1_1: - upgraded_1_1_1 + upgraded_2_1_1 >= 0
 second_point_upgrades_2_1_1: - at_2_1_1 - stands_1_1_1 + upgraded_2_1_1 >= -1
 keeps_standing_2_1_2: - stands_1_1_2 + stands_2_1_2 >= 0
 build_stands_2_1_2: - at_2_1_2 + stands_2_1_2 >= 0
 stands_if_built_2_1_2: - stands_2_1_2 + stands_1_1_2 + at_2_1_2 >= 0
 stands_if_new_2_1_2: - stands_2_1_2 + stands_1_1_2 + is_new_2 >= 0
 upgrades_a_site_2_1_2: - at_2_1_2 + is_new_2 + stands_1_1_2 >= 0
 settles_free_land_2_1_2: - at_2_1_2 - is_new_2 - stands_1_1_2 >= -2
 no_third_point_2_1_2: - at_2_1_2 - upgraded_1_1_2 >= -1
 stays_upgraded_2_1_2: - upgraded_1_1_2 + upgraded_2_1_2 >= 0
 second_point_upgrades_2_1_2: - at_2_1_2 - stands_1_1_2 + upgraded_2_1_2 >= -1
 keeps_standing_2_1_3: - stands_1_1_3 + stands_2_1_3 >= 0
 build_stands_2_1_3: - at_2_1_3 + stands_2_1_3 >= 0
 stands_if_built_2_1_3: - stands_2_1_3 + stands_1_1_3 + at_2_1_3 >= 0
 stands_if_new_2_1_3: - stands_2_1_3 + stands_1_1_3 + is_new_2 >= 0
 upgrades_a_site_2_1_3: - at_2_1_3 + is_new_2 + stands_1_1_3 >= 0
 settles_free_land_2_1_3: - at_2_1_3 - is_new_2 - stands_1_1_3 >= -2
 no_third_point_2_1_3: - at_2_1_3 - upgraded_1_1_3 >= -1
 stays_upgraded_2_1_3: - upgraded_1_1_3 + upgraded_2_1_3 >= 0
 second_point_upgrades_2_1_3: - at_2_1_3 - stands_1_1_3 + upgraded_2_1_3 >= -1
 keeps_standing_2_1_4: - stands_1_1_4 + stands_2_1_4 >= 0
 build_stands_2_1_4: - at_2_1_4 + stands_2_1_4 >= 0
 stands_if_built_2_1_4: - stands_2_1_4 + stands_1_1_4 + at_2_1_4 >= 0
 stands_if_new_2_1_4: - stands_2_1_4 + stands_1_1_4 + is_new_2 >= 0
 upgrades_a_site_2_1_4: - at_2_1_4 + is_new_2 + stands_1_1_4 >= 0
 settles_free_land_2_1_4: - at_2_1_4 - is_new_2 - stands_1_1_4 >= -2
 no_third_point_2_1_4: - at_2_1_4 - upgraded_1_1_4 >= -1
 stays_upgraded_2_1_4: - upgraded_1_1_4 + upgraded_2_1_4 >= 0
 second_point_upgrades_2_1_4: - at_2_1_4 - stands_1_1_4 + upgraded_2_1_4 >= -1
 apart_2_0_0_0_1: + stands_2_0_0 + stands_2_0_1 <= 1
 apart_2_0_0_1_0: + stands_2_0_0 + stands_2_1_0 <= 1
 apart_2_0_1_0_2: + stands_2_0_1 + stands_2_0_2 <= 1
 apart_2_0_1_1_1: + stands_2_0_1 + stands_2_1_1 <= 1
 apart_2_0_2_0_3: + stands_2_0_2 + stands_2_0_3 <= 1
 apart_2_0_2_1_2: + stands_2_0_2 + stands_2_1_2 <= 1
 apart_2_0_3_0_4: + stands_2_0_3 + stands_2_0_4 <= 1
 apart_2_0_3_1_3: + stands_2_0_3 + stands_2_1_3 <= 1
 apart_2_0_4_1_4: + stands_2_0_4 + stands_2_1_4 <= 1
 apart_2_1_0_1_1: + stands_2_1_0 + stands_2_1_1 <= 1
 apart_2_1_1_1_2: + stands_2_1_1 + stands_2_1_2 <= 1
 apart_2_1_2_1_3: + stands_2_1_2 + stands_2_1_3 <= 1
 apart_2_1_3_1_4: + stands_2_1_3 + stands_2_1_4 <= 1
 one_vertex_3: + at_3_0_0 + at_3_0_1 + at_3_0_2 + at_3_0_3
   + at_3_0_4 + at_3_1_0 + at_3_1_1 + at_3_1_2
   + at_3_1_3 + at_3_1_4 = 1
 keeps_standing_3_0_0: - stands_2_0_0 + stands_3_0_0 >= 0
 build_stands_3_0_0: - at_3_0_0 + stands_3_0_0 >= 0
 stands_if_built_3_0_0: - stands_3_0_0 + stands_2_0_0 + at_3_0_0 >= 0
 stands_if_new_3_0_0: - stands_3_0_0 + stands_2_0_0 + is_new_3 >= 0
 upgrades_a_site_3_0_0: - at_3_0_0 + is_new_3 + stands_2_0_0 >= 0
 settles_free_land_3_0_0: - at_3_0_0 - is_new_3 - stands_2_0_0 >= -2
 no_third_point_3_0_0: - at_3_0_0 - upgraded_2_0_0 >= -1
 stays_upgraded_3_0_0: - upgraded_2_0_0 + upgraded_3_0_0 >= 0
 second_point_upgrades_3_0_0: - at_3_0_0 - stands_2_0_0 + upgraded_3_0_0 >= -1
 keeps_standing_3_0_1: - stands_2_0_1 + stands_3_0_1 >= 0
 build_stands_3_0_1: - at_3_0_1 + stands_3_0_1 >= 0
 stands_if_built_3_0_1: - stands_3_0_1 + stands_2_0_1 + at_3_0_1 >= 0
 stands_if_new_3_0_1: - stands_3_0_1 + stands_2_0_1 + is_new_3 >= 0
 upgrades_a_site_3_0_1: - at_3_0_1 + is_new_3 + stands_2_0_1 >= 0
 settles_free_land_3_0_1: - at_3_0_1 - is_new_3 - stands_2_0_1 >= -2
 no_third_point_3_0_1: - at_3_0_1 - upgraded_2_0_1 >= -1
 stays_upgraded_3_0_1: - upgraded_2_0_1 + upgraded_3_0_1 >= 0
 second_point_upgrades_3_0_1: - at_3_0_1 - stands_2_0_1 + upgraded_3_0_1 >= -1
 keeps_standing_3_0_2: - stands_2_0_2 + stands_3_0_2 >= 0
 build_stands_3_0_2: - at_3_0_2 + stands_3_0_2 >= 0
 stands_if_built_3_0_2: - stands_3_0_2 + stands_2_0_2 + at_3_0_2 >= 0
 stands_if_new_3_0_2: - stands_3_0_2 + stands_2_0_2 + is_new_3 >= 0
 upgrades_a_site_3_0_2: - at_3_0_2 + is_new_3 + stands_2_0_2 >= 0
 settles_free_land_3_0_2: - at_3_0_2 - is_new_3 - stands_2_0_2 >= -2
 no_third_point_3_0_2: - at_3_0_2 - upgraded_2_0_2 >= -1
 stays_upgraded_3_0_2: - upgraded_2_0_2 + upgraded_3_0_2 >= 0
 second_point_upgrades_3_0_2: - at_3_0_2 - stands_2_0_2 + upgraded_3_0_2 >= -1
 keeps_standing_3_0_3: - stands_2_0_3 + stands_3_0_3 >= 0
 build_stands_3_0_3: - at_3_0_3 + stands_3_0_3 >= 0
 stands_if_built_3_0_3: - stands_3_0_3 + stands_2_0_3 + at_3_0_3 >= 0
 stands_if_new_3_0_3: - stands_3_0_3 + stands_2_0_3 + is_new_3 >= 0
 upgrades_a_site_3_0_3: - at_3_0_3 + is_new_3 + stands_2_0_3 >= 0
 settles_free_land_3_0_3: - at_3_0_3 - is_new_3 - stands_2_0_3 >= -2
 no_third_point_3_0_3: - at_3_0_3 - upgraded_2_0_3 >= -1
 stays_upgraded_3_0_3: - upgraded_2_0_3 + upgraded_3_0_3 >= 0
 second_point_upgrades_3_0_3: - at_3_0_3 - stands_2_0_3 + upgraded_3_0_3 >= -1
 keeps_standing_3_0_4: - stands_2_0_4 + stands_3_0_4 >= 0
 build_stands_3_0_4: - at_3_0_4 + stands_3_0_4 >= 0
 stands_if_built_3_0_4: - stands_3_0_4 + stands_2_0_4 + at_3_0_4 >= 0
 stands_if_new_3_0_4: - stands_3_0_4 + stands_2_0_4 + is_new_3 >= 0
 upgrades_a_site_3_0_4: - at_3_0_4 + is_new_3 + stands_2_0_4 >= 0
 settles_free_land_3_0_4: - at_3_0_4 - is_new_3 - stands_2_0_4 >= -2
 no_third_point_3_0_4: - at_3_0_4 - upgraded_2_0_4 >= -1
 stays_upgraded_3_0_4: - upgraded_2_0_4 + upgraded_3_0_4 >= 0
 second_point_upgrades_3_0_4: - at_3_0_4 - stands_2_0_4 + upgraded_3_0_4 >= -1
 keeps_standing_3_1_0: - stands_2_1_0 + stands_3_1_0 >= 0
 build_stands_3_1_0: - at_3_1_0 + stands_3_1_0 >= 0
 stands_if_built_3_1_0: - stands_3_1_0 + stands_2_1_0 + at_3_1_0 >= 0
 stands_if_new_3_1_0: - stands_3_1_0 + stands_2_1_0 + is_new_3 >= 0
 upgrades_a_site_3_1_0: - at_3_1_0 + is_new_3 + stands_2_1_0 >= 0
 settles_free_land_3_1_0: - at_3_1_0 - is_new_3 - stands_2_1_0 >= -2
 no_third_point_3_1_0: - at_3_1_0 - upgraded_2_1_0 >= -1
 stays_upgraded_3_1_0: - upgraded_2_1_0 + upgraded_3_1_0 >= 0
 second_point_upgrades_3_1_0: - at_3_1_0 - stands_2_1_0 + upgraded_3_1_0 >= -1
 keeps_standing_3_1_1: - stands_2_1_1 + stands_3_1_1 >= 0
 build_stands_3_1_1: - at_3_1_1 + stands_3_1_1 >= 0
 stands_if_built_3_1_1: - stands_3_1_1 + stands_2_1_1 + at_3_1_1 >= 0
 stands_if_new_3_1_1: - stands_3_1_1 + stands_2_1_1 + is_new_3 >= 0
 upgrades_a_site_3_1_1: - at_3_1_1 + is_new_3 + stands_2_1_1 >= 0
 settles_free_land_3_1_1: - at_3_1_1 - is_new_3 - stands_2_1_1 >= -2
 no_third_point_3_1_1: - at_3_1_1 - upgraded_2_1_1 >= -1
 stays_upgraded_3_1_1: - upgraded_2_1_1 + upgraded_3_1_1 >= 0
 second_point_upgrades_3_1_1: - at_3_1_1 - stands_2_1_1 + upgraded_3_1_1 >= -1
 keeps_standing_3_1_2: - stands_2_1_2 + stands_3_1_2 >= 0
 build_stands_3_1_2: - at_3_1_2 + stands_3_1_2 >= 0
 stands_if_built_3_1_2: - stands_3_1_2 + stands_2_1_2 + at_3_1_2 >= 0
 stands_if_new_3_1_2: - stands_3_1_2 + stands_2_1_2 + is_new_3 >= 0
 upgrades_a_site_3_1_2: - at_3_1_2 + is_new_3 + stands_2_1_2 >= 0
 settles_free_land_3_1_2: - at_3_1_2 - is_new_3 - stands_2_1_2 >= -2
 no_third_point_3_1_2: - at_3_1_2 - upgraded_2_1_2 >= -1
 stays_upgraded_3_1_2: - upgraded_2_1_2 + upgraded_3_1_2 >= 0
 second_point_upgrades_3_1_2: - at_3_1_2 - stands_2_1_2 + upgraded_3_1_2 >= -1
 keeps_standing_3_1_3: - stands_2_1_3 + stands_3_1_3 >= 0
 build_stands_3_1_3: - at_3_1_3 + stands_3_1_3 >= 0
 stands_if_built_3_1_3: - stands_3_1_3 + stands_2_1_3 + at_3_1_3 >= 0
 stands_if_new_3_1_3: - stands_3_1_3 + stands_2_1_3 + is_new_3 >= 0
 upgrades_a_site_3_1_3: - at_3_1_3 + is_new_3 + stands_2_1_3 >= 0
 settles_free_land_3_1_3: - at_3_1_3 - is_new_3 - stands_2_1_3 >= -2
 no_third_point_3_1_3: - at_3_1_3 - upgraded_2_1_3 >= -1
 stays_upgraded_3_1_3: - upgraded_2_1_3 + upgraded_3_1_3 >= 0
 second_point_upgrades_3_1_3: - at_3_1_3 - stands_2_1_3 + upgraded_3_1_3 >= -1
 keeps_standing_3_1_4: - stands_2_1_4 + stands_3_1_4 >= 0
 build_stands_3_1_4: - at_3_1_4 + stands_3_1_4 >= 0
 stands_if_built_3_1_4: - stands_3_1_4 + stands_2_1_4 + at_3_1_4 >= 0
 stands_if_new_3_1_4: - stands_3_1_4 + stands_2_1_4 + is_new_3 >= 0
 upgrades_a_site_3_1_4: - at_3_1_4 + is_new_3 + stands_2_1_4 >= 0
 settles_free_land_3_1_4: - at_3_1_4 - is_new_3 - stands_2_1_4 >= -2
 no_third_point_3_1_4: - at_3_1_4 - upgraded_2_1_4 >= -1
 stays_upgraded_3_1_4: - upgraded_2_1_4 + upgraded_3_1_4 >= 0
 second_point_upgrades_3_1_4: - at_3_1_4 - stands_2_1_4 + upgraded_3_1_4 >= -1
 apart_3_0_0_0_1: + stands_3_0_0 + stands_3_0_1 <= 1
 apart_3_0_0_1_0: + stands_3_0_0 + stands_3_1_0 <= 1
 apart_3_0_1_0_2: + stands_3_0_1 + stands_3_0_2 <= 1
 apart_3_0_1_1_1: + stands_3_0_1 + stands_3_1_1 <= 1
 apart_3_0_2_0_3: + stands_3_0_2 + stands_3_0_3 <= 1
 apart_3_0_2_1_2: + stands_3_0_2 + stands_3_1_2 <= 1
 apart_3_0_3_0_4: + stands_3_0_3 + stands_3_0_4 <= 1
 apart_3_0_3_1_3: + stands_3_0_3 + stands_3_1_3 <= 1
 apart_3_0_4_1_4: + stands_3_0_4 + stands_3_1_4 <= 1
 apart_3_1_0_1_1: + stands_3_1_0 + stands_3_1_1 <= 1
 apart_3_1_1_1_2: + stands_3_1_1 + stands_3_1_2 <= 1
 apart_3_1_2_1_3: + stands_3_1_2 + stands_3_1_3 <= 1
 apart_3_1_3_1_4: + stands_3_1_3 + stands_3_1_4 <= 1
 one_vertex_4: + at_4_0_0 + at_4_0_1 + at_4_0_2 + at_4_0_3
   + at_4_0_4 + at_4_1_0 + at_4_1_1 + at_4_1_2
   + at_4_1_3 + at_4_1_4 = 1
 keeps_standing_4_0_0: - stands_3_0_0 + stands_4_0_0 >= 0
 build_stands_4_0_0: - at_4_0_0 + stands_4_0_0 >= 0
 stands_if_built_4_0_0: - stands_4_0_0 + stands_3_0_0 + at_4_0_0 >= 0
 stands_if_new_4_0_0: - stands_4_0_0 + stands_3_0_0 + is_new_4 >= 0
 upgrades_a_site_4_0_0: - at_4_0_0 + is_new_4 + stands_3_0_0 >= 0
 settles_free_land_4_0_0: - at_4_0_0 - is_new_4 - stands_3_0_0 >= -2
 no_third_point_4_0_0: - at_4_0_0 - upgraded_3_0_0 >= -1
 stays_upgraded_4_0_0: - upgraded_3_0_0 + upgraded_4_0_0 >= 0
 second_point_upgrades_4_0_0: - at_4_0_0 - stands_3_0_0 + upgraded_4_0_0 >= -1
 keeps_standing_4_0_1: - stands_3_0_1 + stands_4_0_1 >= 0
 build_stands_4_0_1: - at_4_0_1 + stands_4_0_1 >= 0
 stands_if_built_4_0_1: - stands_4_0_1 + stands_3_0_1 + at_4_0_1 >= 0
 stands_if_new_4_0_1: - stands_4_0_1 + stands_3_0_1 + is_new_4 >= 0
 upgrades_a_site_4_0_1: - at_4_0_1 + is_new_4 + stands_3_0_1 >= 0
 settles_free_land_4_0_1: - at_4_0_1 - is_new_4 - stands_3_0_1 >= -2
 no_third_point_4_0_1: - at_4_0_1 - upgraded_3_0_1 >= -1
 stays_upgraded_4_0_1: - upgraded_3_0_1 + upgraded_4_0_1 >= 0
 second_point_upgrades_4_0_1: - at_4_0_1 - stands_3_0_1 + upgraded_4_0_1 >= -1
 keeps_standing_4_0_2: - stands_3_0_2 + stands_4_0_2 >= 0
 build_stands_4_0_2: - at_4_0_2 + stands_4_0_2 >= 0
 stands_if_built_4_0_2: - stands_4_0_2 + stands_3_0_2 + at_4_0_2 >= 0
 stands_if_new_4_0_2: - stands_4_0_2 + stands_3_0_2 + is_new_4 >= 0
 upgrades_a_site_4_0_2: - at_4_0_2 + is_new_4 + stands_3_0_2 >= 0
 settles_free_land_4_0_2: - at_4_0_2 - is_new_4 - stands_3_0_2 >= -2
 no_third_point_4_0_2: - at_4_0_2 - upgraded_3_0_2 >= -1
 stays_upgraded_4_0_2: - upgraded_3_0_2 + upgraded_4_0_2 >= 0
 second_point_upgrades_4_0_2: - at_4_0_2 - stands_3_0_2 + upgraded_4_0_2 >= -1
 keeps_standing_4_0_3: - stands_3_0_3 + stands_4_0_3 >= 0
 build_stands_4_0_3: - at_4_0_3 + stands_4_0_3 >= 0
 stands_if_built_4_0_3: - stands_4_0_3 + stands_3_0_3 + at_4_0_3 >= 0
 stands_if_new_4_0_3: - stands_4_0_3 + stands_3_0_3 + is_new_4 >= 0
 upgrades_a_site_4_0_3: - at_4_0_3 + is_new_4 + stands_3_0_3 >= 0
 settles_free_land_4_0_3: - at_4_0_3 - is_new_4 - stands_3_0_3 >= -2
 no_third_point_4_0_3: - at_4_0_3 - upgraded_3_0_3 >= -1
 stays_upgraded_4_0_3: - upgraded_3_0_3 + upgraded_4_0_3 >= 0
 second_point_upgrades_4_0_3: - at_4_0_3 - stands_3_0_3 + upgraded_4_0_3 >= -1
 keeps_standing_4_0_4: - stands_3_0_4 + stands_4_0_4 >= 0
 build_stands_4_0_4: - at_4_0_4 + stands_4_0_4 >= 0
 stands_if_built_4_0_4: - stands_4_0_4 + stands_3_0_4 + at_4_0_4 >= 0
 stands_if_new_4_0_4: - stands_4_0_4 + stands_3_0_4 + is_new_4 >= 0
 upgrades_a_site_4_0_4: - at_4_0_4 + is_new_4 + stands_3_0_4 >= 0
 settles_free_land_4_0_4: - at_4_0_4 - is_new_4 - stands_3_0_4 >= -2
 no_third_point_4_0_4: - at_4_0_4 - upgraded_3_0_4 >= -1
 stays_upgraded_4_0_4: - upgraded_3_0_4 + upgraded_4_0_4 >= 0
 second_point_upgrades_4_0_4: - at_4_0_4 - stands_3_0_4 + upgraded_4_0_4 >= -1
 keeps_standing_4_1_0: - stands_3_1_0 + stands_4_1_0 >= 0
 build_stands_4_1_0: - at_4_1_0 + stands_4_1_0 >= 0
 stands_if_built_4_1_0: - stands_4_1_0 + stands_3_1_0 + at_4_1_0 >= 0
 stands_if_new_4_1_0: - stands_4_1_0 + stands_3_1_0 + is_new_4 >= 0
 upgrades_a_site_4_1_0: - at_4_1_0 + is_new_4 + stands_3_1_0 >= 0
 settles_free_land_4_1_0: - at_4_1_0 - is_new_4 - stands_3_1_0 >= -2
 no_third_point_4_1_0: - at_4_1_0 - upgraded_3_1_0 >= -1
 stays_upgraded_4_1_0: - upgraded_3_1_0 + upgraded_4_1_0 >= 0
 second_point_upgrades_4_1_0: - at_4_1_0 - stands_3_1_0 + upgraded_4_1_0 >= -1
 keeps_standing_4_1_1: - stands_3_1_1 + stands_4_1_1 >= 0
 build_stands_4_1_1: - at_4_1_1 + stands_4_1_1 >= 0
 stands_if_built_4_1_1: - stands_4_1_1 + stands_3_1_1 + at_4_1_1 >= 0
 stands_if_new_4_1_1: - stands_4_1_1 + stands_3_1_1 + is_new_4 >= 0
 upgrades_a_site_4_1_1: - at_4_1_1 + is_new_4 + stands_3_1_1 >= 0
 settles_free_land_4_1_1: - at_4_1_1 - is_new_4 - stands_3_1_1 >= -2
 no_third_point_4_1_1: - at_4_1_1 - upgraded_3_1_1 >= -1
 stays_upgraded_4_1_1: - upgraded_3_1_1 + upgraded_4_1_1 >= 0
 second_point_upgrades_4_1_1: - at_4_1_1 - stands_3_1_1 + upgraded_4_1_1 >= -1
 keeps_standing_4_1_2: - stands_3_1_2 + stands_4_1_2 >= 0
 build_stands_4_1_2: - at_4_1_2 + stands_4_1_2 >= 0
 stands_if_built_4_1_2: - stands_4_1_2 + stands_3_1_2 + at_4_1_2 >= 0
 stands_if_new_4_1_2: - stands_4_1_2 + stands_3_1_2 + is_new_4 >= 0
 upgrades_a_site_4_1_2: - at_4_1_2 + is_new_4 + stands_3_1_2 >= 0
 settles_free_land_4_1_2: - at_4_1_2 - is_new_4 - stands_3_1_2 >= -2
 no_third_point_4_1_2: - at_4_1_2 - upgraded_3_1_2 >= -1
 stays_upgraded_4_1_2: - upgraded_3_1_2 + upgraded_4_1_2 >= 0
 second_point_upgrades_4_1_2: - at_4_1_2 - stands_3_1_2 + upgraded_4_1_2 >= -1
 keeps_standing_4_1_3: - stands_3_1_3 + stands_4_1_3 >= 0
 build_stands_4_1_3: - at_4_1_3 + stands_4_1_3 >= 0
 stands_if_built_4_1_3: - stands_4_1_3 + stands_3_1_3 + at_4_1_3 >= 0
 stands_if_new_4_1_3: - stands_4_1_3 + stands_3_1_3 + is_new_4 >= 0
 upgrades_a_site_4_1_3: - at_4_1_3 + is_new_4 + stands_3_1_3 >= 0
 settles_free_land_4_1_3: - at_4_1_3 - is_new_4 - stands_3_1_3 >= -2
 no_third_point_4_1_3: - at_4_1_3 - upgraded_3_1_3 >= -1
 stays_upgraded_4_1_3: - upgraded_3_1_3 + upgraded_4_1_3 >= 0
 second_point_upgrades_4_1_3: - at_4_1_3 - stands_3_1_3 + upgraded_4_1_3 >= -1
 keeps_standing_4_1_4: - stands_3_1_4 + stands_4_1_4 >= 0
 build_stands_4_1_4: - at_4_1_4 + stands_4_1_4 >= 0
 stands_if_built_4_1_4: - stands_4_1_4 + stands_3_1_4 + at_4_1_4 >= 0
 stands_if_new_4_1_4: - stands_4_1_4 + stands_3_1_4 + is_new_4 >= 0
 upgrades_a_site_4_1_4: - at_4_1_4 + is_new_4 + stands_3_1_4 >= 0
 settles_free_land_4_1_4: - at_4_1_4 - is_new_4 - stands_3_1_4 >= -2
 no_third_point_4_1_4: - at_4_1_4 - upgraded_3_1_4 >= -1
 stays_upgraded_4_1_4: - upgraded_3_1_4 + upgraded_4_1_4 >= 0
 second_point_upgrades_4_1_4: - at_4_1_4 - stands_3_1_4 + upgraded_4_1_4 >= -1
 apart_4_0_0_0_1: + stands_4_0_0 + stands_4_0_1 <= 1
 apart_4_0_0_1_0: + stands_4_0_0 + stands_4_1_0 <= 1
 apart_4_0_1_0_2: + stands_4_0_1 + stands_4_0_2 <= 1
 apart_4_0_1_1_1: + stands_4_0_1 + stands_4_1_1 <= 1
 apart_4_0_2_0_3: + stands_4_0_2 + stands_4_0_3 <= 1
 apart_4_0_2_1_2: + stands_4_0_2 + stands_4_1_2 <= 1
 apart_4_0_3_0_4: + stands_4_0_3 + stands_4_0_4 <= 1
 apart_4_0_3_1_3: + stands_4_0_3 + stands_4_1_3 <= 1
 apart_4_0_4_1_4: + stands_4_0_4 + stands_4_1_4 <= 1
 apart_4_1_0_1_1: + stands_4_1_0 + stands_4_1_1 <= 1
 apart_4_1_1_1_2: + stands_4_1_1 + stands_4_1_2 <= 1
 apart_4_1_2_1_3: + stands_4_1_2 + stands_4_1_3 <= 1
 apart_4_1_3_1_4: + stands_4_1_3 + stands_4_1_4 <= 1
 one_vertex_5: + at_5_0_0 + at_5_0_1 + at_5_0_2 + at_5_0_3
   + at_5_0_4 + at_5_1_0 + at_5_1_1 + at_5_1_2
   + at_5_1_3 + at_5_1_4 = 1
 keeps_standing_5_0_0: - stands_4_0_0 + stands_5_0_0 >= 0
 build_stands_5_0_0: - at_5_0_0 + stands_5_0_0 >= 0
 stands_if_built_5_0_0: - stands_5_0_0 + stands_4_0_0 + at_5_0_0 >= 0
 stands_if_new_5_0_0: - stands_5_0_0 + stands_4_0_0 + is_new_5 >= 0
 upgrades_a_site_5_0_0: - at_5_0_0 + is_new_5 + stands_4_0_0 >= 0
 settles_free_land_5_0_0: - at_5_0_0 - is_new_5 - stands_4_0_0 >= -2
 no_third_point_5_0_0: - at_5_0_0 - upgraded_4_0_0 >= -1
 stays_upgraded_5_0_0: - upgraded_4_0_0 + upgraded_5_0_0 >= 0
 second_point_upgrades_5_0_0: - at_5_0_0 - stands_4_0_0 + upgraded_5_0_0 >= -1
 keeps_standing_5_0_1: - stands_4_0_1 + stands_5_0_1 >= 0
 build_stands_5_0_1: - at_5_0_1 + stands_5_0_1 >= 0
 stands_if_built_5_0_1: - stands_5_0_1 + stands_4_0_1 + at_5_0_1 >= 0
 stands_if_new_5_0_1: - stands_5_0_1 + stands_4_0_1 + is_new_5 >= 0
 upgrades_a_site_5_0_1: - at_5_0_1 + is_new_5 + stands_4_0_1 >= 0
 settles_free_land_5_0_1: - at_5_0_1 - is_new_5 - stands_4_0_1 >= -2
 no_third_point_5_0_1: - at_5_0_1 - upgraded_4_0_1 >= -1
 stays_upgraded_5_0_1: - upgraded_4_0_1 + upgraded_5_0_1 >= 0
 second_point_upgrades_5_0_1: - at_5_0_1 - stands_4_0_1 + upgraded_5_0_1 >= -1
 keeps_standing_5_0_2: - stands_4_0_2 + stands_5_0_2 >= 0
 build_stands_5_0_2: - at_5_0_2 + stands_5_0_2 >= 0
 stands_if_built_5_0_2: - stands_5_0_2 + stands_4_0_2 + at_5_0_2 >= 0
 stands_if_new_5_0_2: - stands_5_0_2 + stands_4_0_2 + is_new_5 >= 0
 upgrades_a_site_5_0_2: - at_5_0_2 + is_new_5 + stands_4_0_2 >= 0
 settles_free_land_5_0_2: - at_5_0_2 - is_new_5 - stands_4_0_2 >= -2
 no_third_point_5_0_2: - at_5_0_2 - upgraded_4_0_2 >= -1
 stays_upgraded_5_0_2: - upgraded_4_0_2 + upgraded_5_0_2 >= 0
 second_point_upgrades_5_0_2: - at_5_0_2 - stands_4_0_2 + upgraded_5_0_2 >= -1
 keeps_standing_5_0_3: - stands_4_0_3 + stands_5_0_3 >= 0
 build_stands_5_0_3: - at_5_0_3 + stands_5_0_3 >= 0
 stands_if_built_5_0_3: - stands_5_0_3 + stands_4_0_3 + at_5_0_3 >= 0
 stands_if_new_5_0_3: - stands_5_0_3 + stands_4_0_3 + is_new_5 >= 0
 upgrades_a_site_5_0_3: - at_5_0_3 + is_new_5 + stands_4_0_3 >= 0
 settles_free_land_5_0_3: - at_5_0_3 - is_new_5 - stands_4_0_3 >= -2
 no_third_point_5_0_3: - at_5_0_3 - upgraded_4_0_3 >= -1
 stays_upgraded_5_0_3: - upgraded_4_0_3 + upgraded_5_0_3 >= 0
 second_point_upgrades_5_0_3: - at_5_0_3 - stands_4_0_3 + upgraded_5_0_3 >= -1
 keeps_standing_5_0_4: - stands_4_0_4 + stands_5_0_4 >= 0
 build_stands_5_0_4: - at_5_0_4 + stands_5_0_4 >= 0
 stands_if_built_5_0_4: - stands_5_0_4 + stands_4_0_4 + at_5_0_4 >= 0
 stands_if_new_5_0_4: - stands_5_0_4 + stands_4_0_4 + is_new_5 >= 0
 upgrades_a_site_5_0_4: - at_5_0_4 + is_new_5 + stands_4_0_4 >= 0
 settles_free_land_5_0_4: - at_5_0_4 - is_new_5 - stands_4_0_4 >= -2
 no_third_point_5_0_4: - at_5_0_4 - upgraded_4_0_4 >= -1
 stays_upgraded_5_0_4: - upgraded_4_0_4 + upgraded_5_0_4 >= 0
 second_point_upgrades_5_0_4: - at_5_0_4 - stands_4_0_4 + upgraded_5_0_4 >= -1
 keeps_standing_5_1_0: - stands_4_1_0 + stands_5_1_0 >= 0
 build_stands_5_1_0: - at_5_1_0 + stands_5_1_0 >= 0
 stands_if_built_5_1_0: - stands_5_1_0 + stands_4_1_0 + at_5_1_0 >= 0
 stands_if_new_5_1_0: - stands_5_1_0 + stands_4_1_0 + is_new_5 >= 0
 upgrades_a_site_5_1_0: - at_5_1_0 + is_new_5 + stands_4_1_0 >= 0
 settles_free_land_5_1_0: - at_5_1_0 - is_new_5 - stands_4_1_0 >= -2
 no_third_point_5_1_0: - at_5_1_0 - upgraded_4_1_0 >= -1
 stays_upgraded_5_1_0: - upgraded_4_1_0 + upgraded_5_1_0 >= 0
 second_point_upgrades_5_1_0: - at_5_1_0 - stands_4_1_0 + upgraded_5_1_0 >= -1
 keeps_standing_5_1_1: - stands_4_1_1 + stands_5_1_1 >= 0
 build_stands_5_1_1: - at_5_1_1 + stands_5_1_1 >= 0
 stands_if_built_5_1_1: - stands_5_1_1 + stands_4_1_1 + at_5_1_1 >= 0
 stands_if_new_5_1_1: - stands_5_1_1 + stands_4_1_1 + is_new_5 >= 0
 upgrades_a_site_5_1_1: - at_5_1_1 + is_new_5 + stands_4_1_1 >= 0
 settles_free_land_5_1_1: - at_5_1_1 - is_new_5 - stands_4_1_1 >= -2
 no_third_point_5_1_1: - at_5_1_1 - upgraded_4_1_1 >= -1
 stays_upgraded_5_1_1: - upgraded_4_1_1 + upgraded_5_1_1 >= 0
 second_point_upgrades_5_1_1: - at_5_1_1 - stands_4_1_1 + upgraded_5_1_1 >= -1
 keeps_standing_5_1_2: - stands_4_1_2 + stands_5_1_2 >= 0
 build_stands_5_1_2: - at_5_1_2 + stands_5_1_2 >= 0
 stands_if_built_5_1_2: - stands_5_1_2 + stands_4_1_2 + at_5_1_2 >= 0
 stands_if_new_5_1_2: - stands_5_1_2 + stands_4_1_2 + is_new_5 >= 0
 upgrades_a_site_5_1_2: - at_5_1_2 + is_new_5 + stands_4_1_2 >= 0
 settles_free_land_5_1_2: - at_5_1_2 - is_new_5 - stands_4_1_2 >= -2
 no_third_point_5_1_2: - at_5_1_2 - upgraded_4_1_2 >= -1
 stays_upgraded_5_1_2: - upgraded_4_1_2 + upgraded_5_1_2 >= 0
 second_point_upgrades_5_1_2: - at_5_1_2 - stands_4_1_2 + upgraded_5_1_2 >= -1
 keeps_standing_5_1_3: - stands_4_1_3 + stands_5_1_3 >= 0
 build_stands_5_1_3: - at_5_1_3 + stands_5_1_3 >= 0
 stands_if_built_5_1_3: - stands_5_1_3 + stands_4_1_3 + at_5_1_3 >= 0
 stands_if_new_5_1_3: - stands_5_1_3 + stands_4_1_3 + is_new_5 >= 0
 upgrades_a_site_5_1_3: - at_5_1_3 + is_new_5 + stands_4_1_3 >= 0
 settles_free_land_5_1_3: - at_5_1_3 - is_new_5 - stands_4_1_3 >= -2
 no_third_point_5_1_3: - at_5_1_3 - upgraded_4_1_3 >= -1
 stays_upgraded_5_1_3: - upgraded_4_1_3 + upgraded_5_1_3 >= 0
 second_point_upgrades_5_1_3: - at_5_1_3 - stands_4_1_3 + upgraded_5_1_3 >= -1
 keeps_standing_5_1_4: - stands_4_1_4 + stands_5_1_4 >= 0
 build_stands_5_1_4: - at_5_1_4 + stands_5_1_4 >= 0
 stands_if_built_5_1_4: - stands_5_1_4 + stands_4_1_4 + at_5_1_4 >= 0
 stands_if_new_5_1_4: - stands_5_1_4 + stands_4_1_4 + is_new_5 >= 0
 upgrades_a_site_5_1_4: - at_5_1_4 + is_new_5 + stands_4_1_4 >= 0
 settles_free_land_5_1_4: - at_5_1_4 - is_new_5 - stands_4_1_4 >= -2
 no_third_point_5_1_4: - at_5_1_4 - upgraded_4_1_4 >= -1
 stays_upgraded_5_1_4: - upgraded_4_1_4 + upgraded_5_1_4 >= 0
 second_point_upgrades_5_1_4: - at_5_1_4 - stands_4_1_4 + upgraded_5_1_4 >= -1
 apart_5_0_0_0_1: + stands_5_0_0 + stands_5_0_1 <= 1
 apart_5_0_0_1_0: + stands_5_0_0 + stands_5_1_0 <= 1
 apart_5_0_1_0_2: + stands_5_0_1 + stands_5_0_2 <= 1
 apart_5_0_1_1_1: + stands_5_0_1 + stands_5_1_1 <= 1
 apart_5_0_2_0_3: + stands_5_0_2 + stands_5_0_3 <= 1
 apart_5_0_2_1_2: + stands_5_0_2 + stands_5_1_2 <= 1
 apart_5_0_3_0_4: + stands_5_0_3 + stands_5_0_4 <= 1
 apart_5_0_3_1_3: + stands_5_0_3 + stands_5_1_3 <= 1
 apart_5_0_4_1_4: + stands_5_0_4 + stands_5_1_4 <= 1
 apart_5_1_0_1_1: + stands_5_1_0 + stands_5_1_1 <= 1
 apart_5_1_1_1_2: + stands_5_1_1 + stands_5_1_2 <= 1
 apart_5_1_2_1_3: + stands_5_1_2 + stands_5_1_3 <= 1
 apart_5_1_3_1_4: + stands_5_1_3 + stands_5_1_4 <= 1
 one_vertex_6: + at_6_0_0 + at_6_0_1 + at_6_0_2 + at_6_0_3
   + at_6_0_4 + at_6_1_0 + at_6_1_1 + at_6_1_2
   + at_6_1_3 + at_6_1_4 = 1
 keeps_standing_6_0_0: - stands_5_0_0 + stands_6_0_0 >= 0
 build_stands_6_0_0: - at_6_0_0 + stands_6_0_0 >= 0
 stands_if_built_6_0_0: - stands_6_0_0 + stands_5_0_0 + at_6_0_0 >= 0
 stands_if_new_6_0_0: - stands_6_0_0 + stands_5_0_0 + is_new_6 >= 0
 upgrades_a_site_6_0_0: - at_6_0_0 + is_new_6 + stands_5_0_0 >= 0
 settles_free_land_6_0_0: - at_6_0_0 - is_new_6 - stands_5_0_0 >= -2
 no_third_point_6_0_0: - at_6_0_0 - upgraded_5_0_0 >= -1
 stays_upgraded_6_0_0: - upgraded_5_0_0 + upgraded_6_0_0 >= 0
 second_point_upgrades_6_0_0: - at_6_0_0 - stands_5_0_0 + upgraded_6_0_0 >= -1
 keeps_standing_6_0_1: - stands_5_0_1 + stands_6_0_1 >= 0
 build_stands_6_0_1: - at_6_0_1 + stands_6_0_1 >= 0
 stands_if_built_6_0_1: - stands_6_0_1 + stands_5_0_1 + at_6_0_1 >= 0
 stands_if_new_6_0_1: - stands_6_0_1 + stands_5_0_1 + is_new_6 >= 0
 upgrades_a_site_6_0_1: - at_6_0_1 + is_new_6 + stands_5_0_1 >= 0
 settles_free_land_6_0_1: - at_6_0_1 - is_new_6 - stands_5_0_1 >= -2
 no_third_point_6_0_1: - at_6_0_1 - upgraded_5_0_1 >= -1
 stays_upgraded_6_0_1: - upgraded_5_0_1 + upgraded_6_0_1 >= 0
 second_point_upgrades_6_0_1: - at_6_0_1 - stands_5_0_1 + upgraded_6_0_1 >= -1
 keeps_standing_6_0_2: - stands_5_0_2 + stands_6_0_2 >= 0
 build_stands_6_0_2: - at_6_0_2 + stands_6_0_2 >= 0
 stands_if_built_6_0_2: - stands_6_0_2 + stands_5_0_2 + at_6_0_2 >= 0
 stands_if_new_6_0_2: - stands_6_0_2 + stands_5_0_2 + is_new_6 >= 0
 upgrades_a_site_6_0_2: - at_6_0_2 + is_new_6 + stands_5_0_2 >= 0
 settles_free_land_6_0_2: - at_6_0_2 - is_new_6 - stands_5_0_2 >= -2
 no_third_point_6_0_2: - at_6_0_2 - upgraded_5_0_2 >= -1
 stays_upgraded_6_0_2: - upgraded_5_0_2 + upgraded_6_0_2 >= 0
 second_point_upgrades_6_0_2: - at_6_0_2 - stands_5_0_2 + upgraded_6_0_2 >= -1
 keeps_standing_6_0_3: - stands_5_0_3 + stands_6_0_3 >= 0
 build_stands_6_0_3: - at_6_0_3 + stands_6_0_3 >= 0
 stands_if_built_6_0_3: - stands_6_0_3 + stands_5_0_3 + at_6_0_3 >= 0
 stands_if_new_6_0_3: - stands_6_0_3 + stands_5_0_3 + is_new_6 >= 0
 upgrades_a_site_6_0_3: - at_6_0_3 + is_new_6 + stands_5_0_3 >= 0
 settles_free_land_6_0_3: - at_6_0_3 - is_new_6 - stands_5_0_3 >= -2
 no_third_point_6_0_3: - at_6_0_3 - upgraded_5_0_3 >= -1
 stays_upgraded_6_0_3: - upgraded_5_0_3 + upgraded_6_0_3 >= 0
 second_point_upgrades_6_0_3: - at_6_0_3 - stands_5_0_3 + upgraded_6_0_3 >= -1
 keeps_standing_6_0_4: - stands_5_0_4 + stands_6_0_4 >= 0
 build_stands_6_0_4: - at_6_0_4 + stands_6_0_4 >= 0
 stands_if_built_6_0_4: - stands_6_0_4 + stands_5_0_4 + at_6_0_4 >= 0
 stands_if_new_6_0_4: - stands_6_0_4 + stands_5_0_4 + is_new_6 >= 0
 upgrades_a_site_6_0_4: - at_6_0_4 + is_new_6 + stands_5_0_4 >= 0
 settles_free_land_6_0_4: - at_6_0_4 - is_new_6 - stands_5_0_4 >= -2
 no_third_point_6_0_4: - at_6_0_4 - upgraded_5_0_4 >= -1
 stays_upgraded_6_0_4: - upgraded_5_0_4 + upgraded_6_0_4 >= 0
 second_point_upgrades_6_0_4: - at_6_0_4 - stands_5_0_4 + upgraded_6_0_4 >= -1
 keeps_standing_6_1_0: - stands_5_1_0 + stands_6_1_0 >= 0
 build_stands_6_1_0: - at_6_1_0 + stands_6_1_0 >= 0
 stands_if_built_6_1_0: - stands_6_1_0 + stands_5_1_0 + at_6_1_0 >= 0
 stands_if_new_6_1_0: - stands_6_1_0 + stands_5_1_0 + is_new_6 >= 0
 upgrades_a_site_6_1_0: - at_6_1_0 + is_new_6 + stands_5_1_0 >= 0
 settles_free_land_6_1_0: - at_6_1_0 - is_new_6 - stands_5_1_0 >= -2
 no_third_point_6_1_0: - at_6_1_0 - upgraded_5_1_0 >= -1
 stays_upgraded_6_1_0: - upgraded_5_1_0 + upgraded_6_1_0 >= 0
 second_point_upgrades_6_1_0: - at_6_1_0 - stands_5_1_0 + upgraded_6_1_0 >= -1
 keeps_standing_6_1_1: - stands_5_1_1 + stands_6_1_1 >= 0
 build_stands_6_1_1: - at_6_1_1 + stands_6_1_1 >= 0
 stands_if_built_6_1_1: - stands_6_1_1 + stands_5_1_1 + at_6_1_1 >= 0
 stands_if_new_6_1_1: - stands_6_1_1 + stands_5_1_1 + is_new_6 >= 0
 upgrades_a_site_6_1_1: - at_6_1_1 + is_new_6 + stands_5_1_1 >= 0
 settles_free_land_6_1_1: - at_6_1_1 - is_new_6 - stands_5_1_1 >= -2
 no_third_point_6_1_1: - at_6_1_1 - upgraded_5_1_1 >= -1
 stays_upgraded_6_1_1: - upgraded_5_1_1 + upgraded_6_1_1 >= 0
 second_point_upgrades_6_1_1: - at_6_1_1 - stands_5_1_1 + upgraded_6_1_1 >= -1
 keeps_standing_6_1_2: - stands_5_1_2 + stands_6_1_2 >= 0
 build_stands_6_1_2: - at_6_1_2 + stands_6_1_2 >= 0
 stands_if_built_6_1_2: - stands_6_1_2 + stands_5_1_2 + at_6_1_2 >= 0
 stands_if_new_6_1_2: - stands_6_1_2 + stands_5_1_2 + is_new_6 >= 0
 upgrades_a_site_6_1_2: - at_6_1_2 + is_new_6 + stands_5_1_2 >= 0
 settles_free_land_6_1_2: - at_6_1_2 - is_new_6 - stands_5_1_2 >= -2
 no_third_point_6_1_2: - at_6_1_2 - upgraded_5_1_2 >= -1
 stays_upgraded_6_1_2: - upgraded_5_1_2 + upgraded_6_1_2 >= 0
 second_point_upgrades_6_1_2: - at_6_1_2 - stands_5_1_2 + upgraded_6_1_2 >= -1
 keeps_standing_6_1_3: - stands_5_1_3 + stands_6_1_3 >= 0
 build_stands_6_1_3: - at_6_1_3 + stands_6_1_3 >= 0
 stands_if_built_6_1_3: - stands_6_1_3 + stands_5_1_3 + at_6_1_3 >= 0
 stands_if_new_6_1_3: - stands_6_1_3 + stands_5_1_3 + is_new_6 >= 0
 upgrades_a_site_6_1_3: - at_6_1_3 + is_new_6 + stands_5_1_3 >= 0
 settles_free_land_6_1_3: - at_6_1_3 - is_new_6 - stands_5_1_3 >= -2
 no_third_point_6_1_3: - at_6_1_3 - upgraded_5_1_3 >= -1
 stays_upgraded_6_1_3: - upgraded_5_1_3 + upgraded_6_1_3 >= 0
 second_point_upgrades_6_1_3: - at_6_1_3 - stands_5_1_3 + upgraded_6_1_3 >= -1
 keeps_standing_6_1_4: - stands_5_1_4 + stands_6_1_4 >= 0
 build_stands_6_1_4: - at_6_1_4 + stands_6_1_4 >= 0
 stands_if_built_6_1_4: - stands_6_1_4 + stands_5_1_4 + at_6_1_4 >= 0
 stands_if_new_6_1_4: - stands_6_1_4 + stands_5_1_4 + is_new_6 >= 0
 upgrades_a_site_6_1_4: - at_6_1_4 + is_new_6 + stands_5_1_4 >= 0
 settles_free_land_6_1_4: - at_6_1_4 - is_new_6 - stands_5_1_4 >= -2
 no_third_point_6_1_4: - at_6_1_4 - upgraded_5_1_4 >= -1
 stays_upgraded_6_1_4: - upgraded_5_1_4 + upgraded_6_1_4 >= 0
 second_point_upgrades_6_1_4: - at_6_1_4 - stands_5_1_4 + upgraded_6_1_4 >= -1
 apart_6_0_0_0_1: + stands_6_0_0 + stands_6_0_1 <= 1
 apart_6_0_0_1_0: + stands_6_0_0 + stands_6_1_0 <= 1
 apart_6_0_1_0_2: + stands_6_0_1 + stands_6_0_2 <= 1
 apart_6_0_1_1_1: + stands_6_0_1 + stands_6_1_1 <= 1
 apart_6_0_2_0_3: + stands_6_0_2 + stands_6_0_3 <= 1
 apart_6_0_2_1_2: + stands_6_0_2 + stands_6_1_2 <= 1
 apart_6_0_3_0_4: + stands_6_0_3 + stands_6_0_4 <= 1
 apart_6_0_3_1_3: + stands_6_0_3 + stands_6_1_3 <= 1
 apart_6_0_4_1_4: + stands_6_0_4 + stands_6_1_4 <= 1
 apart_6_1_0_1_1: + stands_6_1_0 + stands_6_1_1 <= 1
 apart_6_1_1_1_2: + stands_6_1_1 + stands_6_1_2 <= 1
 apart_6_1_2_1_3: + stands_6_1_2 + stands_6_1_3 <= 1
 apart_6_1_3_1_4: + stands_6_1_3 + stands_6_1_4 <= 1
 one_vertex_7: + at_7_0_0 + at_7_0_1 + at_7_0_2 + at_7_0_3
   + at_7_0_4 + at_7_1_0 + at_7_1_1 + at_7_1_2
   + at_7_1_3 + at_7_1_4 = 1
 keeps_standing_7_0_0: - stands_6_0_0 + stands_7_0_0 >= 0
 build_stands_7_0_0: - at_7_0_0 + stands_7_0_0 >= 0
 stands_if_built_7_0_0: - stands_7_0_0 + stands_6_0_0 + at_7_0_0 >= 0
 stands_if_new_7_0_0: - stands_7_0_0 + stands_6_0_0 + is_new_7 >= 0
 upgrades_a_site_7_0_0: - at_7_0_0 + is_new_7 + stands_6_0_0 >= 0
 settles_free_land_7_0_0: - at_7_0_0 - is_new_7 - stands_6_0_0 >= -2
 no_third_point_7_0_0: - at_7_0_0 - upgraded_6_0_0 >= -1
 stays_upgraded_7_0_0: - upgraded_6_0_0 + upgraded_7_0_0 >= 0
 second_point_upgrades_7_0_0: - at_7_0_0 - stands_6_0_0 + upgraded_7_0_0 >= -1
 keeps_standing_7_0_1: - stands_6_0_1 + stands_7_0_1 >= 0
 build_stands_7_0_1: - at_7_0_1 + stands_7_0_1 >= 0
 stands_if_built_7_0_1: - stands_7_0_1 + stands_6_0_1 + at_7_0_1 >= 0
 stands_if_new_7_0_1: - stands_7_0_1 + stands_6_0_1 + is_new_7 >= 0
 upgrades_a_site_7_0_1: - at_7_0_1 + is_new_7 + stands_6_0_1 >= 0
 settles_free_land_7_0_1: - at_7_0_1 - is_new_7 - stands_6_0_1 >= -2
 no_third_point_7_0_1: - at_7_0_1 - upgraded_6_0_1 >= -1
 stays_upgraded_7_0_1: - upgraded_6_0_1 + upgraded_7_0_1 >= 0
 second_point_upgrades_7_0_1: - at_7_0_1 - stands_6_0_1 + upgraded_7_0_1 >= -1
 keeps_standing_7_0_2: - stands_6_0_2 + stands_7_0_2 >= 0
 build_stands_7_0_2: - at_7_0_2 + stands_7_0_2 >= 0
 stands_if_built_7_0_2: - stands_7_0_2 + stands_6_0_2 + at_7_0_2 >= 0
 stands_if_new_7_0_2: - stands_7_0_2 + stands_6_0_2 + is_new_7 >= 0
 upgrades_a_site_7_0_2: - at_7_0_2 + is_new_7 + stands_6_0_2 >= 0
 settles_free_land_7_0_2: - at_7_0_2 - is_new_7 - stands_6_0_2 >= -2
 no_third_point_7_0_2: - at_7_0_2 - upgraded_6_0_2 >= -1
 stays_upgraded_7_0_2: - upgraded_6_0_2 + upgraded_7_0_2 >= 0
 second_point_upgrades_7_0_2: - at_7_0_2 - stands_6_0_2 + upgraded_7_0_2 >= -1
 keeps_standing_7_0_3: - stands_6_0_3 + stands_7_0_3 >= 0
 build_stands_7_0_3: - at_7_0_3 + stands_7_0_3 >= 0
 stands_if_built_7_0_3: - stands_7_0_3 + stands_6_0_3 + at_7_0_3 >= 0
 stands_if_new_7_0_3: - stands_7_0_3 + stands_6_0_3 + is_new_7 >= 0
 upgrades_a_site_7_0_3: - at_7_0_3 + is_new_7 + stands_6_0_3 >= 0
 settles_free_land_7_0_3: - at_7_0_3 - is_new_7 - stands_6_0_3 >= -2
 no_third_point_7_0_3: - at_7_0_3 - upgraded_6_0_3 >= -1
 stays_upgraded_7_0_3: - upgraded_6_0_3 + upgraded_7_0_3 >= 0
 second_point_upgrades_7_0_3: - at_7_0_3 - stands_6_0_3 + upgraded_7_0_3 >= -1
 keeps_standing_7_0_4: - stands_6_0_4 + stands_7_0_4 >= 0
 build_stands_7_0_4: - at_7_0_4 + stands_7_0_4 >= 0
 stands_if_built_7_0_4: - stands_7_0_4 + stands_6_0_4 + at_7_0_4 >= 0
 stands_if_new_7_0_4: - stands_7_0_4 + stands_6_0_4 + is_new_7 >= 0
 upgrades_a_site_7_0_4: - at_7_0_4 + is_new_7 + stands_6_0_4 >= 0
 settles_free_land_7_0_4: - at_7_0_4 - is_new_7 - stands_6_0_4 >= -2
 no_third_point_7_0_4: - at_7_0_4 - upgraded_6_0_4 >= -1
 stays_upgraded_7_0_4: - upgraded_6_0_4 + upgraded_7_0_4 >= 0
 second_point_upgrades_7_0_4: - at_7_0_4 - stands_6_0_4 + upgraded_7_0_4 >= -1
 keeps_standing_7_1_0: - stands_6_1_0 + stands_7_1_0 >= 0
 build_stands_7_1_0: - at_7_1_0 + stands_7_1_0 >= 0
 stands_if_built_7_1_0: - stands_7_1_0 + stands_6_1_0 + at_7_1_0 >= 0
 stands_if_new_7_1_0: - stands_7_1_0 + stands_6_1_0 + is_new_7 >= 0
 upgrades_a_site_7_1_0: - at_7_1_0 + is_new_7 + stands_6_1_0 >= 0
 settles_free_land_7_1_0: - at_7_1_0 - is_new_7 - stands_6_1_0 >= -2
 no_third_point_7_1_0: - at_7_1_0 - upgraded_6_1_0 >= -1
 stays_upgraded_7_1_0: - upgraded_6_1_0 + upgraded_7_1_0 >= 0
 second_point_upgrades_7_1_0: - at_7_1_0 - stands_6_1_0 + upgraded_7_1_0 >= -1
 keeps_standing_7_1_1: - stands_6_1_1 + stands_7_1_1 >= 0
 build_stands_7_1_1: - at_7_1_1 + stands_7_1_1 >= 0
 stands_if_built_7_1_1: - stands_7_1_1 + stands_6_1_1 + at_7_1_1 >= 0
 stands_if_new_7_1_1: - stands_7_1_1 + stands_6_1_1 + is_new_7 >= 0
 upgrades_a_site_7_1_1: - at_7_1_1 + is_new_7 + stands_6_1_1 >= 0
 settles_free_land_7_1_1: - at_7_1_1 - is_new_7 - stands_6_1_1 >= -2
 no_third_point_7_1_1: - at_7_1_1 - upgraded_6_1_1 >= -1
 stays_upgraded_7_1_1: - upgraded_6_1_1 + upgraded_7_1_1 >= 0
 second_point_upgrades_7_1_1: - at_7_1_1 - stands_6_1_1 + upgraded_7_1_1 >= -1
 keeps_standing_7_1_2: - stands_6_1_2 + stands_7_1_2 >= 0
 build_stands_7_1_2: - at_7_1_2 + stands_7_1_2 >= 0
 stands_if_built_7_1_2: - stands_7_1_2 + stands_6_1_2 + at_7_1_2 >= 0
 stands_if_new_7_1_2: - stands_7_1_2 + stands_6_1_2 + is_new_7 >= 0
 upgrades_a_site_7_1_2: - at_7_1_2 + is_new_7 + stands_6_1_2 >= 0
 settles_free_land_7_1_2: - at_7_1_2 - is_new_7 - stands_6_1_2 >= -2
 no_third_point_7_1_2: - at_7_1_2 - upgraded_6_1_2 >= -1
 stays_upgraded_7_1_2: - upgraded_6_1_2 + upgraded_7_1_2 >= 0
 second_point_upgrades_7_1_2: - at_7_1_2 - stands_6_1_2 + upgraded_7_1_2 >= -1
 keeps_standing_7_1_3: - stands_6_1_3 + stands_7_1_3 >= 0
 build_stands_7_1_3: - at_7_1_3 + stands_7_1_3 >= 0
 stands_if_built_7_1_3: - stands_7_1_3 + stands_6_1_3 + at_7_1_3 >= 0
 stands_if_new_7_1_3: - stands_7_1_3 + stands_6_1_3 + is_new_7 >= 0
 upgrades_a_site_7_1_3: - at_7_1_3 + is_new_7 + stands_6_1_3 >= 0
 settles_free_land_7_1_3: - at_7_1_3 - is_new_7 - stands_6_1_3 >= -2
 no_third_point_7_1_3: - at_7_1_3 - upgraded_6_1_3 >= -1
 stays_upgraded_7_1_3: - upgraded_6_1_3 + upgraded_7_1_3 >= 0
 second_point_upgrades_7_1_3: - at_7_1_3 - stands_6_1_3 + upgraded_7_1_3 >= -1
 keeps_standing_7_1_4: - stands_6_1_4 + stands_7_1_4 >= 0
 build_stands_7_1_4: - at_7_1_4 + stands_7_1_4 >= 0
 stands_if_built_7_1_4: - stands_7_1_4 + stands_6_1_4 + at_7_1_4 >= 0
 stands_if_new_7_1_4: - stands_7_1_4 + stands_6_1_4 + is_new_7 >= 0
 upgrades_a_site_7_1_4: - at_7_1_4 + is_new_7 + stands_6_1_4 >= 0
 settles_free_land_7_1_4: - at_7_1_4 - is_new_7 - stands_6_1_4 >= -2
 no_third_point_7_1_4: - at_7_1_4 - upgraded_6_1_4 >= -1
 stays_upgraded_7_1_4: - upgraded_6_1_4 + upgraded_7_1_4 >= 0
 second_point_upgrades_7_1_4: - at_7_1_4 - stands_6_1_4 + upgraded_7_1_4 >= -1
 apart_7_0_0_0_1: + stands_7_0_0 + stands_7_0_1 <= 1
 apart_7_0_0_1_0: + stands_7_0_0 + stands_7_1_0 <= 1
 apart_7_0_1_0_2: + stands_7_0_1 + stands_7_0_2 <= 1
 apart_7_0_1_1_1: + stands_7_0_1 + stands_7_1_1 <= 1
 apart_7_0_2_0_3: + stands_7_0_2 + stands_7_0_3 <= 1
 apart_7_0_2_1_2: + stands_7_0_2 + stands_7_1_2 <= 1
 apart_7_0_3_0_4: + stands_7_0_3 + stands_7_0_4 <= 1
 apart_7_0_3_1_3: + stands_7_0_3 + stands_7_1_3 <= 1
 apart_7_0_4_1_4: + stands_7_0_4 + stands_7_1_4 <= 1
 apart_7_1_0_1_1: + stands_7_1_0 + stands_7_1_1 <= 1
 apart_7_1_1_1_2: + stands_7_1_1 + stands_7_1_2 <= 1
 apart_7_1_2_1_3: + stands_7_1_2 + stands_7_1_3 <= 1
 apart_7_1_3_1_4: + stands_7_1_3 + stands_7_1_4 <= 1
 one_vertex_8: + at_8_0_0 + at_8_0_1 + at_8_0_2 + at_8_0_3
   + at_8_0_4 + at_8_1_0 + at_8_1_1 + at_8_1_2
   + at_8_1_3 + at_8_1_4 = 1
 keeps_standing_8_0_0: - stands_7_0_0 + stands_8_0_0 >= 0
 build_stands_8_0_0: - at_8_0_0 + stands_8_0_0 >= 0
 stands_if_built_8_0_0: - stands_8_0_0 + stands_7_0_0 + at_8_0_0 >= 0
 stands_if_new_8_0_0: - stands_8_0_0 + stands_7_0_0 + is_new_8 >= 0
 upgrades_a_site_8_0_0: - at_8_0_0 + is_new_8 + stands_7_0_0 >= 0
 settles_free_land_8_0_0: - at_8_0_0 - is_new_8 - stands_7_0_0 >= -2
 no_third_point_8_0_0: - at_8_0_0 - upgraded_7_0_0 >= -1
 stays_upgraded_8_0_0: - upgraded_7_0_0 + upgraded_8_0_0 >= 0
 second_point_upgrades_8_0_0: - at_8_0_0 - stands_7_0_0 + upgraded_8_0_0 >= -1
 keeps_standing_8_0_1: - stands_7_0_1 + stands_8_0_1 >= 0
 build_stands_8_0_1: - at_8_0_1 + stands_8_0_1 >= 0
 stands_if_built_8_0_1: - stands_8_0_1 + stands_7_0_1 + at_8_0_1 >= 0
 stands_if_new_8_0_1: - stands_8_0_1 + stands_7_0_1 + is_new_8 >= 0
 upgrades_a_site_8_0_1: - at_8_0_1 + is_new_8 + stands_7_0_1 >= 0
 settles_free_land_8_0_1: - at_8_0_1 - is_new_8 - stands_7_0_1 >= -2
 no_third_point_8_0_1: - at_8_0_1 - upgraded_7_0_1 >= -1
 stays_upgraded_8_0_1: - upgraded_7_0_1 + upgraded_8_0_1 >= 0
 second_point_upgrades_8_0_1: - at_8_0_1 - stands_7_0_1 + upgraded_8_0_1 >= -1
 keeps_standing_8_0_2: - stands_7_0_2 + stands_8_0_2 >= 0
 build_stands_8_0_2: - at_8_0_2 + stands_8_0_2 >= 0
 stands_if_built_8_0_2: - stands_8_0_2 + stands_7_0_2 + at_8_0_2 >= 0
 stands_if_new_8_0_2: - stands_8_0_2 + stands_7_0_2 + is_new_8 >= 0
 upgrades_a_site_8_0_2: - at_8_0_2 + is_new_8 + stands_7_0_2 >= 0
 settles_free_land_8_0_2: - at_8_0_2 - is_new_8 - stands_7_0_2 >= -2
 no_third_point_8_0_2: - at_8_0_2 - upgraded_7_0_2 >= -1
 stays_upgraded_8_0_2: - upgraded_7_0_2 + upgraded_8_0_2 >= 0
 second_point_upgrades_8_0_2: - at_8_0_2 - stands_7_0_2 + upgraded_8_0_2 >= -1
 keeps_standing_8_0_3: - stands_7_0_3 + stands_8_0_3 >= 0
 build_stands_8_0_3: - at_8_0_3 + stands_8_0_3 >= 0
 stands_if_built_8_0_3: - stands_8_0_3 + stands_7_0_3 + at_8_0_3 >= 0
 stands_if_new_8_0_3: - stands_8_0_3 + stands_7_0_3 + is_new_8 >= 0
 upgrades_a_site_8_0_3: - at_8_0_3 + is_new_8 + stands_7_0_3 >= 0
 settles_free_land_8_0_3: - at_8_0_3 - is_new_8 - stands_7_0_3 >= -2
 no_third_point_8_0_3: - at_8_0_3 - upgraded_7_0_3 >= -1
 stays_upgraded_8_0_3: - upgraded_7_0_3 + upgraded_8_0_3 >= 0
 second_point_upgrades_8_0_3: - at_8_0_3 - stands_7_0_3 + upgraded_8_0_3 >= -1
 keeps_standing_8_0_4: - stands_7_0_4 + stands_8_0_4 >= 0
 build_stands_8_0_4: - at_8_0_4 + stands_8_0_4 >= 0
 stands_if_built_8_0_4: - stands_8_0_4 + stands_7_0_4 + at_8_0_4 >= 0
 stands_if_new_8_0_4: - stands_8_0_4 + stands_7_0_4 + is_new_8 >= 0
 upgrades_a_site_8_0_4: - at_8_0_4 + is_new_8 + stands_7_0_4 >= 0
 settles_free_land_8_0_4: - at_8_0_4 - is_new_8 - stands_7_0_4 >= -2
 no_third_point_8_0_4: - at_8_0_4 - upgraded_7_0_4 >= -1
 stays_upgraded_8_0_4: - upgraded_7_0_4 + upgraded_8_0_4 >= 0
 second_point_upgrades_8_0_4: - at_8_0_4 - stands_7_0_4 + upgraded_8_0_4 >= -1
 keeps_standing_8_1_0: - stands_7_1_0 + stands_8_1_0 >= 0
 build_stands_8_1_0: - at_8_1_0 + stands_8_1_0 >= 0
 stands_if_built_8_1_0: - stands_8_1_0 + stands_7_1_0 + at_8_1_0 >= 0
 stands_if_new_8_1_0: - stands_8_1_0 + stands_7_1_0 + is_new_8 >= 0
 upgrades_a_site_8_1_0: - at_8_1_0 + is_new_8 + stands_7_1_0 >= 0
 settles_free_land_8_1_0: - at_8_1_0 - is_new_8 - stands_7_1_0 >= -2
 no_third_point_8_1_0: - at_8_1_0 - upgraded_7_1_0 >= -1
 stays_upgraded_8_1_0: - upgraded_7_1_0 + upgraded_8_1_0 >= 0
 second_point_upgrades_8_1_0: - at_8_1_0 - stands_7_1_0 + upgraded_8_1_0 >= -1
 keeps_standing_8_1_1: - stands_7_1_1 + stands_8_1_1 >= 0
 build_stands_8_1_1: - at_8_1_1 + stands_8_1_1 >= 0
 stands_if_built_8_1_1: - stands_8_1_1 + stands_7_1_1 + at_8_1_1 >= 0
 stands_if_new_8_1_1: - stands_8_1_1 + stands_7_1_1 + is_new_8 >= 0
 upgrades_a_site_8_1_1: - at_8_1_1 + is_new_8 + stands_7_1_1 >= 0
 settles_free_land_8_1_1: - at_8_1_1 - is_new_8 - stands_7_1_1 >= -2
 no_third_point_8_1_1: - at_8_1_1 - upgraded_7_1_1 >= -1
 stays_upgraded_8_1_1: - upgraded_7_1_1 + upgraded_8_1_1 >= 0
 second_point_upgrades_8_1_1: - at_8_1_1 - stands_7_1_1 + upgraded_8_1_1 >= -1
 keeps_standing_8_1_2: - stands_7_1_2 + stands_8_1_2 >= 0
 build_stands_8_1_2: - at_8_1_2 + stands_8_1_2 >= 0
 stands_if_built_8_1_2: - stands_8_1_2 + stands_7_1_2 + at_8_1_2 >= 0
 stands_if_new_8_1_2: - stands_8_1_2 + stands_7_1_2 + is_new_8 >= 0
 upgrades_a_site_8_1_2: - at_8_1_2 + is_new_8 + stands_7_1_2 >= 0
 settles_free_land_8_1_2: - at_8_1_2 - is_new_8 - stands_7_1_2 >= -2
 no_third_point_8_1_2: - at_8_1_2 - upgraded_7_1_2 >= -1
 stays_upgraded_8_1_2: - upgraded_7_1_2 + upgraded_8_1_2 >= 0
 second_point_upgrades_8_1_2: - at_8_1_2 - stands_7_1_2 + upgraded_8_1_2 >= -1
 keeps_standing_8_1_3: - stands_7_1_3 + stands_8_1_3 >= 0
 build_stands_8_1_3: - at_8_1_3 + stands_8_1_3 >= 0
 stands_if_built_8_1_3: - stands_8_1_3 + stands_7_1_3 + at_8_1_3 >= 0
 stands_if_new_8_1_3: - stands_8_1_3 + stands_7_1_3 + is_new_8 >= 0
 upgrades_a_site_8_1_3: - at_8_1_3 + is_new_8 + stands_7_1_3 >= 0
 settles_free_land_8_1_3: - at_8_1_3 - is_new_8 - stands_7_1_3 >= -2
 no_third_point_8_1_3: - at_8_1_3 - upgraded_7_1_3 >= -1
 stays_upgraded_8_1_3: - upgraded_7_1_3 + upgraded_8_1_3 >= 0
 second_point_upgrades_8_1_3: - at_8_1_3 - stands_7_1_3 + upgraded_8_1_3 >= -1
 keeps_standing_8_1_4: - stands_7_1_4 + stands_8_1_4 >= 0
 build_stands_8_1_4: - at_8_1_4 + stands_8_1_4 >= 0
 stands_if_built_8_1_4: - stands_8_1_4 + stands_7_1_4 + at_8_1_4 >= 0
 stands_if_new_8_1_4: - stands_8_1_4 + stands_7_1_4 + is_new_8 >= 0
 upgrades_a_site_8_1_4: - at_8_1_4 + is_new_8 + stands_7_1_4 >= 0
 settles_free_land_8_1_4: - at_8_1_4 - is_new_8 - stands_7_1_4 >= -2
 no_third_point_8_1_4: - at_8_1_4 - upgraded_7_1_4 >= -1
 stays_upgraded_8_1_4: - upgraded_7_1_4 + upgraded_8_1_4 >= 0
 second_point_upgrades_8_1_4: - at_8_1_4 - stands_7_1_4 + upgraded_8_1_4 >= -1
 apart_8_0_0_0_1: + stands_8_0_0 + stands_8_0_1 <= 1
 apart_8_0_0_1_0: + stands_8_0_0 + stands_8_1_0 <= 1
 apart_8_0_1_0_2: + stands_8_0_1 + stands_8_0_2 <= 1
 apart_8_0_1_1_1: + stands_8_0_1 + stands_8_1_1 <= 1
 apart_8_0_2_0_3: + stands_8_0_2 + stands_8_0_3 <= 1
 apart_8_0_2_1_2: + stands_8_0_2 + stands_8_1_2 <= 1
 apart_8_0_3_0_4: + stands_8_0_3 + stands_8_0_4 <= 1
 apart_8_0_3_1_3: + stands_8_0_3 + stands_8_1_3 <= 1
 apart_8_0_4_1_4: + stands_8_0_4 + stands_8_1_4 <= 1
 apart_8_1_0_1_1: + stands_8_1_0 + stands_8_1_1 <= 1
 apart_8_1_1_1_2: + stands_8_1_1 + stands_8_1_2 <= 1
 apart_8_1_2_1_3: + stands_8_1_2 + stands_8_1_3 <= 1
 apart_8_1_3_1_4: + stands_8_1_3 + stands_8_1_4 <= 1
 one_vertex_9: + at_9_0_0 + at_9_0_1 + at_9_0_2 + at_9_0_3
   + at_9_0_4 + at_9_1_0 + at_9_1_1 + at_9_1_2
   + at_9_1_3 + at_9_1_4 = 1
 keeps_standing_9_0_0: - stands_8_0_0 + stands_9_0_0 >= 0
 build_stands_9_0_0: - at_9_0_0 + stands_9_0_0 >= 0
 stands_if_built_9_0_0: - stands_9_0_0 + stands_8_0_0 + at_9_0_0 >= 0
 stands_if_new_9_0_0: - stands_9_0_0 + stands_8_0_0 + is_new_9 >= 0
 upgrades_a_site_9_0_0: - at_9_0_0 + is_new_9 + stands_8_0_0 >= 0
 settles_free_land_9_0_0: - at_9_0_0 - is_new_9 - stands_8_0_0 >= -2
 no_third_point_9_0_0: - at_9_0_0 - upgraded_8_0_0 >= -1
 stays_upgraded_9_0_0: - upgraded_8_0_0 + upgraded_9_0_0 >= 0
 second_point_upgrades_9_0_0: - at_9_0_0 - stands_8_0_0 + upgraded_9_0_0 >= -1
 keeps_standing_9_0_1: - stands_8_0_1 + stands_9_0_1 >= 0
 build_stands_9_0_1: - at_9_0_1 + stands_9_0_1 >= 0
 stands_if_built_9_0_1: - stands_9_0_1 + stands_8_0_1 + at_9_0_1 >= 0
 stands_if_new_9_0_1: - stands_9_0_1 + stands_8_0_1 + is_new_9 >= 0
 upgrades_a_site_9_0_1: - at_9_0_1 + is_new_9 + stands_8_0_1 >= 0
 settles_free_land_9_0_1: - at_9_0_1 - is_new_9 - stands_8_0_1 >= -2
 no_third_point_9_0_1: - at_9_0_1 - upgraded_8_0_1 >= -1
 stays_upgraded_9_0_1: - upgraded_8_0_1 + upgraded_9_0_1 >= 0
 second_point_upgrades_9_0_1: - at_9_0_1 - stands_8_0_1 + upgraded_9_0_1 >= -1
 keeps_standing_9_0_2: - stands_8_0_2 + stands_9_0_2 >= 0
 build_stands_9_0_2: - at_9_0_2 + stands_9_0_2 >= 0
 stands_if_built_9_0_2: - stands_9_0_2 + stands_8_0_2 + at_9_0_2 >= 0
 stands_if_new_9_0_2: - stands_9_0_2 + stands_8_0_2 + is_new_9 >= 0
 upgrades_a_site_9_0_2: - at_9_0_2 + is_new_9 + stands_8_0_2 >= 0
 settles_free_land_9_0_2: - at_9_0_2 - is_new_9 - stands_8_0_2 >= -2
 no_third_point_9_0_2: - at_9_0_2 - upgraded_8_0_2 >= -1
 stays_upgraded_9_0_2: - upgraded_8_0_2 + upgraded_9_0_2 >= 0
 second_point_upgrades_9_0_2: - at_9_0_2 - stands_8_0_2 + upgraded_9_0_2 >= -1
 keeps_standing_9_0_3: - stands_8_0_3 + stands_9_0_3 >= 0
 build_stands_9_0_3: - at_9_0_3 + stands_9_0_3 >= 0
 stands_if_built_9_0_3: - stands_9_0_3 + stands_8_0_3 + at_9_0_3 >= 0
 stands_if_new_9_0_3: - stands_9_0_3 + stands_8_0_3 + is_new_9 >= 0
 upgrades_a_site_9_0_3: - at_9_0_3 + is_new_9 + stands_8_0_3 >= 0
 settles_free_land_9_0_3: - at_9_0_3 - is_new_9 - stands_8_0_3 >= -2
 no_third_point_9_0_3: - at_9_0_3 - upgraded_8_0_3 >= -1
 stays_upgraded_9_0_3: - upgraded_8_0_3 + upgraded_9_0_3 >= 0
 second_point_upgrades_9_0_3: - at_9_0_3 - stands_8_0_3 + upgraded_9_0_3 >= -1
 keeps_standing_9_0_4: - stands_8_0_4 + stands_9_0_4 >= 0
 build_stands_9_0_4: - at_9_0_4 + stands_9_0_4 >= 0
 stands_if_built_9_0_4: - stands_9_0_4 + stands_8_0_4 + at_9_0_4 >= 0
 stands_if_new_9_0_4: - stands_9_0_4 + stands_8_0_4 + is_new_9 >= 0
 upgrades_a_site_9_0_4: - at_9_0_4 + is_new_9 + stands_8_0_4 >= 0
 settles_free_land_9_0_4: - at_9_0_4 - is_new_9 - stands_8_0_4 >= -2
 no_third_point_9_0_4: - at_9_0_4 - upgraded_8_0_4 >= -1
 stays_upgraded_9_0_4: - upgraded_8_0_4 + upgraded_9_0_4 >= 0
 second_point_upgrades_9_0_4: - at_9_0_4 - stands_8_0_4 + upgraded_9_0_4 >= -1
 keeps_standing_9_1_0: - stands_8_1_0 + stands_9_1_0 >= 0
 build_stands_9_1_0: - at_9_1_0 + stands_9_1_0 >= 0
 stands_if_built_9_1_0: - stands_9_1_0 + stands_8_1_0 + at_9_1_0 >= 0
 stands_if_new_9_1_0: - stands_9_1_0 + stands_8_1_0 + is_new_9 >= 0
 upgrades_a_site_9_1_0: - at_9_1_0 + is_new_9 + stands_8_1_0 >= 0
 settles_free_land_9_1_0: - at_9_1_0 - is_new_9 - stands_8_1_0 >= -2
 no_third_point_9_1_0: - at_9_1_0 - upgraded_8_1_0 >= -1
 stays_upgraded_9_1_0: - upgraded_8_1_0 + upgraded_9_1_0 >= 0
 second_point_upgrades_9_1_0: - at_9_1_0 - stands_8_1_0 + upgraded_9_1_0 >= -1
 keeps_standing_9_1_1: - stands_8_1_1 + stands_9_1_1 >= 0
 build_stands_9_1_1: - at_9_1_1 + stands_9_1_1 >= 0
 stands_if_built_9_1_1: - stands_9_1_1 + stands_8_1_1 + at_9_1_1 >= 0
 stands_if_new_9_1_1: - stands_9_1_1 + stands_8_1_1 + is_new_9 >= 0
 upgrades_a_site_9_1_1: - at_9_1_1 + is_new_9 + stands_8_1_1 >= 0
 settles_free_land_9_1_1: - at_9_1_1 - is_new_9 - stands_8_1_1 >= -2
 no_third_point_9_1_1: - at_9_1_1 - upgraded_8_1_1 >= -1
 stays_upgraded_9_1_1: - upgraded_8_1_1 + upgraded_9_1_1 >= 0
 second_point_upgrades_9_1_1: - at_9_1_1 - stands_8_1_1 + upgraded_9_1_1 >= -1
 keeps_standing_9_1_2: - stands_8_1_2 + stands_9_1_2 >= 0
 build_stands_9_1_2: - at_9_1_2 + stands_9_1_2 >= 0
 stands_if_built_9_1_2: - stands_9_1_2 + stands_8_1_2 + at_9_1_2 >= 0
 stands_if_new_9_1_2: - stands_9_1_2 + stands_8_1_2 + is_new_9 >= 0
 upgrades_a_site_9_1_2: - at_9_1_2 + is_new_9 + stands_8_1_2 >= 0
 settles_free_land_9_1_2: - at_9_1_2 - is_new_9 - stands_8_1_2 >= -2
 no_third_point_9_1_2: - at_9_1_2 - upgraded_8_1_2 >= -1
 stays_upgraded_9_1_2: - upgraded_8_1_2 + upgraded_9_1_2 >= 0
 second_point_upgrades_9_1_2: - at_9_1_2 - stands_8_1_2 + upgraded_9_1_2 >= -1
 keeps_standing_9_1_3: - stands_8_1_3 + stands_9_1_3 >= 0
 build_stands_9_1_3: - at_9_1_3 + stands_9_1_3 >= 0
 stands_if_built_9_1_3: - stands_9_1_3 + stands_8_1_3 + at_9_1_3 >= 0
 stands_if_new_9_1_3: - stands_9_1_3 + stands_8_1_3 + is_new_9 >= 0
 upgrades_a_site_9_1_3: - at_9_1_3 + is_new_9 + stands_8_1_3 >= 0
 settles_free_land_9_1_3: - at_9_1_3 - is_new_9 - stands_8_1_3 >= -2
 no_third_point_9_1_3: - at_9_1_3 - upgraded_8_1_3 >= -1
 stays_upgraded_9_1_3: - upgraded_8_1_3 + upgraded_9_1_3 >= 0
 second_point_upgrades_9_1_3: - at_9_1_3 - stands_8_1_3 + upgraded_9_1_3 >= -1
 keeps_standing_9_1_4: - stands_8_1_4 + stands_9_1_4 >= 0
 build_stands_9_1_4: - at_9_1_4 + stands_9_1_4 >= 0
 stands_if_built_9_1_4: - stands_9_1_4 + stands_8_1_4 + at_9_1_4 >= 0
 stands_if_new_9_1_4: - stands_9_1_4 + stands_8_1_4 + is_new_9 >= 0
 upgrades_a_site_9_1_4: - at_9_1_4 + is_new_9 + stands_8_1_4 >= 0
 settles_free_land_9_1_4: - at_9_1_4 - is_new_9 - stands_8_1_4 >= -2
 no_third_point_9_1_4: - at_9_1_4 - upgraded_8_1_4 >= -1
 stays_upgraded_9_1_4: - upgraded_8_1_4 + upgraded_9_1_4 >= 0
 second_point_upgrades_9_1_4: - at_9_1_4 - stands_8_1_4 + upgraded_9_1_4 >= -1
 apart_9_0_0_0_1: + stands_9_0_0 + stands_9_0_1 <= 1
 apart_9_0_0_1_0: + stands_9_0_0 + stands_9_1_0 <= 1
 apart_9_0_1_0_2: + stands_9_0_1 + stands_9_0_2 <= 1
 apart_9_0_1_1_1: + stands_9_0_1 + stands_9_1_1 <= 1
 apart_9_0_2_0_3: + stands_9_0_2 + stands_9_0_3 <= 1
 apart_9_0_2_1_2: + stands_9_0_2 + stands_9_1_2 <= 1
 apart_9_0_3_0_4: + stands_9_0_3 + stands_9_0_4 <= 1
 apart_9_0_3_1_3: + stands_9_0_3 + stands_9_1_3 <= 1
 apart_9_0_4_1_4: + stands_9_0_4 + stands_9_1_4 <= 1
 apart_9_1_0_1_1: + stands_9_1_0 + stands_9_1_1 <= 1
 apart_9_1_1_1_2: + stands_9_1_1 + stands_9_1_2 <= 1
 apart_9_1_2_1_3: + stands_9_1_2 + stands_9_1_3 <= 1
 apart_9_1_3_1_4: + stands_9_1_3 + stands_9_1_4 <= 1
 rung_below_327: - paved_1_2 + paved_1_1 >= 0
 rung_below_328: - paved_1_3 + paved_1_2 >= 0
 rung_below_329: - paved_1_4 + paved_1_3 >= 0
 rung_below_330: - paved_1_5 + paved_1_4 >= 0
 rung_below_331: - paved_1_6 + paved_1_5 >= 0
 rung_below_332: - paved_1_7 + paved_1_6 >= 0
 rung_below_333: - paved_1_8 + paved_1_7 >= 0
 rung_below_334: - paved_1_9 + paved_1_8 >= 0
 roads_serve_a_site_1_1: + is_new_1 - paved_1_1 >= 0
 roads_serve_a_site_1_2: + is_new_1 - paved_1_2 >= 0
 roads_serve_a_site_1_3: + is_new_1 - paved_1_3 >= 0
 roads_serve_a_site_1_4: + is_new_1 - paved_1_4 >= 0
 roads_serve_a_site_1_5: + is_new_1 - paved_1_5 >= 0
 roads_serve_a_site_1_6: + is_new_1 - paved_1_6 >= 0
 roads_serve_a_site_1_7: + is_new_1 - paved_1_7 >= 0
 roads_serve_a_site_1_8: + is_new_1 - paved_1_8 >= 0
 roads_serve_a_site_1_9: + is_new_1 - paved_1_9 >= 0
 rung_below_336: - paved_2_4 + paved_2_3 >= 0
 rung_below_337: - paved_2_5 + paved_2_4 >= 0
 rung_below_338: - paved_2_6 + paved_2_5 >= 0
 rung_below_339: - paved_2_7 + paved_2_6 >= 0
 rung_below_340: - paved_2_8 + paved_2_7 >= 0
 rung_below_341: - paved_2_9 + paved_2_8 >= 0
 roads_serve_a_site_2_1: + is_new_2 + paved_1_1 >= 1
 roads_serve_a_site_2_2: + is_new_2 + paved_1_2 >= 1
 roads_stay_2_3: - paved_1_3 + paved_2_3 >= 0
 roads_serve_a_site_2_3: + is_new_2 - paved_2_3 + paved_1_3 >= 0
 roads_stay_2_4: - paved_1_4 + paved_2_4 >= 0
 roads_serve_a_site_2_4: + is_new_2 - paved_2_4 + paved_1_4 >= 0
 roads_stay_2_5: - paved_1_5 + paved_2_5 >= 0
 roads_serve_a_site_2_5: + is_new_2 - paved_2_5 + paved_1_5 >= 0
 roads_stay_2_6: - paved_1_6 + paved_2_6 >= 0
 roads_serve_a_site_2_6: + is_new_2 - paved_2_6 + paved_1_6 >= 0
 roads_stay_2_7: - paved_1_7 + paved_2_7 >= 0
 roads_serve_a_site_2_7: + is_new_2 - paved_2_7 + paved_1_7 >= 0
 roads_stay_2_8: - paved_1_8 + paved_2_8 >= 0
 roads_serve_a_site_2_8: + is_new_2 - paved_2_8 + paved_1_8 >= 0
 roads_stay_2_9: - paved_1_9 + paved_2_9 >= 0
 roads_serve_a_site_2_9: + is_new_2 - paved_2_9 + paved_1_9 >= 0
 rung_below_343: - paved_3_4 + paved_3_3 >= 0
 rung_below_344: - paved_3_5 + paved_3_4 >= 0
 rung_below_345: - paved_3_6 + paved_3_5 >= 0
 rung_below_346: - paved_3_7 + paved_3_6 >= 0
 rung_below_347: - paved_3_8 + paved_3_7 >= 0
 rung_below_348: - paved_3_9 + paved_3_8 >= 0
 roads_stay_3_3: - paved_2_3 + paved_3_3 >= 0
 roads_serve_a_site_3_3: + is_new_3 - paved_3_3 + paved_2_3 >= 0
 roads_stay_3_4: - paved_2_4 + paved_3_4 >= 0
 roads_serve_a_site_3_4: + is_new_3 - paved_3_4 + paved_2_4 >= 0
 roads_stay_3_5: - paved_2_5 + paved_3_5 >= 0
 roads_serve_a_site_3_5: + is_new_3 - paved_3_5 + paved_2_5 >= 0
 roads_stay_3_6: - paved_2_6 + paved_3_6 >= 0
 roads_serve_a_site_3_6: + is_new_3 - paved_3_6 + paved_2_6 >= 0
 roads_stay_3_7: - paved_2_7 + paved_3_7 >= 0
 roads_serve_a_site_3_7: + is_new_3 - paved_3_7 + paved_2_7 >= 0
 roads_stay_3_8: - paved_2_8 + paved_3_8 >= 0
 roads_serve_a_site_3_8: + is_new_3 - paved_3_8 + paved_2_8 >= 0
 roads_stay_3_9: - paved_2_9 + paved_3_9 >= 0
 roads_serve_a_site_3_9: + is_new_3 - paved_3_9 + paved_2_9 >= 0
 rung_below_350: - paved_4_5 + paved_4_4 >= 0
 rung_below_351: - paved_4_6 + paved_4_5 >= 0
 rung_below_352: - paved_4_7 + paved_4_6 >= 0
 rung_below_353: - paved_4_8 + paved_4_7 >= 0
 rung_below_354: - paved_4_9 + paved_4_8 >= 0
 roads_serve_a_site_4_3: + is_new_4 + paved_3_3 >= 1
 roads_stay_4_4: - paved_3_4 + paved_4_4 >= 0
 roads_serve_a_site_4_4: + is_new_4 - paved_4_4 + paved_3_4 >= 0
 roads_stay_4_5: - paved_3_5 + paved_4_5 >= 0
 roads_serve_a_site_4_5: + is_new_4 - paved_4_5 + paved_3_5 >= 0
 roads_stay_4_6: - paved_3_6 + paved_4_6 >= 0
 roads_serve_a_site_4_6: + is_new_4 - paved_4_6 + paved_3_6 >= 0
 roads_stay_4_7: - paved_3_7 + paved_4_7 >= 0
 roads_serve_a_site_4_7: + is_new_4 - paved_4_7 + paved_3_7 >= 0
 roads_stay_4_8: - paved_3_8 + paved_4_8 >= 0
 roads_serve_a_site_4_8: + is_new_4 - paved_4_8 + paved_3_8 >= 0
 roads_stay_4_9: - paved_3_9 + paved_4_9 >= 0
 roads_serve_a_site_4_9: + is_new_4 - paved_4_9 + paved_3_9 >= 0
 rung_below_356: - paved_5_5 + paved_5_4 >= 0
 rung_below_357: - paved_5_6 + paved_5_5 >= 0
 rung_below_358: - paved_5_7 + paved_5_6 >= 0
 rung_below_359: - paved_5_8 + paved_5_7 >= 0
 rung_below_360: - paved_5_9 + paved_5_8 >= 0
 roads_stay_5_4: - paved_4_4 + paved_5_4 >= 0
 roads_serve_a_site_5_4: + is_new_5 - paved_5_4 + paved_4_4 >= 0
 roads_stay_5_5: - paved_4_5 + paved_5_5 >= 0
 roads_serve_a_site_5_5: + is_new_5 - paved_5_5 + paved_4_5 >= 0
 roads_stay_5_6: - paved_4_6 + paved_5_6 >= 0
 roads_serve_a_site_5_6: + is_new_5 - paved_5_6 + paved_4_6 >= 0
 roads_stay_5_7: - paved_4_7 + paved_5_7 >= 0
 roads_serve_a_site_5_7: + is_new_5 - paved_5_7 + paved_4_7 >= 0
 roads_stay_5_8: - paved_4_8 + paved_5_8 >= 0
 roads_serve_a_site_5_8: + is_new_5 - paved_5_8 + paved_4_8 >= 0
 roads_stay_5_9: - paved_4_9 + paved_5_9 >= 0
 roads_serve_a_site_5_9: + is_new_5 - paved_5_9 + paved_4_9 >= 0
 rung_below_362: - paved_6_6 + paved_6_5 >= 0
 rung_below_363: - paved_6_7 + paved_6_6 >= 0
 rung_below_364: - paved_6_8 + paved_6_7 >= 0
 rung_below_365: - paved_6_9 + paved_6_8 >= 0
 roads_serve_a_site_6_4: + is_new_6 + paved_5_4 >= 1
 roads_stay_6_5: - paved_5_5 + paved_6_5 >= 0
 roads_serve_a_site_6_5: + is_new_6 - paved_6_5 + paved_5_5 >= 0
 roads_stay_6_6: - paved_5_6 + paved_6_6 >= 0
 roads_serve_a_site_6_6: + is_new_6 - paved_6_6 + paved_5_6 >= 0
 roads_stay_6_7: - paved_5_7 + paved_6_7 >= 0
 roads_serve_a_site_6_7: + is_new_6 - paved_6_7 + paved_5_7 >= 0
 roads_stay_6_8: - paved_5_8 + paved_6_8 >= 0
 roads_serve_a_site_6_8: + is_new_6 - paved_6_8 + paved_5_8 >= 0
 roads_stay_6_9: - paved_5_9 + paved_6_9 >= 0
 roads_serve_a_site_6_9: + is_new_6 - paved_6_9 + paved_5_9 >= 0
 rung_below_367: - paved_7_6 + paved_7_5 >= 0
 rung_below_368: - paved_7_7 + paved_7_6 >= 0
 rung_below_369: - paved_7_8 + paved_7_7 >= 0
 rung_below_370: - paved_7_9 + paved_7_8 >= 0
 roads_stay_7_5: - paved_6_5 + paved_7_5 >= 0
 roads_serve_a_site_7_5: + is_new_7 - paved_7_5 + paved_6_5 >= 0
 roads_stay_7_6: - paved_6_6 + paved_7_6 >= 0
 roads_serve_a_site_7_6: + is_new_7 - paved_7_6 + paved_6_6 >= 0
 roads_stay_7_7: - paved_6_7 + paved_7_7 >= 0
 roads_serve_a_site_7_7: + is_new_7 - paved_7_7 + paved_6_7 >= 0
 roads_stay_7_8: - paved_6_8 + paved_7_8 >= 0
 roads_serve_a_site_7_8: + is_new_7 - paved_7_8 + paved_6_8 >= 0
 roads_stay_7_9: - paved_6_9 + paved_7_9 >= 0
 roads_serve_a_site_7_9: + is_new_7 - paved_7_9 + paved_6_9 >= 0
 rung_below_372: - paved_8_8 + paved_8_7 >= 0
 rung_below_373: - paved_8_9 + paved_8_8 >= 0
 roads_serve_a_site_8_5: + is_new_8 + paved_7_5 >= 1
 roads_serve_a_site_8_6: + is_new_8 + paved_7_6 >= 1
 roads_stay_8_7: - paved_7_7 + paved_8_7 >= 0
 roads_serve_a_site_8_7: + is_new_8 - paved_8_7 + paved_7_7 >= 0
 roads_stay_8_8: - paved_7_8 + paved_8_8 >= 0
 roads_serve_a_site_8_8: + is_new_8 - paved_8_8 + paved_7_8 >= 0
 roads_stay_8_9: - paved_7_9 + paved_8_9 >= 0
 roads_serve_a_site_8_9: + is_new_8 - paved_8_9 + paved_7_9 >= 0
 rung_below_375: - paved_9_8 + paved_9_7 >= 0
 rung_below_376: - paved_9_9 + paved_9_8 >= 0
 roads_stay_9_7: - paved_8_7 + paved_9_7 >= 0
 roads_serve_a_site_9_7: + is_new_9 - paved_9_7 + paved_8_7 >= 0
 roads_stay_9_8: - paved_8_8 + paved_9_8 >= 0
 roads_serve_a_site_9_8: + is_new_9 - paved_9_8 + paved_8_8 >= 0
 roads_stay_9_9: - paved_8_9 + paved_9_9 >= 0
 roads_serve_a_site_9_9: + is_new_9 - paved_9_9 + paved_8_9 >= 0
 one_tip_1: + tip_1_0_0 + tip_1_0_1 + tip_1_0_2 + tip_1_0_3
   + tip_1_0_4 + tip_1_1_0 + tip_1_1_1 + tip_1_1_2
   + tip_1_1_3 + tip_1_1_4 <= 1
 within_by_a_tip_1_0_0: - within_1_0_0 + at_0_0_0 + tip_1_0_0 >= 0
 stays_within_1_0_0: - at_0_0_0 + within_1_0_0 >= 0
 tip_is_within_1_0_0: - tip_1_0_0 + within_1_0_0 >= 0
 tip_is_new_1_0_0: - tip_1_0_0 - at_0_0_0 >= -1
 tip_is_joined_1_0_0: + at_0_0_1 + at_0_1_0 - tip_1_0_0 >= 0
 within_is_joined_1_0_0: + at_0_0_1 + at_0_1_0 - within_1_0_0 + at_0_0_0 >= 0
 within_by_a_tip_1_0_1: - within_1_0_1 + at_0_0_1 + tip_1_0_1 >= 0
 stays_within_1_0_1: - at_0_0_1 + within_1_0_1 >= 0
 tip_is_within_1_0_1: - tip_1_0_1 + within_1_0_1 >= 0
 tip_is_new_1_0_1: - tip_1_0_1 - at_0_0_1 >= -1
 tip_is_joined_1_0_1: + at_0_0_0 + at_0_0_2 + at_0_1_1 - tip_1_0_1 >= 0
 within_is_joined_1_0_1: + at_0_0_0 + at_0_0_2 + at_0_1_1 - within_1_0_1
   + at_0_0_1 >= 0
 within_by_a_tip_1_0_2: - within_1_0_2 + at_0_0_2 + tip_1_0_2 >= 0
 stays_within_1_0_2: - at_0_0_2 + within_1_0_2 >= 0
 tip_is_within_1_0_2: - tip_1_0_2 + within_1_0_2 >= 0
 tip_is_new_1_0_2: - tip_1_0_2 - at_0_0_2 >= -1
 tip_is_joined_1_0_2: + at_0_0_1 + at_0_0_3 + at_0_1_2 - tip_1_0_2 >= 0
 within_is_joined_1_0_2: + at_0_0_1 + at_0_0_3 + at_0_1_2 - within_1_0_2
   + at_0_0_2 >= 0
 within_by_a_tip_1_0_3: - within_1_0_3 + at_0_0_3 + tip_1_0_3 >= 0
 stays_within_1_0_3: - at_0_0_3 + within_1_0_3 >= 0
 tip_is_within_1_0_3: - tip_1_0_3 + within_1_0_3 >= 0
 tip_is_new_1_0_3: - tip_1_0_3 - at_0_0_3 >= -1
 tip_is_joined_1_0_3: + at_0_0_2 + at_0_0_4 + at_0_1_3 - tip_1_0_3 >= 0
 within_is_joined_1_0_3: + at_0_0_2 + at_0_0_4 + at_0_1_3 - within_1_0_3
   + at_0_0_3 >= 0
 within_by_a_tip_1_0_4: - within_1_0_4 + at_0_0_4 + tip_1_0_4 >= 0
 stays_within_1_0_4: - at_0_0_4 + within_1_0_4 >= 0
 tip_is_within_1_0_4: - tip_1_0_4 + within_1_0_4 >= 0
 tip_is_new_1_0_4: - tip_1_0_4 - at_0_0_4 >= -1
 tip_is_joined_1_0_4: + at_0_0_3 + at_0_1_4 - tip_1_0_4 >= 0
 within_is_joined_1_0_4: + at_0_0_3 + at_0_1_4 - within_1_0_4 + at_0_0_4 >= 0
 within_by_a_tip_1_1_0: - within_1_1_0 + at_0_1_0 + tip_1_1_0 >= 0
 stays_within_1_1_0: - at_0_1_0 + within_1_1_0 >= 0
 tip_is_within_1_1_0: - tip_1_1_0 + within_1_1_0 >= 0
 tip_is_new_1_1_0: - tip_1_1_0 - at_0_1_0 >= -1
 tip_is_joined_1_1_0: + at_0_0_0 + at_0_1_1 - tip_1_1_0 >= 0
 within_is_joined_1_1_0: + at_0_0_0 + at_0_1_1 - within_1_1_0 + at_0_1_0 >= 0
 within_by_a_tip_1_1_1: - within_1_1_1 + at_0_1_1 + tip_1_1_1 >= 0
 stays_within_1_1_1: - at_0_1_1 + within_1_1_1 >= 0
 tip_is_within_1_1_1: - tip_1_1_1 + within_1_1_1 >= 0
 tip_is_new_1_1_1: - tip_1_1_1 - at_0_1_1 >= -1
 tip_is_joined_1_1_1: + at_0_0_1 + at_0_1_0 + at_0_1_2 - tip_1_1_1 >= 0
 within_is_joined_1_1_1: + at_0_0_1 + at_0_1_0 + at_0_1_2 - within_1_1_1
   + at_0_1_1 >= 0
 within_by_a_tip_1_1_2: - within_1_1_2 + at_0_1_2 + tip_1_1_2 >= 0
 stays_within_1_1_2: - at_0_1_2 + within_1_1_2 >= 0
 tip_is_within_1_1_2: - tip_1_1_2 + within_1_1_2 >= 0
 tip_is_new_1_1_2: - tip_1_1_2 - at_0_1_2 >= -1
 tip_is_joined_1_1_2: + at_0_0_2 + at_0_1_1 + at_0_1_3 - tip_1_1_2 >= 0
 within_is_joined_1_1_2: + at_0_0_2 + at_0_1_1 + at_0_1_3 - within_1_1_2
   + at_0_1_2 >= 0
 within_by_a_tip_1_1_3: - within_1_1_3 + at_0_1_3 + tip_1_1_3 >= 0
 stays_within_1_1_3: - at_0_1_3 + within_1_1_3 >= 0
 tip_is_within_1_1_3: - tip_1_1_3 + within_1_1_3 >= 0
 tip_is_new_1_1_3: - tip_1_1_3 - at_0_1_3 >= -1
 tip_is_joined_1_1_3: + at_0_0_3 + at_0_1_2 + at_0_1_4 - tip_1_1_3 >= 0
 within_is_joined_1_1_3: + at_0_0_3 + at_0_1_2 + at_0_1_4 - within_1_1_3
   + at_0_1_3 >= 0
 within_by_a_tip_1_1_4: - within_1_1_4 + at_0_1_4 + tip_1_1_4 >= 0
 stays_within_1_1_4: - at_0_1_4 + within_1_1_4 >= 0
 tip_is_within_1_1_4: - tip_1_1_4 + within_1_1_4 >= 0
 tip_is_new_1_1_4: - tip_1_1_4 - at_0_1_4 >= -1
 tip_is_joined_1_1_4: + at_0_0_4 + at_0_1_3 - tip_1_1_4 >= 0
 within_is_joined_1_1_4: + at_0_0_4 + at_0_1_3 - within_1_1_4 + at_0_1_4 >= 0
 one_tip_2: + tip_2_0_0 + tip_2_0_1 + tip_2_0_2 + tip_2_0_3
   + tip_2_0_4 + tip_2_1_0 + tip_2_1_1 + tip_2_1_2
   + tip_2_1_3 + tip_2_1_4 <= 1
 within_by_a_tip_2_0_0: - within_2_0_0 + within_1_0_0 + tip_2_0_0 >= 0
 stays_within_2_0_0: - within_1_0_0 + within_2_0_0 >= 0
 tip_is_within_2_0_0: - tip_2_0_0 + within_2_0_0 >= 0
 tip_is_new_2_0_0: - tip_2_0_0 - within_1_0_0 >= -1
 tip_is_joined_2_0_0: + within_1_0_1 + within_1_1_0 - tip_2_0_0 >= 0
 within_is_joined_2_0_0: + within_1_0_1 + within_1_1_0 - within_2_0_0 + within_1_0_0 >= 0
 within_by_a_tip_2_0_1: - within_2_0_1 + within_1_0_1 + tip_2_0_1 >= 0
 stays_within_2_0_1: - within_1_0_1 + within_2_0_1 >= 0
 tip_is_within_2_0_1: - tip_2_0_1 + within_2_0_1 >= 0
 tip_is_new_2_0_1: - tip_2_0_1 - within_1_0_1 >= -1
 tip_is_joined_2_0_1: + within_1_0_0 + within_1_0_2 + within_1_1_1 - tip_2_0_1 >= 0
 within_is_joined_2_0_1: + within_1_0_0 + within_1_0_2 + within_1_1_1 - within_2_0_1
   + within_1_0_1 >= 0
 within_by_a_tip_2_0_2: - within_2_0_2 + within_1_0_2 + tip_2_0_2 >= 0
 stays_within_2_0_2: - within_1_0_2 + within_2_0_2 >= 0
 tip_is_within_2_0_2: - tip_2_0_2 + within_2_0_2 >= 0
 tip_is_new_2_0_2: - tip_2_0_2 - within_1_0_2 >= -1
 tip_is_joined_2_0_2: + within_1_0_1 + within_1_0_3 + within_1_1_2 - tip_2_0_2 >= 0
 within_is_joined_2_0_2: + within_1_0_1 + within_1_0_3 + within_1_1_2 - within_2_0_2
   + within_1_0_2 >= 0
 within_by_a_tip_2_0_3: - within_2_0_3 + within_1_0_3 + tip_2_0_3 >= 0
 stays_within_2_0_3: - within_1_0_3 + within_2_0_3 >= 0
 tip_is_within_2_0_3: - tip_2_0_3 + within_2_0_3 >= 0
 tip_is_new_2_0_3: - tip_2_0_3 - within_1_0_3 >= -1
 tip_is_joined_2_0_3: + within_1_0_2 + within_1_0_4 + within_1_1_3 - tip_2_0_3 >= 0
 within_is_joined_2_0_3: + within_1_0_2 + within_1_0_4 + within_1_1_3 - within_2_0_3
   + within_1_0_3 >= 0
 within_by_a_tip_2_0_4: - within_2_0_4 + within_1_0_4 + tip_2_0_4 >= 0
 stays_within_2_0_4: - within_1_0_4 + within_2_0_4 >= 0
 tip_is_within_2_0_4: - tip_2_0_4 + within_2_0_4 >= 0
 tip_is_new_2_0_4: - tip_2_0_4 - within_1_0_4 >= -1
 tip_is_joined_2_0_4: + within_1_0_3 + within_1_1_4 - tip_2_0_4 >= 0
 within_is_joined_2_0_4: + within_1_0_3 + within_1_1_4 - within_2_0_4 + within_1_0_4 >= 0
 within_by_a_tip_2_1_0: - within_2_1_0 + within_1_1_0 + tip_2_1_0 >= 0
 stays_within_2_1_0: - within_1_1_0 + within_2_1_0 >= 0
 tip_is_within_2_1_0: - tip_2_1_0 + within_2_1_0 >= 0
 tip_is_new_2_1_0: - tip_2_1_0 - within_1_1_0 >= -1
 tip_is_joined_2_1_0: + within_1_0_0 + within_1_1_1 - tip_2_1_0 >= 0
 within_is_joined_2_1_0: + within_1_0_0 + within_1_1_1 - within_2_1_0 + within_1_1_0 >= 0
 within_by_a_tip_2_1_1: - within_2_1_1 + within_1_1_1 + tip_2_1_1 >= 0
 stays_within_2_1_1: - within_1_1_1 + within_2_1_1 >= 0
 tip_is_within_2_1_1: - tip_2_1_1 + within_2_1_1 >= 0
 tip_is_new_2_1_1: - tip_2_1_1 - within_1_1_1 >= -1
 tip_is_joined_2_1_1: + within_1_0_1 + within_1_1_0 + within_1_1_2 - tip_2_1_1 >= 0
 within_is_joined_2_1_1: + within_1_0_1 + within_1_1_0 + within_1_1_2 - within_2_1_1
   + within_1_1_1 >= 0
 within_by_a_tip_2_1_2: - within_2_1_2 + within_1_1_2 + tip_2_1_2 >= 0
 stays_within_2_1_2: - within_1_1_2 + within_2_1_2 >= 0
 tip_is_within_2_1_2: - tip_2_1_2 + within_2_1_2 >= 0
 tip_is_new_2_1_2: - tip_2_1_2 - within_1_1_2 >= -1
 tip_is_joined_2_1_2: + within_1_0_2 + within_1_1_1 + within_1_1_3 - tip_2_1_2 >= 0
 within_is_joined_2_1_2: + within_1_0_2 + within_1_1_1 + within_1_1_3 - within_2_1_2
   + within_1_1_2 >= 0
 within_by_a_tip_2_1_3: - within_2_1_3 + within_1_1_3 + tip_2_1_3 >= 0
 stays_within_2_1_3: - within_1_1_3 + within_2_1_3 >= 0
 tip_is_within_2_1_3: - tip_2_1_3 + within_2_1_3 >= 0
 tip_is_new_2_1_3: - tip_2_1_3 - within_1_1_3 >= -1
 tip_is_joined_2_1_3: + within_1_0_3 + within_1_1_2 + within_1_1_4 - tip_2_1_3 >= 0
 within_is_joined_2_1_3: + within_1_0_3 + within_1_1_2 + within_1_1_4 - within_2_1_3
   + within_1_1_3 >= 0
 within_by_a_tip_2_1_4: - within_2_1_4 + within_1_1_4 + tip_2_1_4 >= 0
 stays_within_2_1_4: - within_1_1_4 + within_2_1_4 >= 0
 tip_is_within_2_1_4: - tip_2_1_4 + within_2_1_4 >= 0
 tip_is_new_2_1_4: - tip_2_1_4 - within_1_1_4 >= -1
 tip_is_joined_2_1_4: + within_1_0_4 + within_1_1_3 - tip_2_1_4 >= 0
 within_is_joined_2_1_4: + within_1_0_4 + within_1_1_3 - within_2_1_4 + within_1_1_4 >= 0
 one_tip_3: + tip_3_0_0 + tip_3_0_1 + tip_3_0_2 + tip_3_0_3
   + tip_3_0_4 + tip_3_1_0 + tip_3_1_1 + tip_3_1_2
   + tip_3_1_3 + tip_3_1_4 <= 1
 within_by_a_tip_3_0_0: - within_3_0_0 + within_2_0_0 + tip_3_0_0 >= 0
 stays_within_3_0_0: - within_2_0_0 + within_3_0_0 >= 0
 tip_is_within_3_0_0: - tip_3_0_0 + within_3_0_0 >= 0
 tip_is_new_3_0_0: - tip_3_0_0 - within_2_0_0 >= -1
 tip_is_joined_3_0_0: + within_2_0_1 + within_2_1_0 - tip_3_0_0 >= 0
 within_is_joined_3_0_0: + within_2_0_1 + within_2_1_0 - within_3_0_0 + within_2_0_0 >= 0
 within_by_a_tip_3_0_1: - within_3_0_1 + within_2_0_1 + tip_3_0_1 >= 0
 stays_within_3_0_1: - within_2_0_1 + within_3_0_1 >= 0
 tip_is_within_3_0_1: - tip_3_0_1 + within_3_0_1 >= 0
 tip_is_new_3_0_1: - tip_3_0_1 - within_2_0_1 >= -1
 tip_is_joined_3_0_1: + within_2_0_0 + within_2_0_2 + within_2_1_1 - tip_3_0_1 >= 0
 within_is_joined_3_0_1: + within_2_0_0 + within_2_0_2 + within_2_1_1 - within_3_0_1
   + within_2_0_1 >= 0
 within_by_a_tip_3_0_2: - within_3_0_2 + within_2_0_2 + tip_3_0_2 >= 0
 stays_within_3_0_2: - within_2_0_2 + within_3_0_2 >= 0
 tip_is_within_3_0_2: - tip_3_0_2 + within_3_0_2 >= 0
 tip_is_new_3_0_2: - tip_3_0_2 - within_2_0_2 >= -1
 tip_is_joined_3_0_2: + within_2_0_1 + within_2_0_3 + within_2_1_2 - tip_3_0_2 >= 0
 within_is_joined_3_0_2: + within_2_0_1 + within_2_0_3 + within_2_1_2 - within_3_0_2
   + within_2_0_2 >= 0
 within_by_a_tip_3_0_3: - within_3_0_3 + within_2_0_3 + tip_3_0_3 >= 0
 stays_within_3_0_3: - within_2_0_3 + within_3_0_3 >= 0
 tip_is_within_3_0_3: - tip_3_0_3 + within_3_0_3 >= 0
 tip_is_new_3_0_3: - tip_3_0_3 - within_2_0_3 >= -1
 tip_is_joined_3_0_3: + within_2_0_2 + within_2_0_4 + within_2_1_3 - tip_3_0_3 >= 0
 within_is_joined_3_0_3: + within_2_0_2 + within_2_0_4 + within_2_1_3 - within_3_0_3
   + within_2_0_3 >= 0
 within_by_a_tip_3_0_4: - within_3_0_4 + within_2_0_4 + tip_3_0_4 >= 0
 stays_within_3_0_4: - within_2_0_4 + within_3_0_4 >= 0
 tip_is_within_3_0_4: - tip_3_0_4 + within_3_0_4 >= 0
 tip_is_new_3_0_4: - tip_3_0_4 - within_2_0_4 >= -1
 tip_is_joined_3_0_4: + within_2_0_3 + within_2_1_4 - tip_3_0_4 >= 0
 within_is_joined_3_0_4: + within_2_0_3 + within_2_1_4 - within_3_0_4 + within_2_0_4 >= 0
 within_by_a_tip_3_1_0: - within_3_1_0 + within_2_1_0 + tip_3_1_0 >= 0
 stays_within_3_1_0: - within_2_1_0 + within_3_1_0 >= 0
 tip_is_within_3_1_0: - tip_3_1_0 + within_3_1_0 >= 0
 tip_is_new_3_1_0: - tip_3_1_0 - within_2_1_0 >= -1
 tip_is_joined_3_1_0: + within_2_0_0 + within_2_1_1 - tip_3_1_0 >= 0
 within_is_joined_3_1_0: + within_2_0_0 + within_2_1_1 - within_3_1_0 + within_2_1_0 >= 0
 within_by_a_tip_3_1_1: - within_3_1_1 + within_2_1_1 + tip_3_1_1 >= 0
 stays_within_3_1_1: - within_2_1_1 + within_3_1_1 >= 0
 tip_is_within_3_1_1: - tip_3_1_1 + within_3_1_1 >= 0
 tip_is_new_3_1_1: - tip_3_1_1 - within_2_1_1 >= -1
 tip_is_joined_3_1_1: + within_2_0_1 + within_2_1_0 + within_2_1_2 - tip_3_1_1 >= 0
 within_is_joined_3_1_1: + within_2_0_1 + within_2_1_0 + within_2_1_2 - within_3_1_1
   + within_2_1_1 >= 0
 within_by_a_tip_3_1_2: - within_3_1_2 + within_2_1_2 + tip_3_1_2 >= 0
 stays_within_3_1_2: - within_2_1_2 + within_3_1_2 >= 0
 tip_is_within_3_1_2: - tip_3_1_2 + within_3_1_2 >= 0
 tip_is_new_3_1_2: - tip_3_1_2 - within_2_1_2 >= -1
 tip_is_joined_3_1_2: + within_2_0_2 + within_2_1_1 + within_2_1_3 - tip_3_1_2 >= 0
 within_is_joined_3_1_2: + within_2_0_2 + within_2_1_1 + within_2_1_3 - within_3_1_2
   + within_2_1_2 >= 0
 within_by_a_tip_3_1_3: - within_3_1_3 + within_2_1_3 + tip_3_1_3 >= 0
 stays_within_3_1_3: - within_2_1_3 + within_3_1_3 >= 0
 tip_is_within_3_1_3: - tip_3_1_3 + within_3_1_3 >= 0
 tip_is_new_3_1_3: - tip_3_1_3 - within_2_1_3 >= -1
 tip_is_joined_3_1_3: + within_2_0_3 + within_2_1_2 + within_2_1_4 - tip_3_1_3 >= 0
 within_is_joined_3_1_3: + within_2_0_3 + within_2_1_2 + within_2_1_4 - within_3_1_3
   + within_2_1_3 >= 0
 within_by_a_tip_3_1_4: - within_3_1_4 + within_2_1_4 + tip_3_1_4 >= 0
 stays_within_3_1_4: - within_2_1_4 + within_3_1_4 >= 0
 tip_is_within_3_1_4: - tip_3_1_4 + within_3_1_4 >= 0
 tip_is_new_3_1_4: - tip_3_1_4 - within_2_1_4 >= -1
 tip_is_joined_3_1_4: + within_2_0_4 + within_2_1_3 - tip_3_1_4 >= 0
 within_is_joined_3_1_4: + within_2_0_4 + within_2_1_3 - within_3_1_4 + within_2_1_4 >= 0
 one_tip_4: + tip_4_0_0 + tip_4_0_1 + tip_4_0_2 + tip_4_0_3
   + tip_4_0_4 + tip_4_1_0 + tip_4_1_1 + tip_4_1_2
   + tip_4_1_3 + tip_4_1_4 <= 1
 within_by_a_tip_4_0_0: - within_4_0_0 + within_3_0_0 + tip_4_0_0 >= 0
 stays_within_4_0_0: - within_3_0_0 + within_4_0_0 >= 0
 tip_is_within_4_0_0: - tip_4_0_0 + within_4_0_0 >= 0
 tip_is_new_4_0_0: - tip_4_0_0 - within_3_0_0 >= -1
 tip_is_joined_4_0_0: + within_3_0_1 + within_3_1_0 - tip_4_0_0 >= 0
 within_is_joined_4_0_0: + within_3_0_1 + within_3_1_0 - within_4_0_0 + within_3_0_0 >= 0
 within_by_a_tip_4_0_1: - within_4_0_1 + within_3_0_1 + tip_4_0_1 >= 0
 stays_within_4_0_1: - within_3_0_1 + within_4_0_1 >= 0
 tip_is_within_4_0_1: - tip_4_0_1 + within_4_0_1 >= 0
 tip_is_new_4_0_1: - tip_4_0_1 - within_3_0_1 >= -1
 tip_is_joined_4_0_1: + within_3_0_0 + within_3_0_2 + within_3_1_1 - tip_4_0_1 >= 0
 within_is_joined_4_0_1: + within_3_0_0 + within_3_0_2 + within_3_1_1 - within_4_0_1
   + within_3_0_1 >= 0
 within_by_a_tip_4_0_2: - within_4_0_2 + within_3_0_2 + tip_4_0_2 >= 0
 stays_within_4_0_2: - within_3_0_2 + within_4_0_2 >= 0
 tip_is_within_4_0_2: - tip_4_0_2 + within_4_0_2 >= 0
 tip_is_new_4_0_2: - tip_4_0_2 - within_3_0_2 >= -1
 tip_is_joined_4_0_2: + within_3_0_1 + within_3_0_3 + within_3_1_2 - tip_4_0_2 >= 0
 within_is_joined_4_0_2: + within_3_0_1 + within_3_0_3 + within_3_1_2 - within_4_0_2
   + within_3_0_2 >= 0
 within_by_a_tip_4_0_3: - within_4_0_3 + within_3_0_3 + tip_4_0_3 >= 0
 stays_within_4_0_3: - within_3_0_3 + within_4_0_3 >= 0
 tip_is_within_4_0_3: - tip_4_0_3 + within_4_0_3 >= 0
 tip_is_new_4_0_3: - tip_4_0_3 - within_3_0_3 >= -1
 tip_is_joined_4_0_3: + within_3_0_2 + within_3_0_4 + within_3_1_3 - tip_4_0_3 >= 0
 within_is_joined_4_0_3: + within_3_0_2 + within_3_0_4 + within_3_1_3 - within_4_0_3
   + within_3_0_3 >= 0
 within_by_a_tip_4_0_4: - within_4_0_4 + within_3_0_4 + tip_4_0_4 >= 0
 stays_within_4_0_4: - within_3_0_4 + within_4_0_4 >= 0
 tip_is_within_4_0_4: - tip_4_0_4 + within_4_0_4 >= 0
 tip_is_new_4_0_4: - tip_4_0_4 - within_3_0_4 >= -1
 tip_is_joined_4_0_4: + within_3_0_3 + within_3_1_4 - tip_4_0_4 >= 0
 within_is_joined_4_0_4: + within_3_0_3 + within_3_1_4 - within_4_0_4 + within_3_0_4 >= 0
 within_by_a_tip_4_1_0: - within_4_1_0 + within_3_1_0 + tip_4_1_0 >= 0
 stays_within_4_1_0: - within_3_1_0 + within_4_1_0 >= 0
 tip_is_within_4_1_0: - tip_4_1_0 + within_4_1_0 >= 0
 tip_is_new_4_1_0: - tip_4_1_0 - within_3_1_0 >= -1
 tip_is_joined_4_1_0: + within_3_0_0 + within_3_1_1 - tip_4_1_0 >= 0
 within_is_joined_4_1_0: + within_3_0_0 + within_3_1_1 - within_4_1_0 + within_3_1_0 >= 0
 within_by_a_tip_4_1_1: - within_4_1_1 + within_3_1_1 + tip_4_1_1 >= 0
 stays_within_4_1_1: - within_3_1_1 + within_4_1_1 >= 0
 tip_is_within_4_1_1: - tip_4_1_1 + within_4_1_1 >= 0
 tip_is_new_4_1_1: - tip_4_1_1 - within_3_1_1 >= -1
 tip_is_joined_4_1_1: + within_3_0_1 + within_3_1_0 + within_3_1_2 - tip_4_1_1 >= 0
 within_is_joined_4_1_1: + within_3_0_1 + within_3_1_0 + within_3_1_2 - within_4_1_1
   + within_3_1_1 >= 0
 within_by_a_tip_4_1_2: - within_4_1_2 + within_3_1_2 + tip_4_1_2 >= 0
 stays_within_4_1_2: - within_3_1_2 + within_4_1_2 >= 0
 tip_is_within_4_1_2: - tip_4_1_2 + within_4_1_2 >= 0
 tip_is_new_4_1_2: - tip_4_1_2 - within_3_1_2 >= -1
 tip_is_joined_4_1_2: + within_3_0_2 + within_3_1_1 + within_3_1_3 - tip_4_1_2 >= 0
 within_is_joined_4_1_2: + within_3_0_2 + within_3_1_1 + within_3_1_3 - within_4_1_2
   + within_3_1_2 >= 0
 within_by_a_tip_4_1_3: - within_4_1_3 + within_3_1_3 + tip_4_1_3 >= 0
 stays_within_4_1_3: - within_3_1_3 + within_4_1_3 >= 0
 tip_is_within_4_1_3: - tip_4_1_3 + within_4_1_3 >= 0
 tip_is_new_4_1_3: - tip_4_1_3 - within_3_1_3 >= -1
 tip_is_joined_4_1_3: + within_3_0_3 + within_3_1_2 + within_3_1_4 - tip_4_1_3 >= 0
 within_is_joined_4_1_3: + within_3_0_3 + within_3_1_2 + within_3_1_4 - within_4_1_3
   + within_3_1_3 >= 0
 within_by_a_tip_4_1_4: - within_4_1_4 + within_3_1_4 + tip_4_1_4 >= 0
 stays_within_4_1_4: - within_3_1_4 + within_4_1_4 >= 0
 tip_is_within_4_1_4: - tip_4_1_4 + within_4_1_4 >= 0
 tip_is_new_4_1_4: - tip_4_1_4 - within_3_1_4 >= -1
 tip_is_joined_4_1_4: + within_3_0_4 + within_3_1_3 - tip_4_1_4 >= 0
 within_is_joined_4_1_4: + within_3_0_4 + within_3_1_3 - within_4_1_4 + within_3_1_4 >= 0
 one_tip_5: + tip_5_0_0 + tip_5_0_1 + tip_5_0_2 + tip_5_0_3
   + tip_5_0_4 + tip_5_1_0 + tip_5_1_1 + tip_5_1_2
   + tip_5_1_3 + tip_5_1_4 <= 1
 within_by_a_tip_5_0_0: - within_5_0_0 + within_4_0_0 + tip_5_0_0 >= 0
 stays_within_5_0_0: - within_4_0_0 + within_5_0_0 >= 0
 tip_is_within_5_0_0: - tip_5_0_0 + within_5_0_0 >= 0
 tip_is_new_5_0_0: - tip_5_0_0 - within_4_0_0 >= -1
 tip_is_joined_5_0_0: + within_4_0_1 + within_4_1_0 - tip_5_0_0 >= 0
 within_is_joined_5_0_0: + within_4_0_1 + within_4_1_0 - within_5_0_0 + within_4_0_0 >= 0
 within_by_a_tip_5_0_1: - within_5_0_1 + within_4_0_1 + tip_5_0_1 >= 0
 stays_within_5_0_1: - within_4_0_1 + within_5_0_1 >= 0
 tip_is_within_5_0_1: - tip_5_0_1 + within_5_0_1 >= 0
 tip_is_new_5_0_1: - tip_5_0_1 - within_4_0_1 >= -1
 tip_is_joined_5_0_1: + within_4_0_0 + within_4_0_2 + within_4_1_1 - tip_5_0_1 >= 0
 within_is_joined_5_0_1: + within_4_0_0 + within_4_0_2 + within_4_1_1 - within_5_0_1
   + within_4_0_1 >= 0
 within_by_a_tip_5_0_2: - within_5_0_2 + within_4_0_2 + tip_5_0_2 >= 0
 stays_within_5_0_2: - within_4_0_2 + within_5_0_2 >= 0
 tip_is_within_5_0_2: - tip_5_0_2 + within_5_0_2 >= 0
 tip_is_new_5_0_2: - tip_5_0_2 - within_4_0_2 >= -1
 tip_is_joined_5_0_2: + within_4_0_1 + within_4_0_3 + within_4_1_2 - tip_5_0_2 >= 0
 within_is_joined_5_0_2: + within_4_0_1 + within_4_0_3 + within_4_1_2 - within_5_0_2
   + within_4_0_2 >= 0
 within_by_a_tip_5_0_3: - within_5_0_3 + within_4_0_3 + tip_5_0_3 >= 0
 stays_within_5_0_3: - within_4_0_3 + within_5_0_3 >= 0
 tip_is_within_5_0_3: - tip_5_0_3 + within_5_0_3 >= 0
 tip_is_new_5_0_3: - tip_5_0_3 - within_4_0_3 >= -1
 tip_is_joined_5_0_3: + within_4_0_2 + within_4_0_4 + within_4_1_3 - tip_5_0_3 >= 0
 within_is_joined_5_0_3: + within_4_0_2 + within_4_0_4 + within_4_1_3 - within_5_0_3
   + within_4_0_3 >= 0
 within_by_a_tip_5_0_4: - within_5_0_4 + within_4_0_4 + tip_5_0_4 >= 0
 stays_within_5_0_4: - within_4_0_4 + within_5_0_4 >= 0
 tip_is_within_5_0_4: - tip_5_0_4 + within_5_0_4 >= 0
 tip_is_new_5_0_4: - tip_5_0_4 - within_4_0_4 >= -1
 tip_is_joined_5_0_4: + within_4_0_3 + within_4_1_4 - tip_5_0_4 >= 0
 within_is_joined_5_0_4: + within_4_0_3 + within_4_1_4 - within_5_0_4 + within_4_0_4 >= 0
 within_by_a_tip_5_1_0: - within_5_1_0 + within_4_1_0 + tip_5_1_0 >= 0
 stays_within_5_1_0: - within_4_1_0 + within_5_1_0 >= 0
 tip_is_within_5_1_0: - tip_5_1_0 + within_5_1_0 >= 0
 tip_is_new_5_1_0: - tip_5_1_0 - within_4_1_0 >= -1
 tip_is_joined_5_1_0: + within_4_0_0 + within_4_1_1 - tip_5_1_0 >= 0
 within_is_joined_5_1_0: + within_4_0_0 + within_4_1_1 - within_5_1_0 + within_4_1_0 >= 0
 within_by_a_tip_5_1_1: - within_5_1_1 + within_4_1_1 + tip_5_1_1 >= 0
 stays_within_5_1_1: - within_4_1_1 + within_5_1_1 >= 0
 tip_is_within_5_1_1: - tip_5_1_1 + within_5_1_1 >= 0
 tip_is_new_5_1_1: - tip_5_1_1 - within_4_1_1 >= -1
 tip_is_joined_5_1_1: + within_4_0_1 + within_4_1_0 + within_4_1_2 - tip_5_1_1 >= 0
 within_is_joined_5_1_1: + within_4_0_1 + within_4_1_0 + within_4_1_2 - within_5_1_1
   + within_4_1_1 >= 0
 within_by_a_tip_5_1_2: - within_5_1_2 + within_4_1_2 + tip_5_1_2 >= 0
 stays_within_5_1_2: - within_4_1_2 + within_5_1_2 >= 0
 tip_is_within_5_1_2: - tip_5_1_2 + within_5_1_2 >= 0
 tip_is_new_5_1_2: - tip_5_1_2 - within_4_1_2 >= -1
 tip_is_joined_5_1_2: + within_4_0_2 + within_4_1_1 + within_4_1_3 - tip_5_1_2 >= 0
 within_is_joined_5_1_2: + within_4_0_2 + within_4_1_1 + within_4_1_3 - within_5_1_2
   + within_4_1_2 >= 0
 within_by_a_tip_5_1_3: - within_5_1_3 + within_4_1_3 + tip_5_1_3 >= 0
 stays_within_5_1_3: - within_4_1_3 + within_5_1_3 >= 0
 tip_is_within_5_1_3: - tip_5_1_3 + within_5_1_3 >= 0
 tip_is_new_5_1_3: - tip_5_1_3 - within_4_1_3 >= -1
 tip_is_joined_5_1_3: + within_4_0_3 + within_4_1_2 + within_4_1_4 - tip_5_1_3 >= 0
 within_is_joined_5_1_3: + within_4_0_3 + within_4_1_2 + within_4_1_4 - within_5_1_3
   + within_4_1_3 >= 0
 within_by_a_tip_5_1_4: - within_5_1_4 + within_4_1_4 + tip_5_1_4 >= 0
 stays_within_5_1_4: - within_4_1_4 + within_5_1_4 >= 0
 tip_is_within_5_1_4: - tip_5_1_4 + within_5_1_4 >= 0
 tip_is_new_5_1_4: - tip_5_1_4 - within_4_1_4 >= -1
 tip_is_joined_5_1_4: + within_4_0_4 + within_4_1_3 - tip_5_1_4 >= 0
 within_is_joined_5_1_4: + within_4_0_4 + within_4_1_3 - within_5_1_4 + within_4_1_4 >= 0
 one_tip_6: + tip_6_0_0 + tip_6_0_1 + tip_6_0_2 + tip_6_0_3
   + tip_6_0_4 + tip_6_1_0 + tip_6_1_1 + tip_6_1_2
   + tip_6_1_3 + tip_6_1_4 <= 1
 within_by_a_tip_6_0_0: - within_6_0_0 + within_5_0_0 + tip_6_0_0 >= 0
 stays_within_6_0_0: - within_5_0_0 + within_6_0_0 >= 0
 tip_is_within_6_0_0: - tip_6_0_0 + within_6_0_0 >= 0
 tip_is_new_6_0_0: - tip_6_0_0 - within_5_0_0 >= -1
 tip_is_joined_6_0_0: + within_5_0_1 + within_5_1_0 - tip_6_0_0 >= 0
 within_is_joined_6_0_0: + within_5_0_1 + within_5_1_0 - within_6_0_0 + within_5_0_0 >= 0
 within_by_a_tip_6_0_1: - within_6_0_1 + within_5_0_1 + tip_6_0_1 >= 0
 stays_within_6_0_1: - within_5_0_1 + within_6_0_1 >= 0
 tip_is_within_6_0_1: - tip_6_0_1 + within_6_0_1 >= 0
 tip_is_new_6_0_1: - tip_6_0_1 - within_5_0_1 >= -1
 tip_is_joined_6_0_1: + within_5_0_0 + within_5_0_2 + within_5_1_1 - tip_6_0_1 >= 0
 within_is_joined_6_0_1: + within_5_0_0 + within_5_0_2 + within_5_1_1 - within_6_0_1
   + within_5_0_1 >= 0
 within_by_a_tip_6_0_2: - within_6_0_2 + within_5_0_2 + tip_6_0_2 >= 0
 stays_within_6_0_2: - within_5_0_2 + within_6_0_2 >= 0
 tip_is_within_6_0_2: - tip_6_0_2 + within_6_0_2 >= 0
 tip_is_new_6_0_2: - tip_6_0_2 - within_5_0_2 >= -1
 tip_is_joined_6_0_2: + within_5_0_1 + within_5_0_3 + within_5_1_2 - tip_6_0_2 >= 0
 within_is_joined_6_0_2: + within_5_0_1 + within_5_0_3 + within_5_1_2 - within_6_0_2
   + within_5_0_2 >= 0
 within_by_a_tip_6_0_3: - within_6_0_3 + within_5_0_3 + tip_6_0_3 >= 0
 stays_within_6_0_3: - within_5_0_3 + within_6_0_3 >= 0
 tip_is_within_6_0_3: - tip_6_0_3 + within_6_0_3 >= 0
 tip_is_new_6_0_3: - tip_6_0_3 - within_5_0_3 >= -1
 tip_is_joined_6_0_3: + within_5_0_2 + within_5_0_4 + within_5_1_3 - tip_6_0_3 >= 0
 within_is_joined_6_0_3: + within_5_0_2 + within_5_0_4 + within_5_1_3 - within_6_0_3
   + within_5_0_3 >= 0
 within_by_a_tip_6_0_4: - within_6_0_4 + within_5_0_4 + tip_6_0_4 >= 0
 stays_within_6_0_4: - within_5_0_4 + within_6_0_4 >= 0
 tip_is_within_6_0_4: - tip_6_0_4 + within_6_0_4 >= 0
 tip_is_new_6_0_4: - tip_6_0_4 - within_5_0_4 >= -1
 tip_is_joined_6_0_4: + within_5_0_3 + within_5_1_4 - tip_6_0_4 >= 0
 within_is_joined_6_0_4: + within_5_0_3 + within_5_1_4 - within_6_0_4 + within_5_0_4 >= 0
 within_by_a_tip_6_1_0: - within_6_1_0 + within_5_1_0 + tip_6_1_0 >= 0
 stays_within_6_1_0: - within_5_1_0 + within_6_1_0 >= 0
 tip_is_within_6_1_0: - tip_6_1_0 + within_6_1_0 >= 0
 tip_is_new_6_1_0: - tip_6_1_0 - within_5_1_0 >= -1
 tip_is_joined_6_1_0: + within_5_0_0 + within_5_1_1 - tip_6_1_0 >= 0
 within_is_joined_6_1_0: + within_5_0_0 + within_5_1_1 - within_6_1_0 + within_5_1_0 >= 0
 within_by_a_tip_6_1_1: - within_6_1_1 + within_5_1_1 + tip_6_1_1 >= 0
 stays_within_6_1_1: - within_5_1_1 + within_6_1_1 >= 0
 tip_is_within_6_1_1: - tip_6_1_1 + within_6_1_1 >= 0
 tip_is_new_6_1_1: - tip_6_1_1 - within_5_1_1 >= -1
 tip_is_joined_6_1_1: + within_5_0_1 + within_5_1_0 + within_5_1_2 - tip_6_1_1 >= 0
 within_is_joined_6_1_1: + within_5_0_1 + within_5_1_0 + within_5_1_2 - within_6_1_1
   + within_5_1_1 >= 0
 within_by_a_tip_6_1_2: - within_6_1_2 + within_5_1_2 + tip_6_1_2 >= 0
 stays_within_6_1_2: - within_5_1_2 + within_6_1_2 >= 0
 tip_is_within_6_1_2: - tip_6_1_2 + within_6_1_2 >= 0
 tip_is_new_6_1_2: - tip_6_1_2 - within_5_1_2 >= -1
 tip_is_joined_6_1_2: + within_5_0_2 + within_5_1_1 + within_5_1_3 - tip_6_1_2 >= 0
 within_is_joined_6_1_2: + within_5_0_2 + within_5_1_1 + within_5_1_3 - within_6_1_2
   + within_5_1_2 >= 0
 within_by_a_tip_6_1_3: - within_6_1_3 + within_5_1_3 + tip_6_1_3 >= 0
 stays_within_6_1_3: - within_5_1_3 + within_6_1_3 >= 0
 tip_is_within_6_1_3: - tip_6_1_3 + within_6_1_3 >= 0
 tip_is_new_6_1_3: - tip_6_1_3 - within_5_1_3 >= -1
 tip_is_joined_6_1_3: + within_5_0_3 + within_5_1_2 + within_5_1_4 - tip_6_1_3 >= 0
 within_is_joined_6_1_3: + within_5_0_3 + within_5_1_2 + within_5_1_4 - within_6_1_3
   + within_5_1_3 >= 0
 within_by_a_tip_6_1_4: - within_6_1_4 + within_5_1_4 + tip_6_1_4 >= 0
 stays_within_6_1_4: - within_5_1_4 + within_6_1_4 >= 0
 tip_is_within_6_1_4: - tip_6_1_4 + within_6_1_4 >= 0
 tip_is_new_6_1_4: - tip_6_1_4 - within_5_1_4 >= -1
 tip_is_joined_6_1_4: + within_5_0_4 + within_5_1_3 - tip_6_1_4 >= 0
 within_is_joined_6_1_4: + within_5_0_4 + within_5_1_3 - within_6_1_4 + within_5_1_4 >= 0
 one_tip_7: + tip_7_0_0 + tip_7_0_1 + tip_7_0_2 + tip_7_0_3
   + tip_7_0_4 + tip_7_1_0 + tip_7_1_1 + tip_7_1_2
   + tip_7_1_3 + tip_7_1_4 <= 1
 within_by_a_tip_7_0_0: - within_7_0_0 + within_6_0_0 + tip_7_0_0 >= 0
 stays_within_7_0_0: - within_6_0_0 + within_7_0_0 >= 0
 tip_is_within_7_0_0: - tip_7_0_0 + within_7_0_0 >= 0
 tip_is_new_7_0_0: - tip_7_0_0 - within_6_0_0 >= -1
 tip_is_joined_7_0_0: + within_6_0_1 + within_6_1_0 - tip_7_0_0 >= 0
 within_is_joined_7_0_0: + within_6_0_1 + within_6_1_0 - within_7_0_0 + within_6_0_0 >= 0
 within_by_a_tip_7_0_1: - within_7_0_1 + within_6_0_1 + tip_7_0_1 >= 0
 stays_within_7_0_1: - within_6_0_1 + within_7_0_1 >= 0
 tip_is_within_7_0_1: - tip_7_0_1 + within_7_0_1 >= 0
 tip_is_new_7_0_1: - tip_7_0_1 - within_6_0_1 >= -1
 tip_is_joined_7_0_1: + within_6_0_0 + within_6_0_2 + within_6_1_1 - tip_7_0_1 >= 0
 within_is_joined_7_0_1: + within_6_0_0 + within_6_0_2 + within_6_1_1 - within_7_0_1
   + within_6_0_1 >= 0
 within_by_a_tip_7_0_2: - within_7_0_2 + within_6_0_2 + tip_7_0_2 >= 0
 stays_within_7_0_2: - within_6_0_2 + within_7_0_2 >= 0
 tip_is_within_7_0_2: - tip_7_0_2 + within_7_0_2 >= 0
 tip_is_new_7_0_2: - tip_7_0_2 - within_6_0_2 >= -1
 tip_is_joined_7_0_2: + within_6_0_1 + within_6_0_3 + within_6_1_2 - tip_7_0_2 >= 0
 within_is_joined_7_0_2: + within_6_0_1 + within_6_0_3 + within_6_1_2 - within_7_0_2
   + within_6_0_2 >= 0
 within_by_a_tip_7_0_3: - within_7_0_3 + within_6_0_3 + tip_7_0_3 >= 0
 stays_within_7_0_3: - within_6_0_3 + within_7_0_3 >= 0
 tip_is_within_7_0_3: - tip_7_0_3 + within_7_0_3 >= 0
 tip_is_new_7_0_3: - tip_7_0_3 - within_6_0_3 >= -1
 tip_is_joined_7_0_3: + within_6_0_2 + within_6_0_4 + within_6_1_3 - tip_7_0_3 >= 0
 within_is_joined_7_0_3: + within_6_0_2 + within_6_0_4 + within_6_1_3 - within_7_0_3
   + within_6_0_3 >= 0
 within_by_a_tip_7_0_4: - within_7_0_4 + within_6_0_4 + tip_7_0_4 >= 0
 stays_within_7_0_4: - within_6_0_4 + within_7_0_4 >= 0
 tip_is_within_7_0_4: - tip_7_0_4 + within_7_0_4 >= 0
 tip_is_new_7_0_4: - tip_7_0_4 - within_6_0_4 >= -1
 tip_is_joined_7_0_4: + within_6_0_3 + within_6_1_4 - tip_7_0_4 >= 0
 within_is_joined_7_0_4: + within_6_0_3 + within_6_1_4 - within_7_0_4 + within_6_0_4 >= 0
 within_by_a_tip_7_1_0: - within_7_1_0 + within_6_1_0 + tip_7_1_0 >= 0
 stays_within_7_1_0: - within_6_1_0 + within_7_1_0 >= 0
 tip_is_within_7_1_0: - tip_7_1_0 + within_7_1_0 >= 0
 tip_is_new_7_1_0: - tip_7_1_0 - within_6_1_0 >= -1
 tip_is_joined_7_1_0: + within_6_0_0 + within_6_1_1 - tip_7_1_0 >= 0
 within_is_joined_7_1_0: + within_6_0_0 + within_6_1_1 - within_7_1_0 + within_6_1_0 >= 0
 within_by_a_tip_7_1_1: - within_7_1_1 + within_6_1_1 + tip_7_1_1 >= 0
 stays_within_7_1_1: - within_6_1_1 + within_7_1_1 >= 0
 tip_is_within_7_1_1: - tip_7_1_1 + within_7_1_1 >= 0
 tip_is_new_7_1_1: - tip_7_1_1 - within_6_1_1 >= -1
 tip_is_joined_7_1_1: + within_6_0_1 + within_6_1_0 + within_6_1_2 - tip_7_1_1 >= 0
 within_is_joined_7_1_1: + within_6_0_1 + within_6_1_0 + within_6_1_2 - within_7_1_1
   + within_6_1_1 >= 0
 within_by_a_tip_7_1_2: - within_7_1_2 + within_6_1_2 + tip_7_1_2 >= 0
 stays_within_7_1_2: - within_6_1_2 + within_7_1_2 >= 0
 tip_is_within_7_1_2: - tip_7_1_2 + within_7_1_2 >= 0
 tip_is_new_7_1_2: - tip_7_1_2 - within_6_1_2 >= -1
 tip_is_joined_7_1_2: + within_6_0_2 + within_6_1_1 + within_6_1_3 - tip_7_1_2 >= 0
 within_is_joined_7_1_2: + within_6_0_2 + within_6_1_1 + within_6_1_3 - within_7_1_2
   + within_6_1_2 >= 0
 within_by_a_tip_7_1_3: - within_7_1_3 + within_6_1_3 + tip_7_1_3 >= 0
 stays_within_7_1_3: - within_6_1_3 + within_7_1_3 >= 0
 tip_is_within_7_1_3: - tip_7_1_3 + within_7_1_3 >= 0
 tip_is_new_7_1_3: - tip_7_1_3 - within_6_1_3 >= -1
 tip_is_joined_7_1_3: + within_6_0_3 + within_6_1_2 + within_6_1_4 - tip_7_1_3 >= 0
 within_is_joined_7_1_3: + within_6_0_3 + within_6_1_2 + within_6_1_4 - within_7_1_3
   + within_6_1_3 >= 0
 within_by_a_tip_7_1_4: - within_7_1_4 + within_6_1_4 + tip_7_1_4 >= 0
 stays_within_7_1_4: - within_6_1_4 + within_7_1_4 >= 0
 tip_is_within_7_1_4: - tip_7_1_4 + within_7_1_4 >= 0
 tip_is_new_7_1_4: - tip_7_1_4 - within_6_1_4 >= -1
 tip_is_joined_7_1_4: + within_6_0_4 + within_6_1_3 - tip_7_1_4 >= 0
 within_is_joined_7_1_4: + within_6_0_4 + within_6_1_3 - within_7_1_4 + within_6_1_4 >= 0
 one_tip_8: + tip_8_0_0 + tip_8_0_1 + tip_8_0_2 + tip_8_0_3
   + tip_8_0_4 + tip_8_1_0 + tip_8_1_1 + tip_8_1_2
   + tip_8_1_3 + tip_8_1_4 <= 1
 within_by_a_tip_8_0_0: - within_8_0_0 + within_7_0_0 + tip_8_0_0 >= 0
 stays_within_8_0_0: - within_7_0_0 + within_8_0_0 >= 0
 tip_is_within_8_0_0: - tip_8_0_0 + within_8_0_0 >= 0
 tip_is_new_8_0_0: - tip_8_0_0 - within_7_0_0 >= -1
 tip_is_joined_8_0_0: + within_7_0_1 + within_7_1_0 - tip_8_0_0 >= 0
 within_is_joined_8_0_0: + within_7_0_1 + within_7_1_0 - within_8_0_0 + within_7_0_0 >= 0
 within_by_a_tip_8_0_1: - within_8_0_1 + within_7_0_1 + tip_8_0_1 >= 0
 stays_within_8_0_1: - within_7_0_1 + within_8_0_1 >= 0
 tip_is_within_8_0_1: - tip_8_0_1 + within_8_0_1 >= 0
 tip_is_new_8_0_1: - tip_8_0_1 - within_7_0_1 >= -1
 tip_is_joined_8_0_1: + within_7_0_0 + within_7_0_2 + within_7_1_1 - tip_8_0_1 >= 0
 within_is_joined_8_0_1: + within_7_0_0 + within_7_0_2 + within_7_1_1 - within_8_0_1
   + within_7_0_1 >= 0
 within_by_a_tip_8_0_2: - within_8_0_2 + within_7_0_2 + tip_8_0_2 >= 0
 stays_within_8_0_2: - within_7_0_2 + within_8_0_2 >= 0
 tip_is_within_8_0_2: - tip_8_0_2 + within_8_0_2 >= 0
 tip_is_new_8_0_2: - tip_8_0_2 - within_7_0_2 >= -1
 tip_is_joined_8_0_2: + within_7_0_1 + within_7_0_3 + within_7_1_2 - tip_8_0_2 >= 0
 within_is_joined_8_0_2: + within_7_0_1 + within_7_0_3 + within_7_1_2 - within_8_0_2
   + within_7_0_2 >= 0
 within_by_a_tip_8_0_3: - within_8_0_3 + within_7_0_3 + tip_8_0_3 >= 0
 stays_within_8_0_3: - within_7_0_3 + within_8_0_3 >= 0
 tip_is_within_8_0_3: - tip_8_0_3 + within_8_0_3 >= 0
 tip_is_new_8_0_3: - tip_8_0_3 - within_7_0_3 >= -1
 tip_is_joined_8_0_3: + within_7_0_2 + within_7_0_4 + within_7_1_3 - tip_8_0_3 >= 0
 within_is_joined_8_0_3: + within_7_0_2 + within_7_0_4 + within_7_1_3 - within_8_0_3
   + within_7_0_3 >= 0
 within_by_a_tip_8_0_4: - within_8_0_4 + within_7_0_4 + tip_8_0_4 >= 0
 stays_within_8_0_4: - within_7_0_4 + within_8_0_4 >= 0
 tip_is_within_8_0_4: - tip_8_0_4 + within_8_0_4 >= 0
 tip_is_new_8_0_4: - tip_8_0_4 - within_7_0_4 >= -1
 tip_is_joined_8_0_4: + within_7_0_3 + within_7_1_4 - tip_8_0_4 >= 0
 within_is_joined_8_0_4: + within_7_0_3 + within_7_1_4 - within_8_0_4 + within_7_0_4 >= 0
 within_by_a_tip_8_1_0: - within_8_1_0 + within_7_1_0 + tip_8_1_0 >= 0
 stays_within_8_1_0: - within_7_1_0 + within_8_1_0 >= 0
 tip_is_within_8_1_0: - tip_8_1_0 + within_8_1_0 >= 0
 tip_is_new_8_1_0: - tip_8_1_0 - within_7_1_0 >= -1
 tip_is_joined_8_1_0: + within_7_0_0 + within_7_1_1 - tip_8_1_0 >= 0
 within_is_joined_8_1_0: + within_7_0_0 + within_7_1_1 - within_8_1_0 + within_7_1_0 >= 0
 within_by_a_tip_8_1_1: - within_8_1_1 + within_7_1_1 + tip_8_1_1 >= 0
 stays_within_8_1_1: - within_7_1_1 + within_8_1_1 >= 0
 tip_is_within_8_1_1: - tip_8_1_1 + within_8_1_1 >= 0
 tip_is_new_8_1_1: - tip_8_1_1 - within_7_1_1 >= -1
 tip_is_joined_8_1_1: + within_7_0_1 + within_7_1_0 + within_7_1_2 - tip_8_1_1 >= 0
 within_is_joined_8_1_1: + within_7_0_1 + within_7_1_0 + within_7_1_2 - within_8_1_1
   + within_7_1_1 >= 0
 within_by_a_tip_8_1_2: - within_8_1_2 + within_7_1_2 + tip_8_1_2 >= 0
 stays_within_8_1_2: - within_7_1_2 + within_8_1_2 >= 0
 tip_is_within_8_1_2: - tip_8_1_2 + within_8_1_2 >= 0
 tip_is_new_8_1_2: - tip_8_1_2 - within_7_1_2 >= -1
 tip_is_joined_8_1_2: + within_7_0_2 + within_7_1_1 + within_7_1_3 - tip_8_1_2 >= 0
 within_is_joined_8_1_2: + within_7_0_2 + within_7_1_1 + within_7_1_3 - within_8_1_2
   + within_7_1_2 >= 0
 within_by_a_tip_8_1_3: - within_8_1_3 + within_7_1_3 + tip_8_1_3 >= 0
 stays_within_8_1_3: - within_7_1_3 + within_8_1_3 >= 0
 tip_is_within_8_1_3: - tip_8_1_3 + within_8_1_3 >= 0
 tip_is_new_8_1_3: - tip_8_1_3 - within_7_1_3 >= -1
 tip_is_joined_8_1_3: + within_7_0_3 + within_7_1_2 + within_7_1_4 - tip_8_1_3 >= 0
 within_is_joined_8_1_3: + within_7_0_3 + within_7_1_2 + within_7_1_4 - within_8_1_3
   + within_7_1_3 >= 0
 within_by_a_tip_8_1_4: - within_8_1_4 + within_7_1_4 + tip_8_1_4 >= 0
 stays_within_8_1_4: - within_7_1_4 + within_8_1_4 >= 0
 tip_is_within_8_1_4: - tip_8_1_4 + within_8_1_4 >= 0
 tip_is_new_8_1_4: - tip_8_1_4 - within_7_1_4 >= -1
 tip_is_joined_8_1_4: + within_7_0_4 + within_7_1_3 - tip_8_1_4 >= 0
 within_is_joined_8_1_4: + within_7_0_4 + within_7_1_3 - within_8_1_4 + within_7_1_4 >= 0
 one_tip_9: + tip_9_0_0 + tip_9_0_1 + tip_9_0_2 + tip_9_0_3
   + tip_9_0_4 + tip_9_1_0 + tip_9_1_1 + tip_9_1_2
   + tip_9_1_3 + tip_9_1_4 <= 1
 within_by_a_tip_9_0_0: - within_9_0_0 + within_8_0_0 + tip_9_0_0 >= 0
 stays_within_9_0_0: - within_8_0_0 + within_9_0_0 >= 0
 tip_is_within_9_0_0: - tip_9_0_0 + within_9_0_0 >= 0
 tip_is_new_9_0_0: - tip_9_0_0 - within_8_0_0 >= -1
 tip_is_joined_9_0_0: + within_8_0_1 + within_8_1_0 - tip_9_0_0 >= 0
 within_is_joined_9_0_0: + within_8_0_1 + within_8_1_0 - within_9_0_0 + within_8_0_0 >= 0
 within_by_a_tip_9_0_1: - within_9_0_1 + within_8_0_1 + tip_9_0_1 >= 0
 stays_within_9_0_1: - within_8_0_1 + within_9_0_1 >= 0
 tip_is_within_9_0_1: - tip_9_0_1 + within_9_0_1 >= 0
 tip_is_new_9_0_1: - tip_9_0_1 - within_8_0_1 >= -1
 tip_is_joined_9_0_1: + within_8_0_0 + within_8_0_2 + within_8_1_1 - tip_9_0_1 >= 0
 within_is_joined_9_0_1: + within_8_0_0 + within_8_0_2 + within_8_1_1 - within_9_0_1
   + within_8_0_1 >= 0
 within_by_a_tip_9_0_2: - within_9_0_2 + within_8_0_2 + tip_9_0_2 >= 0
 stays_within_9_0_2: - within_8_0_2 + within_9_0_2 >= 0
 tip_is_within_9_0_2: - tip_9_0_2 + within_9_0_2 >= 0
 tip_is_new_9_0_2: - tip_9_0_2 - within_8_0_2 >= -1
 tip_is_joined_9_0_2: + within_8_0_1 + within_8_0_3 + within_8_1_2 - tip_9_0_2 >= 0
 within_is_joined_9_0_2: + within_8_0_1 + within_8_0_3 + within_8_1_2 - within_9_0_2
   + within_8_0_2 >= 0
 within_by_a_tip_9_0_3: - within_9_0_3 + within_8_0_3 + tip_9_0_3 >= 0
 stays_within_9_0_3: - within_8_0_3 + within_9_0_3 >= 0
 tip_is_within_9_0_3: - tip_9_0_3 + within_9_0_3 >= 0
 tip_is_new_9_0_3: - tip_9_0_3 - within_8_0_3 >= -1
 tip_is_joined_9_0_3: + within_8_0_2 + within_8_0_4 + within_8_1_3 - tip_9_0_3 >= 0
 within_is_joined_9_0_3: + within_8_0_2 + within_8_0_4 + within_8_1_3 - within_9_0_3
   + within_8_0_3 >= 0
 within_by_a_tip_9_0_4: - within_9_0_4 + within_8_0_4 + tip_9_0_4 >= 0
 stays_within_9_0_4: - within_8_0_4 + within_9_0_4 >= 0
 tip_is_within_9_0_4: - tip_9_0_4 + within_9_0_4 >= 0
 tip_is_new_9_0_4: - tip_9_0_4 - within_8_0_4 >= -1
 tip_is_joined_9_0_4: + within_8_0_3 + within_8_1_4 - tip_9_0_4 >= 0
 within_is_joined_9_0_4: + within_8_0_3 + within_8_1_4 - within_9_0_4 + within_8_0_4 >= 0
 within_by_a_tip_9_1_0: - within_9_1_0 + within_8_1_0 + tip_9_1_0 >= 0
 stays_within_9_1_0: - within_8_1_0 + within_9_1_0 >= 0
 tip_is_within_9_1_0: - tip_9_1_0 + within_9_1_0 >= 0
 tip_is_new_9_1_0: - tip_9_1_0 - within_8_1_0 >= -1
 tip_is_joined_9_1_0: + within_8_0_0 + within_8_1_1 - tip_9_1_0 >= 0
 within_is_joined_9_1_0: + within_8_0_0 + within_8_1_1 - within_9_1_0 + within_8_1_0 >= 0
 within_by_a_tip_9_1_1: - within_9_1_1 + within_8_1_1 + tip_9_1_1 >= 0
 stays_within_9_1_1: - within_8_1_1 + within_9_1_1 >= 0
 tip_is_within_9_1_1: - tip_9_1_1 + within_9_1_1 >= 0
 tip_is_new_9_1_1: - tip_9_1_1 - within_8_1_1 >= -1
 tip_is_joined_9_1_1: + within_8_0_1 + within_8_1_0 + within_8_1_2 - tip_9_1_1 >= 0
 within_is_joined_9_1_1: + within_8_0_1 + within_8_1_0 + within_8_1_2 - within_9_1_1
   + within_8_1_1 >= 0
 within_by_a_tip_9_1_2: - within_9_1_2 + within_8_1_2 + tip_9_1_2 >= 0
 stays_within_9_1_2: - within_8_1_2 + within_9_1_2 >= 0
 tip_is_within_9_1_2: - tip_9_1_2 + within_9_1_2 >= 0
 tip_is_new_9_1_2: - tip_9_1_2 - within_8_1_2 >= -1
 tip_is_joined_9_1_2: + within_8_0_2 + within_8_1_1 + within_8_1_3 - tip_9_1_2 >= 0
 within_is_joined_9_1_2: + within_8_0_2 + within_8_1_1 + within_8_1_3 - within_9_1_2
   + within_8_1_2 >= 0
 within_by_a_tip_9_1_3: - within_9_1_3 + within_8_1_3 + tip_9_1_3 >= 0
 stays_within_9_1_3: - within_8_1_3 + within_9_1_3 >= 0
 tip_is_within_9_1_3: - tip_9_1_3 + within_9_1_3 >= 0
 tip_is_new_9_1_3: - tip_9_1_3 - within_8_1_3 >= -1
 tip_is_joined_9_1_3: + within_8_0_3 + within_8_1_2 + within_8_1_4 - tip_9_1_3 >= 0
 within_is_joined_9_1_3: + within_8_0_3 + within_8_1_2 + within_8_1_4 - within_9_1_3
   + within_8_1_3 >= 0
 within_by_a_tip_9_1_4: - within_9_1_4 + within_8_1_4 + tip_9_1_4 >= 0
 stays_within_9_1_4: - within_8_1_4 + within_9_1_4 >= 0
 tip_is_within_9_1_4: - tip_9_1_4 + within_9_1_4 >= 0
 tip_is_new_9_1_4: - tip_9_1_4 - within_8_1_4 >= -1
 tip_is_joined_9_1_4: + within_8_0_4 + within_8_1_3 - tip_9_1_4 >= 0
 within_is_joined_9_1_4: + within_8_0_4 + within_8_1_3 - within_9_1_4 + within_8_1_4 >= 0
 site_is_reached_1_0_0_0: - at_1_0_0 + paved_1_1 + at_0_0_0 >= 0
 site_is_reached_1_0_0_1: - at_1_0_1 + paved_1_1 + at_0_0_1 >= 0
 site_is_reached_1_0_0_2: - at_1_0_2 + paved_1_1 + at_0_0_2 >= 0
 site_is_reached_1_0_0_3: - at_1_0_3 + paved_1_1 + at_0_0_3 >= 0
 site_is_reached_1_0_0_4: - at_1_0_4 + paved_1_1 + at_0_0_4 >= 0
 site_is_reached_1_0_1_0: - at_1_1_0 + paved_1_1 + at_0_1_0 >= 0
 site_is_reached_1_0_1_1: - at_1_1_1 + paved_1_1 + at_0_1_1 >= 0
 site_is_reached_1_0_1_2: - at_1_1_2 + paved_1_1 + at_0_1_2 >= 0
 site_is_reached_1_0_1_3: - at_1_1_3 + paved_1_1 + at_0_1_3 >= 0
 site_is_reached_1_0_1_4: - at_1_1_4 + paved_1_1 + at_0_1_4 >= 0
 site_is_reached_1_1_0_0: - at_1_0_0 + paved_1_2 + within_1_0_0 >= 0
 site_is_reached_1_1_0_1: - at_1_0_1 + paved_1_2 + within_1_0_1 >= 0
 site_is_reached_1_1_0_2: - at_1_0_2 + paved_1_2 + within_1_0_2 >= 0
 site_is_reached_1_1_0_3: - at_1_0_3 + paved_1_2 + within_1_0_3 >= 0
 site_is_reached_1_1_0_4: - at_1_0_4 + paved_1_2 + within_1_0_4 >= 0
 site_is_reached_1_1_1_0: - at_1_1_0 + paved_1_2 + within_1_1_0 >= 0
 site_is_reached_1_1_1_1: - at_1_1_1 + paved_1_2 + within_1_1_1 >= 0
 site_is_reached_1_1_1_2: - at_1_1_2 + paved_1_2 + within_1_1_2 >= 0
 site_is_reached_1_1_1_3: - at_1_1_3 + paved_1_2 + within_1_1_3 >= 0
 site_is_reached_1_1_1_4: - at_1_1_4 + paved_1_2 + within_1_1_4 >= 0
 site_is_reached_1_2_0_0: - at_1_0_0 + paved_1_3 + within_2_0_0 >= 0
 site_is_reached_1_2_0_1: - at_1_0_1 + paved_1_3 + within_2_0_1 >= 0
 site_is_reached_1_2_0_2: - at_1_0_2 + paved_1_3 + within_2_0_2 >= 0
 site_is_reached_1_2_0_3: - at_1_0_3 + paved_1_3 + within_2_0_3 >= 0
 site_is_reached_1_2_0_4: - at_1_0_4 + paved_1_3 + within_2_0_4 >= 0
 site_is_reached_1_2_1_0: - at_1_1_0 + paved_1_3 + within_2_1_0 >= 0
 site_is_reached_1_2_1_1: - at_1_1_1 + paved_1_3 + within_2_1_1 >= 0
 site_is_reached_1_2_1_2: - at_1_1_2 + paved_1_3 + within_2_1_2 >= 0
 site_is_reached_1_2_1_3: - at_1_1_3 + paved_1_3 + within_2_1_3 >= 0
 site_is_reached_1_2_1_4: - at_1_1_4 + paved_1_3 + within_2_1_4 >= 0
 site_is_reached_1_3_0_0: - at_1_0_0 + paved_1_4 + within_3_0_0 >= 0
 site_is_reached_1_3_0_1: - at_1_0_1 + paved_1_4 + within_3_0_1 >= 0
 site_is_reached_1_3_0_2: - at_1_0_2 + paved_1_4 + within_3_0_2 >= 0
 site_is_reached_1_3_0_3: - at_1_0_3 + paved_1_4 + within_3_0_3 >= 0
 site_is_reached_1_3_0_4: - at_1_0_4 + paved_1_4 + within_3_0_4 >= 0
 site_is_reached_1_3_1_0: - at_1_1_0 + paved_1_4 + within_3_1_0 >= 0
 site_is_reached_1_3_1_1: - at_1_1_1 + paved_1_4 + within_3_1_1 >= 0
 site_is_reached_1_3_1_2: - at_1_1_2 + paved_1_4 + within_3_1_2 >= 0
 site_is_reached_1_3_1_3: - at_1_1_3 + paved_1_4 + within_3_1_3 >= 0
 site_is_reached_1_3_1_4: - at_1_1_4 + paved_1_4 + within_3_1_4 >= 0
 site_is_reached_1_4_0_0: - at_1_0_0 + paved_1_5 + within_4_0_0 >= 0
 site_is_reached_1_4_0_1: - at_1_0_1 + paved_1_5 + within_4_0_1 >= 0
 site_is_reached_1_4_0_2: - at_1_0_2 + paved_1_5 + within_4_0_2 >= 0
 site_is_reached_1_4_0_3: - at_1_0_3 + paved_1_5 + within_4_0_3 >= 0
 site_is_reached_1_4_0_4: - at_1_0_4 + paved_1_5 + within_4_0_4 >= 0
 site_is_reached_1_4_1_0: - at_1_1_0 + paved_1_5 + within_4_1_0 >= 0
 site_is_reached_1_4_1_1: - at_1_1_1 + paved_1_5 + within_4_1_1 >= 0
 site_is_reached_1_4_1_2: - at_1_1_2 + paved_1_5 + within_4_1_2 >= 0
 site_is_reached_1_4_1_3: - at_1_1_3 + paved_1_5 + within_4_1_3 >= 0
 site_is_reached_1_4_1_4: - at_1_1_4 + paved_1_5 + within_4_1_4 >= 0
 site_is_reached_1_5_0_0: - at_1_0_0 + paved_1_6 + within_5_0_0 >= 0
 site_is_reached_1_5_0_1: - at_1_0_1 + paved_1_6 + within_5_0_1 >= 0
 site_is_reached_1_5_0_2: - at_1_0_2 + paved_1_6 + within_5_0_2 >= 0
 site_is_reached_1_5_0_3: - at_1_0_3 + paved_1_6 + within_5_0_3 >= 0
 site_is_reached_1_5_0_4: - at_1_0_4 + paved_1_6 + within_5_0_4 >= 0
 site_is_reached_1_5_1_0: - at_1_1_0 + paved_1_6 + within_5_1_0 >= 0
 site_is_reached_1_5_1_1: - at_1_1_1 + paved_1_6 + within_5_1_1 >= 0
 site_is_reached_1_5_1_2: - at_1_1_2 + paved_1_6 + within_5_1_2 >= 0
 site_is_reached_1_5_1_3: - at_1_1_3 + paved_1_6 + within_5_1_3 >= 0
 site_is_reached_1_5_1_4: - at_1_1_4 + paved_1_6 + within_5_1_4 >= 0
 site_is_reached_1_6_0_0: - at_1_0_0 + paved_1_7 + within_6_0_0 >= 0
 site_is_reached_1_6_0_1: - at_1_0_1 + paved_1_7 + within_6_0_1 >= 0
 site_is_reached_1_6_0_2: - at_1_0_2 + paved_1_7 + within_6_0_2 >= 0
 site_is_reached_1_6_0_3: - at_1_0_3 + paved_1_7 + within_6_0_3 >= 0
 site_is_reached_1_6_0_4: - at_1_0_4 + paved_1_7 + within_6_0_4 >= 0
 site_is_reached_1_6_1_0: - at_1_1_0 + paved_1_7 + within_6_1_0 >= 0
 site_is_reached_1_6_1_1: - at_1_1_1 + paved_1_7 + within_6_1_1 >= 0
 site_is_reached_1_6_1_2: - at_1_1_2 + paved_1_7 + within_6_1_2 >= 0
 site_is_reached_1_6_1_3: - at_1_1_3 + paved_1_7 + within_6_1_3 >= 0
 site_is_reached_1_6_1_4: - at_1_1_4 + paved_1_7 + within_6_1_4 >= 0
 site_is_reached_1_7_0_0: - at_1_0_0 + paved_1_8 + within_7_0_0 >= 0
 site_is_reached_1_7_0_1: - at_1_0_1 + paved_1_8 + within_7_0_1 >= 0
 site_is_reached_1_7_0_2: - at_1_0_2 + paved_1_8 + within_7_0_2 >= 0
 site_is_reached_1_7_0_3: - at_1_0_3 + paved_1_8 + within_7_0_3 >= 0
 site_is_reached_1_7_0_4: - at_1_0_4 + paved_1_8 + within_7_0_4 >= 0
 site_is_reached_1_7_1_0: - at_1_1_0 + paved_1_8 + within_7_1_0 >= 0
 site_is_reached_1_7_1_1: - at_1_1_1 + paved_1_8 + within_7_1_1 >= 0
 site_is_reached_1_7_1_2: - at_1_1_2 + paved_1_8 + within_7_1_2 >= 0
 site_is_reached_1_7_1_3: - at_1_1_3 + paved_1_8 + within_7_1_3 >= 0
 site_is_reached_1_7_1_4: - at_1_1_4 + paved_1_8 + within_7_1_4 >= 0
 site_is_reached_1_8_0_0: - at_1_0_0 + paved_1_9 + within_8_0_0 >= 0
 site_is_reached_1_8_0_1: - at_1_0_1 + paved_1_9 + within_8_0_1 >= 0
 site_is_reached_1_8_0_2: - at_1_0_2 + paved_1_9 + within_8_0_2 >= 0
 site_is_reached_1_8_0_3: - at_1_0_3 + paved_1_9 + within_8_0_3 >= 0
 site_is_reached_1_8_0_4: - at_1_0_4 + paved_1_9 + within_8_0_4 >= 0
 site_is_reached_1_8_1_0: - at_1_1_0 + paved_1_9 + within_8_1_0 >= 0
 site_is_reached_1_8_1_1: - at_1_1_1 + paved_1_9 + within_8_1_1 >= 0
 site_is_reached_1_8_1_2: - at_1_1_2 + paved_1_9 + within_8_1_2 >= 0
 site_is_reached_1_8_1_3: - at_1_1_3 + paved_1_9 + within_8_1_3 >= 0
 site_is_reached_1_8_1_4: - at_1_1_4 + paved_1_9 + within_8_1_4 >= 0
 site_is_reached_1_9_0_0: - at_1_0_0 + within_9_0_0 >= 0
 site_is_reached_1_9_0_1: - at_1_0_1 + within_9_0_1 >= 0
 site_is_reached_1_9_0_2: - at_1_0_2 + within_9_0_2 >= 0
 site_is_reached_1_9_0_3: - at_1_0_3 + within_9_0_3 >= 0
 site_is_reached_1_9_0_4: - at_1_0_4 + within_9_0_4 >= 0
 site_is_reached_1_9_1_0: - at_1_1_0 + within_9_1_0 >= 0
 site_is_reached_1_9_1_1: - at_1_1_1 + within_9_1_1 >= 0
 site_is_reached_1_9_1_2: - at_1_1_2 + within_9_1_2 >= 0
 site_is_reached_1_9_1_3: - at_1_1_3 + within_9_1_3 >= 0
 site_is_reached_1_9_1_4: - at_1_1_4 + within_9_1_4 >= 0
 site_is_reached_2_2_0_0: - at_2_0_0 + paved_2_3 + within_2_0_0 >= 0
 site_is_reached_2_2_0_1: - at_2_0_1 + paved_2_3 + within_2_0_1 >= 0
 site_is_reached_2_2_0_2: - at_2_0_2 + paved_2_3 + within_2_0_2 >= 0
 site_is_reached_2_2_0_3: - at_2_0_3 + paved_2_3 + within_2_0_3 >= 0
 site_is_reached_2_2_0_4: - at_2_0_4 + paved_2_3 + within_2_0_4 >= 0
 site_is_reached_2_2_1_0: - at_2_1_0 + paved_2_3 + within_2_1_0 >= 0
 site_is_reached_2_2_1_1: - at_2_1_1 + paved_2_3 + within_2_1_1 >= 0
 site_is_reached_2_2_1_2: - at_2_1_2 + paved_2_3 + within_2_1_2 >= 0
 site_is_reached_2_2_1_3: - at_2_1_3 + paved_2_3 + within_2_1_3 >= 0
 site_is_reached_2_2_1_4: - at_2_1_4 + paved_2_3 + within_2_1_4 >= 0
 site_is_reached_2_3_0_0: - at_2_0_0 + paved_2_4 + within_3_0_0 >= 0
 site_is_reached_2_3_0_1: - at_2_0_1 + paved_2_4 + within_3_0_1 >= 0
 site_is_reached_2_3_0_2: - at_2_0_2 + paved_2_4 + within_3_0_2 >= 0
 site_is_reached_2_3_0_3: - at_2_0_3 + paved_2_4 + within_3_0_3 >= 0
 site_is_reached_2_3_0_4: - at_2_0_4 + paved_2_4 + within_3_0_4 >= 0
 site_is_reached_2_3_1_0: - at_2_1_0 + paved_2_4 + within_3_1_0 >= 0
 site_is_reached_2_3_1_1: - at_2_1_1 + paved_2_4 + within_3_1_1 >= 0
 site_is_reached_2_3_1_2: - at_2_1_2 + paved_2_4 + within_3_1_2 >= 0
 site_is_reached_2_3_1_3: - at_2_1_3 + paved_2_4 + within_3_1_3 >= 0
 site_is_reached_2_3_1_4: - at_2_1_4 + paved_2_4 + within_3_1_4 >= 0
 site_is_reached_2_4_0_0: - at_2_0_0 + paved_2_5 + within_4_0_0 >= 0
 site_is_reached_2_4_0_1: - at_2_0_1 + paved_2_5 + within_4_0_1 >= 0
 site_is_reached_2_4_0_2: - at_2_0_2 + paved_2_5 + within_4_0_2 >= 0
 site_is_reached_2_4_0_3: - at_2_0_3 + paved_2_5 + within_4_0_3 >= 0
 site_is_reached_2_4_0_4: - at_2_0_4 + paved_2_5 + within_4_0_4 >= 0
 site_is_reached_2_4_1_0: - at_2_1_0 + paved_2_5 + within_4_1_0 >= 0
 site_is_reached_2_4_1_1: - at_2_1_1 + paved_2_5 + within_4_1_1 >= 0
 site_is_reached_2_4_1_2: - at_2_1_2 + paved_2_5 + within_4_1_2 >= 0
 site_is_reached_2_4_1_3: - at_2_1_3 + paved_2_5 + within_4_1_3 >= 0
 site_is_reached_2_4_1_4: - at_2_1_4 + paved_2_5 + within_4_1_4 >= 0
 site_is_reached_2_5_0_0: - at_2_0_0 + paved_2_6 + within_5_0_0 >= 0
 site_is_reached_2_5_0_1: - at_2_0_1 + paved_2_6 + within_5_0_1 >= 0
 site_is_reached_2_5_0_2: - at_2_0_2 + paved_2_6 + within_5_0_2 >= 0
 site_is_reached_2_5_0_3: - at_2_0_3 + paved_2_6 + within_5_0_3 >= 0
 site_is_reached_2_5_0_4: - at_2_0_4 + paved_2_6 + within_5_0_4 >= 0
 site_is_reached_2_5_1_0: - at_2_1_0 + paved_2_6 + within_5_1_0 >= 0
 site_is_reached_2_5_1_1: - at_2_1_1 + paved_2_6 + within_5_1_1 >= 0
 site_is_reached_2_5_1_2: - at_2_1_2 + paved_2_6 + within_5_1_2 >= 0
 site_is_reached_2_5_1_3: - at_2_1_3 + paved_2_6 + within_5_1_3 >= 0
 site_is_reached_2_5_1_4: - at_2_1_4 + paved_2_6 + within_5_1_4 >= 0
 site_is_reached_2_6_0_0: - at_2_0_0 + paved_2_7 + within_6_0_0 >= 0
 site_is_reached_2_6_0_1: - at_2_0_1 + paved_2_7 + within_6_0_1 >= 0
 site_is_reached_2_6_0_2: - at_2_0_2 + paved_2_7 + within_6_0_2 >= 0
 site_is_reached_2_6_0_3: - at_2_0_3 + paved_2_7 + within_6_0_3 >= 0
 site_is_reached_2_6_0_4: - at_2_0_4 + paved_2_7 + within_6_0_4 >= 0
 site_is_reached_2_6_1_0: - at_2_1_0 + paved_2_7 + within_6_1_0 >= 0
 site_is_reached_2_6_1_1: - at_2_1_1 + paved_2_7 + within_6_1_1 >= 0
 site_is_reached_2_6_1_2: - at_2_1_2 + paved_2_7 + within_6_1_2 >= 0
 site_is_reached_2_6_1_3: - at_2_1_3 + paved_2_7 + within_6_1_3 >= 0
 site_is_reached_2_6_1_4: - at_2_1_4 + paved_2_7 + within_6_1_4 >= 0
 site_is_reached_2_7_0_0: - at_2_0_0 + paved_2_8 + within_7_0_0 >= 0
 site_is_reached_2_7_0_1: - at_2_0_1 + paved_2_8 + within_7_0_1 >= 0
 site_is_reached_2_7_0_2: - at_2_0_2 + paved_2_8 + within_7_0_2 >= 0
 site_is_reached_2_7_0_3: - at_2_0_3 + paved_2_8 + within_7_0_3 >= 0
 site_is_reached_2_7_0_4: - at_2_0_4 + paved_2_8 + within_7_0_4 >= 0
 site_is_reached_2_7_1_0: - at_2_1_0 + paved_2_8 + within_7_1_0 >= 0
 site_is_reached_2_7_1_1: - at_2_1_1 + paved_2_8 + within_7_1_1 >= 0
 site_is_reached_2_7_1_2: - at_2_1_2 + paved_2_8 + within_7_1_2 >= 0
 site_is_reached_2_7_1_3: - at_2_1_3 + paved_2_8 + within_7_1_3 >= 0
 site_is_reached_2_7_1_4: - at_2_1_4 + paved_2_8 + within_7_1_4 >= 0
 site_is_reached_2_8_0_0: - at_2_0_0 + paved_2_9 + within_8_0_0 >= 0
 site_is_reached_2_8_0_1: - at_2_0_1 + paved_2_9 + within_8_0_1 >= 0
 site_is_reached_2_8_0_2: - at_2_0_2 + paved_2_9 + within_8_0_2 >= 0
 site_is_reached_2_8_0_3: - at_2_0_3 + paved_2_9 + within_8_0_3 >= 0
 site_is_reached_2_8_0_4: - at_2_0_4 + paved_2_9 + within_8_0_4 >= 0
 site_is_reached_2_8_1_0: - at_2_1_0 + paved_2_9 + within_8_1_0 >= 0
 site_is_reached_2_8_1_1: - at_2_1_1 + paved_2_9 + within_8_1_1 >= 0
 site_is_reached_2_8_1_2: - at_2_1_2 + paved_2_9 + within_8_1_2 >= 0
 site_is_reached_2_8_1_3: - at_2_1_3 + paved_2_9 + within_8_1_3 >= 0
 site_is_reached_2_8_1_4: - at_2_1_4 + paved_2_9 + within_8_1_4 >= 0
 site_is_reached_2_9_0_0: - at_2_0_0 + within_9_0_0 >= 0
 site_is_reached_2_9_0_1: - at_2_0_1 + within_9_0_1 >= 0
 site_is_reached_2_9_0_2: - at_2_0_2 + within_9_0_2 >= 0
 site_is_reached_2_9_0_3: - at_2_0_3 + within_9_0_3 >= 0
 site_is_reached_2_9_0_4: - at_2_0_4 + within_9_0_4 >= 0
 site_is_reached_2_9_1_0: - at_2_1_0 + within_9_1_0 >= 0
 site_is_reached_2_9_1_1: - at_2_1_1 + within_9_1_1 >= 0
 site_is_reached_2_9_1_2: - at_2_1_2 + within_9_1_2 >= 0
 site_is_reached_2_9_1_3: - at_2_1_3 + within_9_1_3 >= 0
 site_is_reached_2_9_1_4: - at_2_1_4 + within_9_1_4 >= 0
 site_is_reached_3_2_0_0: - at_3_0_0 + paved_3_3 + within_2_0_0 >= 0
 site_is_reached_3_2_0_1: - at_3_0_1 + paved_3_3 + within_2_0_1 >= 0
 site_is_reached_3_2_0_2: - at_3_0_2 + paved_3_3 + within_2_0_2 >= 0
 site_is_reached_3_2_0_3: - at_3_0_3 + paved_3_3 + within_2_0_3 >= 0
 site_is_reached_3_2_0_4: - at_3_0_4 + paved_3_3 + within_2_0_4 >= 0
 site_is_reached_3_2_1_0: - at_3_1_0 + paved_3_3 + within_2_1_0 >= 0
 site_is_reached_3_2_1_1: - at_3_1_1 + paved_3_3 + within_2_1_1 >= 0
 site_is_reached_3_2_1_2: - at_3_1_2 + paved_3_3 + within_2_1_2 >= 0
 site_is_reached_3_2_1_3: - at_3_1_3 + paved_3_3 + within_2_1_3 >= 0
 site_is_reached_3_2_1_4: - at_3_1_4 + paved_3_3 + within_2_1_4 >= 0
 site_is_reached_3_3_0_0: - at_3_0_0 + paved_3_4 + within_3_0_0 >= 0
 site_is_reached_3_3_0_1: - at_3_0_1 + paved_3_4 + within_3_0_1 >= 0
 site_is_reached_3_3_0_2: - at_3_0_2 + paved_3_4 + within_3_0_2 >= 0
 site_is_reached_3_3_0_3: - at_3_0_3 + paved_3_4 + within_3_0_3 >= 0
 site_is_reached_3_3_0_4: - at_3_0_4 + paved_3_4 + within_3_0_4 >= 0
 site_is_reached_3_3_1_0: - at_3_1_0 + paved_3_4 + within_3_1_0 >= 0
 site_is_reached_3_3_1_1: - at_3_1_1 + paved_3_4 + within_3_1_1 >= 0
 site_is_reached_3_3_1_2: - at_3_1_2 + paved_3_4 + within_3_1_2 >= 0
 site_is_reached_3_3_1_3: - at_3_1_3 + paved_3_4 + within_3_1_3 >= 0
 site_is_reached_3_3_1_4: - at_3_1_4 + paved_3_4 + within_3_1_4 >= 0
 site_is_reached_3_4_0_0: - at_3_0_0 + paved_3_5 + within_4_0_0 >= 0
 site_is_reached_3_4_0_1: - at_3_0_1 + paved_3_5 + within_4_0_1 >= 0
 site_is_reached_3_4_0_2: - at_3_0_2 + paved_3_5 + within_4_0_2 >= 0
 site_is_reached_3_4_0_3: - at_3_0_3 + paved_3_5 + within_4_0_3 >= 0
 site_is_reached_3_4_0_4: - at_3_0_4 + paved_3_5 + within_4_0_4 >= 0
 site_is_reached_3_4_1_0: - at_3_1_0 + paved_3_5 + within_4_1_0 >= 0
 site_is_reached_3_4_1_1: - at_3_1_1 + paved_3_5 + within_4_1_1 >= 0
 site_is_reached_3_4_1_2: - at_3_1_2 + paved_3_5 + within_4_1_2 >= 0
 site_is_reached_3_4_1_3: - at_3_1_3 + paved_3_5 + within_4_1_3 >= 0
 site_is_reached_3_4_1_4: - at_3_1_4 + paved_3_5 + within_4_1_4 >= 0
 site_is_reached_3_5_0_0: - at_3_0_0 + paved_3_6 + within_5_0_0 >= 0
 site_is_reached_3_5_0_1: - at_3_0_1 + paved_3_6 + within_5_0_1 >= 0
 site_is_reached_3_5_0_2: - at_3_0_2 + paved_3_6 + within_5_0_2 >= 0
 site_is_reached_3_5_0_3: - at_3_0_3 + paved_3_6 + within_5_0_3 >= 0
 site_is_reached_3_5_0_4: - at_3_0_4 + paved_3_6 + within_5_0_4 >= 0
 site_is_reached_3_5_1_0: - at_3_1_0 + paved_3_6 + within_5_1_0 >= 0
 site_is_reached_3_5_1_1: - at_3_1_1 + paved_3_6 + within_5_1_1 >= 0
 site_is_reached_3_5_1_2: - at_3_1_2 + paved_3_6 + within_5_1_2 >= 0
 site_is_reached_3_5_1_3: - at_3_1_3 + paved_3_6 + within_5_1_3 >= 0
 site_is_reached_3_5_1_4: - at_3_1_4 + paved_3_6 + within_5_1_4 >= 0
 site_is_reached_3_6_0_0: - at_3_0_0 + paved_3_7 + within_6_0_0 >= 0
 site_is_reached_3_6_0_1: - at_3_0_1 + paved_3_7 + within_6_0_1 >= 0
 site_is_reached_3_6_0_2: - at_3_0_2 + paved_3_7 + within_6_0_2 >= 0
 site_is_reached_3_6_0_3: - at_3_0_3 + paved_3_7 + within_6_0_3 >= 0
 site_is_reached_3_6_0_4: - at_3_0_4 + paved_3_7 + within_6_0_4 >= 0
 site_is_reached_3_6_1_0: - at_3_1_0 + paved_3_7 + within_6_1_0 >= 0
 site_is_reached_3_6_1_1: - at_3_1_1 + paved_3_7 + within_6_1_1 >= 0
 site_is_reached_3_6_1_2: - at_3_1_2 + paved_3_7 + within_6_1_2 >= 0
 site_is_reached_3_6_1_3: - at_3_1_3 + paved_3_7 + within_6_1_3 >= 0
 site_is_reached_3_6_1_4: - at_3_1_4 + paved_3_7 + within_6_1_4 >= 0
 site_is_reached_3_7_0_0: - at_3_0_0 + paved_3_8 + within_7_0_0 >= 0
 site_is_reached_3_7_0_1: - at_3_0_1 + paved_3_8 + within_7_0_1 >= 0
 site_is_reached_3_7_0_2: - at_3_0_2 + paved_3_8 + within_7_0_2 >= 0
 site_is_reached_3_7_0_3: - at_3_0_3 + paved_3_8 + within_7_0_3 >= 0
 site_is_reached_3_7_0_4: - at_3_0_4 + paved_3_8 + within_7_0_4 >= 0
 site_is_reached_3_7_1_0: - at_3_1_0 + paved_3_8 + within_7_1_0 >= 0
 site_is_reached_3_7_1_1: - at_3_1_1 + paved_3_8 + within_7_1_1 >= 0
 site_is_reached_3_7_1_2: - at_3_1_2 + paved_3_8 + within_7_1_2 >= 0
 site_is_reached_3_7_1_3: - at_3_1_3 + paved_3_8 + within_7_1_3 >= 0
 site_is_reached_3_7_1_4: - at_3_1_4 + paved_3_8 + within_7_1_4 >= 0
 site_is_reached_3_8_0_0: - at_3_0_0 + paved_3_9 + within_8_0_0 >= 0
 site_is_reached_3_8_0_1: - at_3_0_1 + paved_3_9 + within_8_0_1 >= 0
 site_is_reached_3_8_0_2: - at_3_0_2 + paved_3_9 + within_8_0_2 >= 0
 site_is_reached_3_8_0_3: - at_3_0_3 + paved_3_9 + within_8_0_3 >= 0
 site_is_reached_3_8_0_4: - at_3_0_4 + paved_3_9 + within_8_0_4 >= 0
 site_is_reached_3_8_1_0: - at_3_1_0 + paved_3_9 + within_8_1_0 >= 0
 site_is_reached_3_8_1_1: - at_3_1_1 + paved_3_9 + within_8_1_1 >= 0
 site_is_reached_3_8_1_2: - at_3_1_2 + paved_3_9 + within_8_1_2 >= 0
 site_is_reached_3_8_1_3: - at_3_1_3 + paved_3_9 + within_8_1_3 >= 0
 site_is_reached_3_8_1_4: - at_3_1_4 + paved_3_9 + within_8_1_4 >= 0
 site_is_reached_3_9_0_0: - at_3_0_0 + within_9_0_0 >= 0
 site_is_reached_3_9_0_1: - at_3_0_1 + within_9_0_1 >= 0
 site_is_reached_3_9_0_2: - at_3_0_2 + within_9_0_2 >= 0
 site_is_reached_3_9_0_3: - at_3_0_3 + within_9_0_3 >= 0
 site_is_reached_3_9_0_4: - at_3_0_4 + within_9_0_4 >= 0
 site_is_reached_3_9_1_0: - at_3_1_0 + within_9_1_0 >= 0
 site_is_reached_3_9_1_1: - at_3_1_1 + within_9_1_1 >= 0
 site_is_reached_3_9_1_2: - at_3_1_2 + within_9_1_2 >= 0
 site_is_reached_3_9_1_3: - at_3_1_3 + within_9_1_3 >= 0
 site_is_reached_3_9_1_4: - at_3_1_4 + within_9_1_4 >= 0
 site_is_reached_4_3_0_0: - at_4_0_0 + paved_4_4 + within_3_0_0 >= 0
 site_is_reached_4_3_0_1: - at_4_0_1 + paved_4_4 + within_3_0_1 >= 0
 site_is_reached_4_3_0_2: - at_4_0_2 + paved_4_4 + within_3_0_2 >= 0
 site_is_reached_4_3_0_3: - at_4_0_3 + paved_4_4 + within_3_0_3 >= 0
 site_is_reached_4_3_0_4: - at_4_0_4 + paved_4_4 + within_3_0_4 >= 0
 site_is_reached_4_3_1_0: - at_4_1_0 + paved_4_4 + within_3_1_0 >= 0
 site_is_reached_4_3_1_1: - at_4_1_1 + paved_4_4 + within_3_1_1 >= 0
 site_is_reached_4_3_1_2: - at_4_1_2 + paved_4_4 + within_3_1_2 >= 0
 site_is_reached_4_3_1_3: - at_4_1_3 + paved_4_4 + within_3_1_3 >= 0
 site_is_reached_4_3_1_4: - at_4_1_4 + paved_4_4 + within_3_1_4 >= 0
 site_is_reached_4_4_0_0: - at_4_0_0 + paved_4_5 + within_4_0_0 >= 0
 site_is_reached_4_4_0_1: - at_4_0_1 + paved_4_5 + within_4_0_1 >= 0
 site_is_reached_4_4_0_2: - at_4_0_2 + paved_4_5 + within_4_0_2 >= 0
 site_is_reached_4_4_0_3: - at_4_0_3 + paved_4_5 + within_4_0_3 >= 0
 site_is_reached_4_4_0_4: - at_4_0_4 + paved_4_5 + within_4_0_4 >= 0
 site_is_reached_4_4_1_0: - at_4_1_0 + paved_4_5 + within_4_1_0 >= 0
 site_is_reached_4_4_1_1: - at_4_1_1 + paved_4_5 + within_4_1_1 >= 0
 site_is_reached_4_4_1_2: - at_4_1_2 + paved_4_5 + within_4_1_2 >= 0
 site_is_reached_4_4_1_3: - at_4_1_3 + paved_4_5 + within_4_1_3 >= 0
 site_is_reached_4_4_1_4: - at_4_1_4 + paved_4_5 + within_4_1_4 >= 0
 site_is_reached_4_5_0_0: - at_4_0_0 + paved_4_6 + within_5_0_0 >= 0
 site_is_reached_4_5_0_1: - at_4_0_1 + paved_4_6 + within_5_0_1 >= 0
 site_is_reached_4_5_0_2: - at_4_0_2 + paved_4_6 + within_5_0_2 >= 0
 site_is_reached_4_5_0_3: - at_4_0_3 + paved_4_6 + within_5_0_3 >= 0
 site_is_reached_4_5_0_4: - at_4_0_4 + paved_4_6 + within_5_0_4 >= 0
 site_is_reached_4_5_1_0: - at_4_1_0 + paved_4_6 + within_5_1_0 >= 0
 site_is_reached_4_5_1_1: - at_4_1_1 + paved_4_6 + within_5_1_1 >= 0
 site_is_reached_4_5_1_2: - at_4_1_2 + paved_4_6 + within_5_1_2 >= 0
 site_is_reached_4_5_1_3: - at_4_1_3 + paved_4_6 + within_5_1_3 >= 0
 site_is_reached_4_5_1_4: - at_4_1_4 + paved_4_6 + within_5_1_4 >= 0
 site_is_reached_4_6_0_0: - at_4_0_0 + paved_4_7 + within_6_0_0 >= 0
 site_is_reached_4_6_0_1: - at_4_0_1 + paved_4_7 + within_6_0_1 >= 0
 site_is_reached_4_6_0_2: - at_4_0_2 + paved_4_7 + within_6_0_2 >= 0
 site_is_reached_4_6_0_3: - at_4_0_3 + paved_4_7 + within_6_0_3 >= 0
 site_is_reached_4_6_0_4: - at_4_0_4 + paved_4_7 + within_6_0_4 >= 0
 site_is_reached_4_6_1_0: - at_4_1_0 + paved_4_7 + within_6_1_0 >= 0
 site_is_reached_4_6_1_1: - at_4_1_1 + paved_4_7 + within_6_1_1 >= 0
 site_is_reached_4_6_1_2: - at_4_1_2 + paved_4_7 + within_6_1_2 >= 0
 site_is_reached_4_6_1_3: - at_4_1_3 + paved_4_7 + within_6_1_3 >= 0
 site_is_reached_4_6_1_4: - at_4_1_4 + paved_4_7 + within_6_1_4 >= 0
 site_is_reached_4_7_0_0: - at_4_0_0 + paved_4_8 + within_7_0_0 >= 0
 site_is_reached_4_7_0_1: - at_4_0_1 + paved_4_8 + within_7_0_1 >= 0
 site_is_reached_4_7_0_2: - at_4_0_2 + paved_4_8 + within_7_0_2 >= 0
 site_is_reached_4_7_0_3: - at_4_0_3 + paved_4_8 + within_7_0_3 >= 0
 site_is_reached_4_7_0_4: - at_4_0_4 + paved_4_8 + within_7_0_4 >= 0
 site_is_reached_4_7_1_0: - at_4_1_0 + paved_4_8 + within_7_1_0 >= 0
 site_is_reached_4_7_1_1: - at_4_1_1 + paved_4_8 + within_7_1_1 >= 0
 site_is_reached_4_7_1_2: - at_4_1_2 + paved_4_8 + within_7_1_2 >= 0
 site_is_reached_4_7_1_3: - at_4_1_3 + paved_4_8 + within_7_1_3 >= 0
 site_is_reached_4_7_1_4: - at_4_1_4 + paved_4_8 + within_7_1_4 >= 0
 site_is_reached_4_8_0_0: - at_4_0_0 + paved_4_9 + within_8_0_0 >= 0
 site_is_reached_4_8_0_1: - at_4_0_1 + paved_4_9 + within_8_0_1 >= 0
 site_is_reached_4_8_0_2: - at_4_0_2 + paved_4_9 + within_8_0_2 >= 0
 site_is_reached_4_8_0_3: - at_4_0_3 + paved_4_9 + within_8_0_3 >= 0
 site_is_reached_4_8_0_4: - at_4_0_4 + paved_4_9 + within_8_0_4 >= 0
 site_is_reached_4_8_1_0: - at_4_1_0 + paved_4_9 + within_8_1_0 >= 0
 site_is_reached_4_8_1_1: - at_4_1_1 + paved_4_9 + within_8_1_1 >= 0
 site_is_reached_4_8_1_2: - at_4_1_2 + paved_4_9 + within_8_1_2 >= 0
 site_is_reached_4_8_1_3: - at_4_1_3 + paved_4_9 + within_8_1_3 >= 0
 site_is_reached_4_8_1_4: - at_4_1_4 + paved_4_9 + within_8_1_4 >= 0
 site_is_reached_4_9_0_0: - at_4_0_0 + within_9_0_0 >= 0
 site_is_reached_4_9_0_1: - at_4_0_1 + within_9_0_1 >= 0
 site_is_reached_4_9_0_2: - at_4_0_2 + within_9_0_2 >= 0
 site_is_reached_4_9_0_3: - at_4_0_3 + within_9_0_3 >= 0
 site_is_reached_4_9_0_4: - at_4_0_4 + within_9_0_4 >= 0
 site_is_reached_4_9_1_0: - at_4_1_0 + within_9_1_0 >= 0
 site_is_reached_4_9_1_1: - at_4_1_1 + within_9_1_1 >= 0
 site_is_reached_4_9_1_2: - at_4_1_2 + within_9_1_2 >= 0
 site_is_reached_4_9_1_3: - at_4_1_3 + within_9_1_3 >= 0
 site_is_reached_4_9_1_4: - at_4_1_4 + within_9_1_4 >= 0
 site_is_reached_5_3_0_0: - at_5_0_0 + paved_5_4 + within_3_0_0 >= 0
 site_is_reached_5_3_0_1: - at_5_0_1 + paved_5_4 + within_3_0_1 >= 0
 site_is_reached_5_3_0_2: - at_5_0_2 + paved_5_4 + within_3_0_2 >= 0
 site_is_reached_5_3_0_3: - at_5_0_3 + paved_5_4 + within_3_0_3 >= 0
 site_is_reached_5_3_0_4: - at_5_0_4 + paved_5_4 + within_3_0_4 >= 0
 site_is_reached_5_3_1_0: - at_5_1_0 + paved_5_4 + within_3_1_0 >= 0
 site_is_reached_5_3_1_1: - at_5_1_1 + paved_5_4 + within_3_1_1 >= 0
 site_is_reached_5_3_1_2: - at_5_1_2 + paved_5_4 + within_3_1_2 >= 0
 site_is_reached_5_3_1_3: - at_5_1_3 + paved_5_4 + within_3_1_3 >= 0
 site_is_reached_5_3_1_4: - at_5_1_4 + paved_5_4 + within_3_1_4 >= 0
 site_is_reached_5_4_0_0: - at_5_0_0 + paved_5_5 + within_4_0_0 >= 0
 site_is_reached_5_4_0_1: - at_5_0_1 + paved_5_5 + within_4_0_1 >= 0
 site_is_reached_5_4_0_2: - at_5_0_2 + paved_5_5 + within_4_0_2 >= 0
 site_is_reached_5_4_0_3: - at_5_0_3 + paved_5_5 + within_4_0_3 >= 0
 site_is_reached_5_4_0_4: - at_5_0_4 + paved_5_5 + within_4_0_4 >= 0
 site_is_reached_5_4_1_0: - at_5_1_0 + paved_5_5 + within_4_1_0 >= 0
 site_is_reached_5_4_1_1: - at_5_1_1 + paved_5_5 + within_4_1_1 >= 0
 site_is_reached_5_4_1_2: - at_5_1_2 + paved_5_5 + within_4_1_2 >= 0
 site_is_reached_5_4_1_3: - at_5_1_3 + paved_5_5 + within_4_1_3 >= 0
 site_is_reached_5_4_1_4: - at_5_1_4 + paved_5_5 + within_4_1_4 >= 0
 site_is_reached_5_5_0_0: - at_5_0_0 + paved_5_6 + within_5_0_0 >= 0
 site_is_reached_5_5_0_1: - at_5_0_1 + paved_5_6 + within_5_0_1 >= 0
 site_is_reached_5_5_0_2: - at_5_0_2 + paved_5_6 + within_5_0_2 >= 0
 site_is_reached_5_5_0_3: - at_5_0_3 + paved_5_6 + within_5_0_3 >= 0
 site_is_reached_5_5_0_4: - at_5_0_4 + paved_5_6 + within_5_0_4 >= 0
 site_is_reached_5_5_1_0: - at_5_1_0 + paved_5_6 + within_5_1_0 >= 0
 site_is_reached_5_5_1_1: - at_5_1_1 + paved_5_6 + within_5_1_1 >= 0
 site_is_reached_5_5_1_2: - at_5_1_2 + paved_5_6 + within_5_1_2 >= 0
 site_is_reached_5_5_1_3: - at_5_1_3 + paved_5_6 + within_5_1_3 >= 0
 site_is_reached_5_5_1_4: - at_5_1_4 + paved_5_6 + within_5_1_4 >= 0
 site_is_reached_5_6_0_0: - at_5_0_0 + paved_5_7 + within_6_0_0 >= 0
 site_is_reached_5_6_0_1: - at_5_0_1 + paved_5_7 + within_6_0_1 >= 0
 site_is_reached_5_6_0_2: - at_5_0_2 + paved_5_7 + within_6_0_2 >= 0
 site_is_reached_5_6_0_3: - at_5_0_3 + paved_5_7 + within_6_0_3 >= 0
 site_is_reached_5_6_0_4: - at_5_0_4 + paved_5_7 + within_6_0_4 >= 0
 site_is_reached_5_6_1_0: - at_5_1_0 + paved_5_7 + within_6_1_0 >= 0
 site_is_reached_5_6_1_1: - at_5_1_1 + paved_5_7 + within_6_1_1 >= 0
 site_is_reached_5_6_1_2: - at_5_1_2 + paved_5_7 + within_6_1_2 >= 0
 site_is_reached_5_6_1_3: - at_5_1_3 + paved_5_7 + within_6_1_3 >= 0
 site_is_reached_5_6_1_4: - at_5_1_4 + paved_5_7 + within_6_1_4 >= 0
 site_is_reached_5_7_0_0: - at_5_0_0 + paved_5_8 + within_7_0_0 >= 0
 site_is_reached_5_7_0_1: - at_5_0_1 + paved_5_8 + within_7_0_1 >= 0
 site_is_reached_5_7_0_2: - at_5_0_2 + paved_5_8 + within_7_0_2 >= 0
 site_is_reached_5_7_0_3: - at_5_0_3 + paved_5_8 + within_7_0_3 >= 0
 site_is_reached_5_7_0_4: - at_5_0_4 + paved_5_8 + within_7_0_4 >= 0
 site_is_reached_5_7_1_0: - at_5_1_0 + paved_5_8 + within_7_1_0 >= 0
 site_is_reached_5_7_1_1: - at_5_1_1 + paved_5_8 + within_7_1_1 >= 0
 site_is_reached_5_7_1_2: - at_5_1_2 + paved_5_8 + within_7_1_2 >= 0
 site_is_reached_5_7_1_3: - at_5_1_3 + paved_5_8 + within_7_1_3 >= 0
 site_is_reached_5_7_1_4: - at_5_1_4 + paved_5_8 + within_7_1_4 >= 0
 site_is_reached_5_8_0_0: - at_5_0_0 + paved_5_9 + within_8_0_0 >= 0
 site_is_reached_5_8_0_1: - at_5_0_1 + paved_5_9 + within_8_0_1 >= 0
 site_is_reached_5_8_0_2: - at_5_0_2 + paved_5_9 + within_8_0_2 >= 0
 site_is_reached_5_8_0_3: - at_5_0_3 + paved_5_9 + within_8_0_3 >= 0
 site_is_reached_5_8_0_4: - at_5_0_4 + paved_5_9 + within_8_0_4 >= 0
 site_is_reached_5_8_1_0: - at_5_1_0 + paved_5_9 + within_8_1_0 >= 0
 site_is_reached_5_8_1_1: - at_5_1_1 + paved_5_9 + within_8_1_1 >= 0
 site_is_reached_5_8_1_2: - at_5_1_2 + paved_5_9 + within_8_1_2 >= 0
 site_is_reached_5_8_1_3: - at_5_1_3 + paved_5_9 + within_8_1_3 >= 0
 site_is_reached_5_8_1_4: - at_5_1_4 + paved_5_9 + within_8_1_4 >= 0
 site_is_reached_5_9_0_0: - at_5_0_0 + within_9_0_0 >= 0
 site_is_reached_5_9_0_1: - at_5_0_1 + within_9_0_1 >= 0
 site_is_reached_5_9_0_2: - at_5_0_2 + within_9_0_2 >= 0
 site_is_reached_5_9_0_3: - at_5_0_3 + within_9_0_3 >= 0
 site_is_reached_5_9_0_4: - at_5_0_4 + within_9_0_4 >= 0
 site_is_reached_5_9_1_0: - at_5_1_0 + within_9_1_0 >= 0
 site_is_reached_5_9_1_1: - at_5_1_1 + within_9_1_1 >= 0
 site_is_reached_5_9_1_2: - at_5_1_2 + within_9_1_2 >= 0
 site_is_reached_5_9_1_3: - at_5_1_3 + within_9_1_3 >= 0
 site_is_reached_5_9_1_4: - at_5_1_4 + within_9_1_4 >= 0
 site_is_reached_6_4_0_0: - at_6_0_0 + paved_6_5 + within_4_0_0 >= 0
 site_is_reached_6_4_0_1: - at_6_0_1 + paved_6_5 + within_4_0_1 >= 0
 site_is_reached_6_4_0_2: - at_6_0_2 + paved_6_5 + within_4_0_2 >= 0
 site_is_reached_6_4_0_3: - at_6_0_3 + paved_6_5 + within_4_0_3 >= 0
 site_is_reached_6_4_0_4: - at_6_0_4 + paved_6_5 + within_4_0_4 >= 0
 site_is_reached_6_4_1_0: - at_6_1_0 + paved_6_5 + within_4_1_0 >= 0
 site_is_reached_6_4_1_1: - at_6_1_1 + paved_6_5 + within_4_1_1 >= 0
 site_is_reached_6_4_1_2: - at_6_1_2 + paved_6_5 + within_4_1_2 >= 0
 site_is_reached_6_4_1_3: - at_6_1_3 + paved_6_5 + within_4_1_3 >= 0
 site_is_reached_6_4_1_4: - at_6_1_4 + paved_6_5 + within_4_1_4 >= 0
 site_is_reached_6_5_0_0: - at_6_0_0 + paved_6_6 + within_5_0_0 >= 0
 site_is_reached_6_5_0_1: - at_6_0_1 + paved_6_6 + within_5_0_1 >= 0
 site_is_reached_6_5_0_2: - at_6_0_2 + paved_6_6 + within_5_0_2 >= 0
 site_is_reached_6_5_0_3: - at_6_0_3 + paved_6_6 + within_5_0_3 >= 0
 site_is_reached_6_5_0_4: - at_6_0_4 + paved_6_6 + within_5_0_4 >= 0
 site_is_reached_6_5_1_0: - at_6_1_0 + paved_6_6 + within_5_1_0 >= 0
 site_is_reached_6_5_1_1: - at_6_1_1 + paved_6_6 + within_5_1_1 >= 0
 site_is_reached_6_5_1_2: - at_6_1_2 + paved_6_6 + within_5_1_2 >= 0
 site_is_reached_6_5_1_3: - at_6_1_3 + paved_6_6 + within_5_1_3 >= 0
 site_is_reached_6_5_1_4: - at_6_1_4 + paved_6_6 + within_5_1_4 >= 0
 site_is_reached_6_6_0_0: - at_6_0_0 + paved_6_7 + within_6_0_0 >= 0
 site_is_reached_6_6_0_1: - at_6_0_1 + paved_6_7 + within_6_0_1 >= 0
 site_is_reached_6_6_0_2: - at_6_0_2 + paved_6_7 + within_6_0_2 >= 0
 site_is_reached_6_6_0_3: - at_6_0_3 + paved_6_7 + within_6_0_3 >= 0
 site_is_reached_6_6_0_4: - at_6_0_4 + paved_6_7 + within_6_0_4 >= 0
 site_is_reached_6_6_1_0: - at_6_1_0 + paved_6_7 + within_6_1_0 >= 0
 site_is_reached_6_6_1_1: - at_6_1_1 + paved_6_7 + within_6_1_1 >= 0
 site_is_reached_6_6_1_2: - at_6_1_2 + paved_6_7 + within_6_1_2 >= 0
 site_is_reached_6_6_1_3: - at_6_1_3 + paved_6_7 + within_6_1_3 >= 0
 site_is_reached_6_6_1_4: - at_6_1_4 + paved_6_7 + within_6_1_4 >= 0
 site_is_reached_6_7_0_0: - at_6_0_0 + paved_6_8 + within_7_0_0 >= 0
 site_is_reached_6_7_0_1: - at_6_0_1 + paved_6_8 + within_7_0_1 >= 0
 site_is_reached_6_7_0_2: - at_6_0_2 + paved_6_8 + within_7_0_2 >= 0
 site_is_reached_6_7_0_3: - at_6_0_3 + paved_6_8 + within_7_0_3 >= 0
 site_is_reached_6_7_0_4: - at_6_0_4 + paved_6_8 + within_7_0_4 >= 0
 site_is_reached_6_7_1_0: - at_6_1_0 + paved_6_8 + within_7_1_0 >= 0
 site_is_reached_6_7_1_1: - at_6_1_1 + paved_6_8 + within_7_1_1 >= 0
 site_is_reached_6_7_1_2: - at_6_1_2 + paved_6_8 + within_7_1_2 >= 0
 site_is_reached_6_7_1_3: - at_6_1_3 + paved_6_8 + within_7_1_3 >= 0
 site_is_reached_6_7_1_4: - at_6_1_4 + paved_6_8 + within_7_1_4 >= 0
 site_is_reached_6_8_0_0: - at_6_0_0 + paved_6_9 + within_8_0_0 >= 0
 site_is_reached_6_8_0_1: - at_6_0_1 + paved_6_9 + within_8_0_1 >= 0
 site_is_reached_6_8_0_2: - at_6_0_2 + paved_6_9 + within_8_0_2 >= 0
 site_is_reached_6_8_0_3: - at_6_0_3 + paved_6_9 + within_8_0_3 >= 0
 site_is_reached_6_8_0_4: - at_6_0_4 + paved_6_9 + within_8_0_4 >= 0
 site_is_reached_6_8_1_0: - at_6_1_0 + paved_6_9 + within_8_1_0 >= 0
 site_is_reached_6_8_1_1: - at_6_1_1 + paved_6_9 + within_8_1_1 >= 0
 site_is_reached_6_8_1_2: - at_6_1_2 + paved_6_9 + within_8_1_2 >= 0
 site_is_reached_6_8_1_3: - at_6_1_3 + paved_6_9 + within_8_1_3 >= 0
 site_is_reached_6_8_1_4: - at_6_1_4 + paved_6_9 + within_8_1_4 >= 0
 site_is_reached_6_9_0_0: - at_6_0_0 + within_9_0_0 >= 0
 site_is_reached_6_9_0_1: - at_6_0_1 + within_9_0_1 >= 0
 site_is_reached_6_9_0_2: - at_6_0_2 + within_9_0_2 >= 0
 site_is_reached_6_9_0_3: - at_6_0_3 + within_9_0_3 >= 0
 site_is_reached_6_9_0_4: - at_6_0_4 + within_9_0_4 >= 0
 site_is_reached_6_9_1_0: - at_6_1_0 + within_9_1_0 >= 0
 site_is_reached_6_9_1_1: - at_6_1_1 + within_9_1_1 >= 0
 site_is_reached_6_9_1_2: - at_6_1_2 + within_9_1_2 >= 0
 site_is_reached_6_9_1_3: - at_6_1_3 + within_9_1_3 >= 0
 site_is_reached_6_9_1_4: - at_6_1_4 + within_9_1_4 >= 0
 site_is_reached_7_4_0_0: - at_7_0_0 + paved_7_5 + within_4_0_0 >= 0
 site_is_reached_7_4_0_1: - at_7_0_1 + paved_7_5 + within_4_0_1 >= 0
 site_is_reached_7_4_0_2: - at_7_0_2 + paved_7_5 + within_4_0_2 >= 0
 site_is_reached_7_4_0_3: - at_7_0_3 + paved_7_5 + within_4_0_3 >= 0
 site_is_reached_7_4_0_4: - at_7_0_4 + paved_7_5 + within_4_0_4 >= 0
 site_is_reached_7_4_1_0: - at_7_1_0 + paved_7_5 + within_4_1_0 >= 0
 site_is_reached_7_4_1_1: - at_7_1_1 + paved_7_5 + within_4_1_1 >= 0
 site_is_reached_7_4_1_2: - at_7_1_2 + paved_7_5 + within_4_1_2 >= 0
 site_is_reached_7_4_1_3: - at_7_1_3 + paved_7_5 + within_4_1_3 >= 0
 site_is_reached_7_4_1_4: - at_7_1_4 + paved_7_5 + within_4_1_4 >= 0
 site_is_reached_7_5_0_0: - at_7_0_0 + paved_7_6 + within_5_0_0 >= 0
 site_is_reached_7_5_0_1: - at_7_0_1 + paved_7_6 + within_5_0_1 >= 0
 site_is_reached_7_5_0_2: - at_7_0_2 + paved_7_6 + within_5_0_2 >= 0
 site_is_reached_7_5_0_3: - at_7_0_3 + paved_7_6 + within_5_0_3 >= 0
 site_is_reached_7_5_0_4: - at_7_0_4 + paved_7_6 + within_5_0_4 >= 0
 site_is_reached_7_5_1_0: - at_7_1_0 + paved_7_6 + within_5_1_0 >= 0
 site_is_reached_7_5_1_1: - at_7_1_1 + paved_7_6 + within_5_1_1 >= 0
 site_is_reached_7_5_1_2: - at_7_1_2 + paved_7_6 + within_5_1_2 >= 0
 site_is_reached_7_5_1_3: - at_7_1_3 + paved_7_6 + within_5_1_3 >= 0
 site_is_reached_7_5_1_4: - at_7_1_4 + paved_7_6 + within_5_1_4 >= 0
 site_is_reached_7_6_0_0: - at_7_0_0 + paved_7_7 + within_6_0_0 >= 0
 site_is_reached_7_6_0_1: - at_7_0_1 + paved_7_7 + within_6_0_1 >= 0
 site_is_reached_7_6_0_2: - at_7_0_2 + paved_7_7 + within_6_0_2 >= 0
 site_is_reached_7_6_0_3: - at_7_0_3 + paved_7_7 + within_6_0_3 >= 0
 site_is_reached_7_6_0_4: - at_7_0_4 + paved_7_7 + within_6_0_4 >= 0
 site_is_reached_7_6_1_0: - at_7_1_0 + paved_7_7 + within_6_1_0 >= 0
 site_is_reached_7_6_1_1: - at_7_1_1 + paved_7_7 + within_6_1_1 >= 0
 site_is_reached_7_6_1_2: - at_7_1_2 + paved_7_7 + within_6_1_2 >= 0
 site_is_reached_7_6_1_3: - at_7_1_3 + paved_7_7 + within_6_1_3 >= 0
 site_is_reached_7_6_1_4: - at_7_1_4 + paved_7_7 + within_6_1_4 >= 0
 site_is_reached_7_7_0_0: - at_7_0_0 + paved_7_8 + within_7_0_0 >= 0
 site_is_reached_7_7_0_1: - at_7_0_1 + paved_7_8 + within_7_0_1 >= 0
 site_is_reached_7_7_0_2: - at_7_0_2 + paved_7_8 + within_7_0_2 >= 0
 site_is_reached_7_7_0_3: - at_7_0_3 + paved_7_8 + within_7_0_3 >= 0
 site_is_reached_7_7_0_4: - at_7_0_4 + paved_7_8 + within_7_0_4 >= 0
 site_is_reached_7_7_1_0: - at_7_1_0 + paved_7_8 + within_7_1_0 >= 0
 site_is_reached_7_7_1_1: - at_7_1_1 + paved_7_8 + within_7_1_1 >= 0
 site_is_reached_7_7_1_2: - at_7_1_2 + paved_7_8 + within_7_1_2 >= 0
 site_is_reached_7_7_1_3: - at_7_1_3 + paved_7_8 + within_7_1_3 >= 0
 site_is_reached_7_7_1_4: - at_7_1_4 + paved_7_8 + within_7_1_4 >= 0
 site_is_reached_7_8_0_0: - at_7_0_0 + paved_7_9 + within_8_0_0 >= 0
 site_is_reached_7_8_0_1: - at_7_0_1 + paved_7_9 + within_8_0_1 >= 0
 site_is_reached_7_8_0_2: - at_7_0_2 + paved_7_9 + within_8_0_2 >= 0
 site_is_reached_7_8_0_3: - at_7_0_3 + paved_7_9 + within_8_0_3 >= 0
 site_is_reached_7_8_0_4: - at_7_0_4 + paved_7_9 + within_8_0_4 >= 0
 site_is_reached_7_8_1_0: - at_7_1_0 + paved_7_9 + within_8_1_0 >= 0
 site_is_reached_7_8_1_1: - at_7_1_1 + paved_7_9 + within_8_1_1 >= 0
 site_is_reached_7_8_1_2: - at_7_1_2 + paved_7_9 + within_8_1_2 >= 0
 site_is_reached_7_8_1_3: - at_7_1_3 + paved_7_9 + within_8_1_3 >= 0
 site_is_reached_7_8_1_4: - at_7_1_4 + paved_7_9 + within_8_1_4 >= 0
 site_is_reached_7_9_0_0: - at_7_0_0 + within_9_0_0 >= 0
 site_is_reached_7_9_0_1: - at_7_0_1 + within_9_0_1 >= 0
 site_is_reached_7_9_0_2: - at_7_0_2 + within_9_0_2 >= 0
 site_is_reached_7_9_0_3: - at_7_0_3 + within_9_0_3 >= 0
 site_is_reached_7_9_0_4: - at_7_0_4 + within_9_0_4 >= 0
 site_is_reached_7_9_1_0: - at_7_1_0 + within_9_1_0 >= 0
 site_is_reached_7_9_1_1: - at_7_1_1 + within_9_1_1 >= 0
 site_is_reached_7_9_1_2: - at_7_1_2 + within_9_1_2 >= 0
 site_is_reached_7_9_1_3: - at_7_1_3 + within_9_1_3 >= 0
 site_is_reached_7_9_1_4: - at_7_1_4 + within_9_1_4 >= 0
 site_is_reached_8_6_0_0: - at_8_0_0 + paved_8_7 + within_6_0_0 >= 0
 site_is_reached_8_6_0_1: - at_8_0_1 + paved_8_7 + within_6_0_1 >= 0
 site_is_reached_8_6_0_2: - at_8_0_2 + paved_8_7 + within_6_0_2 >= 0
 site_is_reached_8_6_0_3: - at_8_0_3 + paved_8_7 + within_6_0_3 >= 0
 site_is_reached_8_6_0_4: - at_8_0_4 + paved_8_7 + within_6_0_4 >= 0
 site_is_reached_8_6_1_0: - at_8_1_0 + paved_8_7 + within_6_1_0 >= 0
 site_is_reached_8_6_1_1: - at_8_1_1 + paved_8_7 + within_6_1_1 >= 0
 site_is_reached_8_6_1_2: - at_8_1_2 + paved_8_7 + within_6_1_2 >= 0
 site_is_reached_8_6_1_3: - at_8_1_3 + paved_8_7 + within_6_1_3 >= 0
 site_is_reached_8_6_1_4: - at_8_1_4 + paved_8_7 + within_6_1_4 >= 0
 site_is_reached_8_7_0_0: - at_8_0_0 + paved_8_8 + within_7_0_0 >= 0
 site_is_reached_8_7_0_1: - at_8_0_1 + paved_8_8 + within_7_0_1 >= 0
 site_is_reached_8_7_0_2: - at_8_0_2 + paved_8_8 + within_7_0_2 >= 0
 site_is_reached_8_7_0_3: - at_8_0_3 + paved_8_8 + within_7_0_3 >= 0
 site_is_reached_8_7_0_4: - at_8_0_4 + paved_8_8 + within_7_0_4 >= 0
 site_is_reached_8_7_1_0: - at_8_1_0 + paved_8_8 + within_7_1_0 >= 0
 site_is_reached_8_7_1_1: - at_8_1_1 + paved_8_8 + within_7_1_1 >= 0
 site_is_reached_8_7_1_2: - at_8_1_2 + paved_8_8 + within_7_1_2 >= 0
 site_is_reached_8_7_1_3: - at_8_1_3 + paved_8_8 + within_7_1_3 >= 0
 site_is_reached_8_7_1_4: - at_8_1_4 + paved_8_8 + within_7_1_4 >= 0
 site_is_reached_8_8_0_0: - at_8_0_0 + paved_8_9 + within_8_0_0 >= 0
 site_is_reached_8_8_0_1: - at_8_0_1 + paved_8_9 + within_8_0_1 >= 0
 site_is_reached_8_8_0_2: - at_8_0_2 + paved_8_9 + within_8_0_2 >= 0
 site_is_reached_8_8_0_3: - at_8_0_3 + paved_8_9 + within_8_0_3 >= 0
 site_is_reached_8_8_0_4: - at_8_0_4 + paved_8_9 + within_8_0_4 >= 0
 site_is_reached_8_8_1_0: - at_8_1_0 + paved_8_9 + within_8_1_0 >= 0
 site_is_reached_8_8_1_1: - at_8_1_1 + paved_8_9 + within_8_1_1 >= 0
 site_is_reached_8_8_1_2: - at_8_1_2 + paved_8_9 + within_8_1_2 >= 0
 site_is_reached_8_8_1_3: - at_8_1_3 + paved_8_9 + within_8_1_3 >= 0
 site_is_reached_8_8_1_4: - at_8_1_4 + paved_8_9 + within_8_1_4 >= 0
 site_is_reached_8_9_0_0: - at_8_0_0 + within_9_0_0 >= 0
 site_is_reached_8_9_0_1: - at_8_0_1 + within_9_0_1 >= 0
 site_is_reached_8_9_0_2: - at_8_0_2 + within_9_0_2 >= 0
 site_is_reached_8_9_0_3: - at_8_0_3 + within_9_0_3 >= 0
 site_is_reached_8_9_0_4: - at_8_0_4 + within_9_0_4 >= 0
 site_is_reached_8_9_1_0: - at_8_1_0 + within_9_1_0 >= 0
 site_is_reached_8_9_1_1: - at_8_1_1 + within_9_1_1 >= 0
 site_is_reached_8_9_1_2: - at_8_1_2 + within_9_1_2 >= 0
 site_is_reached_8_9_1_3: - at_8_1_3 + within_9_1_3 >= 0
 site_is_reached_8_9_1_4: - at_8_1_4 + within_9_1_4 >= 0
 site_is_reached_9_6_0_0: - at_9_0_0 + paved_9_7 + within_6_0_0 >= 0
 site_is_reached_9_6_0_1: - at_9_0_1 + paved_9_7 + within_6_0_1 >= 0
 site_is_reached_9_6_0_2: - at_9_0_2 + paved_9_7 + within_6_0_2 >= 0
 site_is_reached_9_6_0_3: - at_9_0_3 + paved_9_7 + within_6_0_3 >= 0
 site_is_reached_9_6_0_4: - at_9_0_4 + paved_9_7 + within_6_0_4 >= 0
 site_is_reached_9_6_1_0: - at_9_1_0 + paved_9_7 + within_6_1_0 >= 0
 site_is_reached_9_6_1_1: - at_9_1_1 + paved_9_7 + within_6_1_1 >= 0
 site_is_reached_9_6_1_2: - at_9_1_2 + paved_9_7 + within_6_1_2 >= 0
 site_is_reached_9_6_1_3: - at_9_1_3 + paved_9_7 + within_6_1_3 >= 0
 site_is_reached_9_6_1_4: - at_9_1_4 + paved_9_7 + within_6_1_4 >= 0
 site_is_reached_9_7_0_0: - at_9_0_0 + paved_9_8 + within_7_0_0 >= 0
 site_is_reached_9_7_0_1: - at_9_0_1 + paved_9_8 + within_7_0_1 >= 0
 site_is_reached_9_7_0_2: - at_9_0_2 + paved_9_8 + within_7_0_2 >= 0
 site_is_reached_9_7_0_3: - at_9_0_3 + paved_9_8 + within_7_0_3 >= 0
 site_is_reached_9_7_0_4: - at_9_0_4 + paved_9_8 + within_7_0_4 >= 0
 site_is_reached_9_7_1_0: - at_9_1_0 + paved_9_8 + within_7_1_0 >= 0
 site_is_reached_9_7_1_1: - at_9_1_1 + paved_9_8 + within_7_1_1 >= 0
 site_is_reached_9_7_1_2: - at_9_1_2 + paved_9_8 + within_7_1_2 >= 0
 site_is_reached_9_7_1_3: - at_9_1_3 + paved_9_8 + within_7_1_3 >= 0
 site_is_reached_9_7_1_4: - at_9_1_4 + paved_9_8 + within_7_1_4 >= 0
 site_is_reached_9_8_0_0: - at_9_0_0 + paved_9_9 + within_8_0_0 >= 0
 site_is_reached_9_8_0_1: - at_9_0_1 + paved_9_9 + within_8_0_1 >= 0
 site_is_reached_9_8_0_2: - at_9_0_2 + paved_9_9 + within_8_0_2 >= 0
 site_is_reached_9_8_0_3: - at_9_0_3 + paved_9_9 + within_8_0_3 >= 0
 site_is_reached_9_8_0_4: - at_9_0_4 + paved_9_9 + within_8_0_4 >= 0
 site_is_reached_9_8_1_0: - at_9_1_0 + paved_9_9 + within_8_1_0 >= 0
 site_is_reached_9_8_1_1: - at_9_1_1 + paved_9_9 + within_8_1_1 >= 0
 site_is_reached_9_8_1_2: - at_9_1_2 + paved_9_9 + within_8_1_2 >= 0
 site_is_reached_9_8_1_3: - at_9_1_3 + paved_9_9 + within_8_1_3 >= 0
 site_is_reached_9_8_1_4: - at_9_1_4 + paved_9_9 + within_8_1_4 >= 0
 site_is_reached_9_9_0_0: - at_9_0_0 + within_9_0_0 >= 0
 site_is_reached_9_9_0_1: - at_9_0_1 + within_9_0_1 >= 0
 site_is_reached_9_9_0_2: - at_9_0_2 + within_9_0_2 >= 0
 site_is_reached_9_9_0_3: - at_9_0_3 + within_9_0_3 >= 0
 site_is_reached_9_9_0_4: - at_9_0_4 + within_9_0_4 >= 0
 site_is_reached_9_9_1_0: - at_9_1_0 + within_9_1_0 >= 0
 site_is_reached_9_9_1_1: - at_9_1_1 + within_9_1_1 >= 0
 site_is_reached_9_9_1_2: - at_9_1_2 + within_9_1_2 >= 0
 site_is_reached_9_9_1_3: - at_9_1_3 + within_9_1_3 >= 0
 site_is_reached_9_9_1_4: - at_9_1_4 + within_9_1_4 >= 0
 view_557: + waits_1_2 - hits_1_1 = 0
 view_558: + waits_2_2 - hits_2_1 = 0
 view_559: + waits_3_2 - hits_3_1 = 0
 view_560: + waits_4_2 - hits_4_1 = 0
 view_561: + waits_5_2 - hits_5_1 = 0
 count_sites_1: + site_count_1 - is_new_1 = 0
 cities_are_sites_1: + site_count_1 >= 0
 view_563: + paved_1_1 + paved_1_2 + paved_1_3 + paved_1_4
   + paved_1_5 + paved_1_6 + paved_1_7 + paved_1_8
   + paved_1_9 - road_count_1 = 0
 sites_need_roads_1: + 3 road_count_1 - 4 site_count_1 >= 0
 purchases_are_exchanges_1: + purchases_1_1 + purchases_1_2 + purchases_1_3 + purchases_1_4
   - exchanges_1 <= 0
 exchanges_are_sales_1: + exchanges_1 - sales_1_1 - sales_1_2 - sales_1_3
   - sales_1_4 <= 0
 sales_are_exchanges_1_1: + sales_1_1 - exchanges_1 <= 0
 sales_are_exchanges_1_2: + sales_1_2 - exchanges_1 <= 0
 sales_are_exchanges_1_3: + sales_1_3 - exchanges_1 <= 0
 sales_are_exchanges_1_4: + sales_1_4 - exchanges_1 <= 0
 earns_0_1_1_0_0: + hits_1_1 - gain_0_1_1 - 3 at_0_0_0 >= -4
 earns_0_1_1_0_1: + 2 hits_1_1 - gain_0_1_1 - 2 at_0_0_1 >= -4
 earns_0_1_1_0_2: + 2 hits_1_1 - gain_0_1_1 - 2 at_0_0_2 >= -4
 earns_0_1_1_0_3: + 2 hits_1_1 - gain_0_1_1 - 2 at_0_0_3 >= -4
 earns_0_1_1_0_4: + hits_1_1 - gain_0_1_1 - 3 at_0_0_4 >= -4
 earns_0_1_1_1_0: + hits_1_1 - gain_0_1_1 - 3 at_0_1_0 >= -4
 earns_0_1_1_1_1: + 2 hits_1_1 - gain_0_1_1 - 2 at_0_1_1 >= -4
 earns_0_1_1_1_2: + 2 hits_1_1 - gain_0_1_1 - 2 at_0_1_2 >= -4
 earns_0_1_1_1_3: + 2 hits_1_1 - gain_0_1_1 - 2 at_0_1_3 >= -4
 earns_0_1_1_1_4: + hits_1_1 - gain_0_1_1 - 3 at_0_1_4 >= -4
 bill_1_1: + site_count_1 - surcharge_1_1 <= 0
 stock_1_1: + gain_0_1_1 - surcharge_1_1 - 2 sales_1_1 + purchases_1_1 >= 0
 earns_0_1_2_0_0: - gain_0_1_2 >= 0
 earns_0_1_2_0_1: - gain_0_1_2 >= 0
 earns_0_1_2_0_2: - gain_0_1_2 >= 0
 earns_0_1_2_0_3: - gain_0_1_2 >= 0
 earns_0_1_2_0_4: - gain_0_1_2 >= 0
 earns_0_1_2_1_0: - gain_0_1_2 >= 0
 earns_0_1_2_1_1: - gain_0_1_2 >= 0
 earns_0_1_2_1_2: - gain_0_1_2 >= 0
 earns_0_1_2_1_3: - gain_0_1_2 >= 0
 earns_0_1_2_1_4: - gain_0_1_2 >= 0
 bill_1_2: - surcharge_1_2 <= 0
 stock_1_2: + gain_0_1_2 - surcharge_1_2 - 2 sales_1_2 + purchases_1_2 >= 0
 earns_0_1_3_0_0: - gain_0_1_3 >= 0
 earns_0_1_3_0_1: - gain_0_1_3 >= 0
 earns_0_1_3_0_2: - gain_0_1_3 >= 0
 earns_0_1_3_0_3: - gain_0_1_3 >= 0
 earns_0_1_3_0_4: - gain_0_1_3 >= 0
 earns_0_1_3_1_0: - gain_0_1_3 >= 0
 earns_0_1_3_1_1: - gain_0_1_3 >= 0
 earns_0_1_3_1_2: - gain_0_1_3 >= 0
 earns_0_1_3_1_3: - gain_0_1_3 >= 0
 earns_0_1_3_1_4: - gain_0_1_3 >= 0
 bill_1_3: - surcharge_1_3 <= 0
 stock_1_3: + gain_0_1_3 - surcharge_1_3 - 2 sales_1_3 + purchases_1_3 >= 0
 earns_0_1_4_0_0: - gain_0_1_4 >= 0
 earns_0_1_4_0_1: - gain_0_1_4 >= 0
 earns_0_1_4_0_2: - gain_0_1_4 >= 0
 earns_0_1_4_0_3: - gain_0_1_4 >= 0
 earns_0_1_4_0_4: - gain_0_1_4 >= 0
 earns_0_1_4_1_0: - gain_0_1_4 >= 0
 earns_0_1_4_1_1: - gain_0_1_4 >= 0
 earns_0_1_4_1_2: - gain_0_1_4 >= 0
 earns_0_1_4_1_3: - gain_0_1_4 >= 0
 earns_0_1_4_1_4: - gain_0_1_4 >= 0
 bill_1_4: - surcharge_1_4 <= 0
 stock_1_4: + gain_0_1_4 - surcharge_1_4 - 2 sales_1_4 + purchases_1_4 >= 0
 earns_0_1_0_0_0: + hits_1_1 - gain_0_1_0 - 3 at_0_0_0 >= -4
 earns_0_1_0_0_1: + 2 hits_1_1 - gain_0_1_0 - 2 at_0_0_1 >= -4
 earns_0_1_0_0_2: + 2 hits_1_1 - gain_0_1_0 - 2 at_0_0_2 >= -4
 earns_0_1_0_0_3: + 2 hits_1_1 - gain_0_1_0 - 2 at_0_0_3 >= -4
 earns_0_1_0_0_4: + hits_1_1 - gain_0_1_0 - 3 at_0_0_4 >= -4
 earns_0_1_0_1_0: + hits_1_1 - gain_0_1_0 - 3 at_0_1_0 >= -4
 earns_0_1_0_1_1: + 2 hits_1_1 - gain_0_1_0 - 2 at_0_1_1 >= -4
 earns_0_1_0_1_2: + 2 hits_1_1 - gain_0_1_0 - 2 at_0_1_2 >= -4
 earns_0_1_0_1_3: + 2 hits_1_1 - gain_0_1_0 - 2 at_0_1_3 >= -4
 earns_0_1_0_1_4: + hits_1_1 - gain_0_1_0 - 3 at_0_1_4 >= -4
 bill_1_0: + site_count_1 - surcharge_1_0 <= 0
 stock_1_0: + gain_0_1_0 - surcharge_1_0 - exchanges_1 >= 0
 count_sites_2: + site_count_2 - is_new_2 - site_count_1 = 0
 cities_are_sites_2: + site_count_2 >= 1
 view_584: + paved_2_3 + paved_2_4 + paved_2_5 + paved_2_6
   + paved_2_7 + paved_2_8 + paved_2_9 - road_count_2 = -2
 sites_need_roads_2: + 3 road_count_2 - 4 site_count_2 >= 0
 purchases_are_exchanges_2: + purchases_2_1 + purchases_2_2 + purchases_2_3 + purchases_2_4
   - exchanges_2 <= 0
 exchanges_are_sales_2: + exchanges_2 - sales_2_1 - sales_2_2 - sales_2_3
   - sales_2_4 <= 0
 sales_are_exchanges_2_1: + sales_2_1 - exchanges_2 <= 0
 sales_stay_2_1: + sales_1_1 - sales_2_1 <= 0
 purchases_stay_2_1: + purchases_1_1 - purchases_2_1 <= 0
 sales_are_exchanges_2_2: + sales_2_2 - exchanges_2 <= 0
 sales_stay_2_2: + sales_1_2 - sales_2_2 <= 0
 purchases_stay_2_2: + purchases_1_2 - purchases_2_2 <= 0
 sales_are_exchanges_2_3: + sales_2_3 - exchanges_2 <= 0
 sales_stay_2_3: + sales_1_3 - sales_2_3 <= 0
 purchases_stay_2_3: + purchases_1_3 - purchases_2_3 <= 0
 sales_are_exchanges_2_4: + sales_2_4 - exchanges_2 <= 0
 sales_stay_2_4: + sales_1_4 - sales_2_4 <= 0
 purchases_stay_2_4: + purchases_1_4 - purchases_2_4 <= 0
 exchanges_stay_2: + exchanges_1 - exchanges_2 <= 0
 earns_0_2_1_0_0: + hits_2_1 - gain_0_2_1 - 3 at_0_0_0 >= -4
 earns_0_2_1_0_1: + 2 hits_2_1 - gain_0_2_1 - 2 at_0_0_1 >= -4
 earns_0_2_1_0_2: + 2 hits_2_1 - gain_0_2_1 - 2 at_0_0_2 >= -4
 earns_0_2_1_0_3: + 2 hits_2_1 - gain_0_2_1 - 2 at_0_0_3 >= -4
 earns_0_2_1_0_4: + hits_2_1 - gain_0_2_1 - 3 at_0_0_4 >= -4
 earns_0_2_1_1_0: + hits_2_1 - gain_0_2_1 - 3 at_0_1_0 >= -4
 earns_0_2_1_1_1: + 2 hits_2_1 - gain_0_2_1 - 2 at_0_1_1 >= -4
 earns_0_2_1_1_2: + 2 hits_2_1 - gain_0_2_1 - 2 at_0_1_2 >= -4
 earns_0_2_1_1_3: + 2 hits_2_1 - gain_0_2_1 - 2 at_0_1_3 >= -4
 earns_0_2_1_1_4: + hits_2_1 - gain_0_2_1 - 3 at_0_1_4 >= -4
 earns_1_2_1_0_0: + hits_2_1 - hits_1_1 - gain_1_2_1 - 3 at_1_0_0 >= -3
 earns_1_2_1_0_1: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_1 - 4 at_1_0_1 >= -4
 earns_1_2_1_0_2: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_1 - 4 at_1_0_2 >= -4
 earns_1_2_1_0_3: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_1 - 4 at_1_0_3 >= -4
 earns_1_2_1_0_4: + hits_2_1 - hits_1_1 - gain_1_2_1 - 3 at_1_0_4 >= -3
 earns_1_2_1_1_0: + hits_2_1 - hits_1_1 - gain_1_2_1 - 3 at_1_1_0 >= -3
 earns_1_2_1_1_1: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_1 - 4 at_1_1_1 >= -4
 earns_1_2_1_1_2: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_1 - 4 at_1_1_2 >= -4
 earns_1_2_1_1_3: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_1 - 4 at_1_1_3 >= -4
 earns_1_2_1_1_4: + hits_2_1 - hits_1_1 - gain_1_2_1 - 3 at_1_1_4 >= -3
 view_596: + 2 waits_2_2 - best_gain_1_2_1_1 = 0
 earns_no_more_than_the_best_1_2_1_1: + best_gain_1_2_1_1 - gain_1_2_1 >= 0
 earns_no_more_than_the_best_1_2_1_2: - gain_1_2_1 - 2 waits_1_2 >= -2
 bill_2_1: + site_count_2 - surcharge_2_1 <= 1
 stock_2_1: + gain_0_2_1 + gain_1_2_1 - surcharge_2_1 - 2 sales_2_1
   + purchases_2_1 >= 1
 earns_0_2_2_0_0: - gain_0_2_2 >= 0
 earns_0_2_2_0_1: - gain_0_2_2 >= 0
 earns_0_2_2_0_2: - gain_0_2_2 >= 0
 earns_0_2_2_0_3: - gain_0_2_2 >= 0
 earns_0_2_2_0_4: - gain_0_2_2 >= 0
 earns_0_2_2_1_0: - gain_0_2_2 >= 0
 earns_0_2_2_1_1: - gain_0_2_2 >= 0
 earns_0_2_2_1_2: - gain_0_2_2 >= 0
 earns_0_2_2_1_3: - gain_0_2_2 >= 0
 earns_0_2_2_1_4: - gain_0_2_2 >= 0
 earns_1_2_2_0_0: - gain_1_2_2 >= 0
 earns_1_2_2_0_1: - gain_1_2_2 >= 0
 earns_1_2_2_0_2: - gain_1_2_2 >= 0
 earns_1_2_2_0_3: - gain_1_2_2 >= 0
 earns_1_2_2_0_4: - gain_1_2_2 >= 0
 earns_1_2_2_1_0: - gain_1_2_2 >= 0
 earns_1_2_2_1_1: - gain_1_2_2 >= 0
 earns_1_2_2_1_2: - gain_1_2_2 >= 0
 earns_1_2_2_1_3: - gain_1_2_2 >= 0
 earns_1_2_2_1_4: - gain_1_2_2 >= 0
 earns_no_more_than_the_best_1_2_2_1: - gain_1_2_2 >= 0
 earns_no_more_than_the_best_1_2_2_2: - gain_1_2_2 >= 0
 bill_2_2: - surcharge_2_2 <= 0
 stock_2_2: + gain_0_2_2 + gain_1_2_2 - surcharge_2_2 - 2 sales_2_2
   + purchases_2_2 >= 0
 earns_0_2_3_0_0: - gain_0_2_3 >= 0
 earns_0_2_3_0_1: - gain_0_2_3 >= 0
 earns_0_2_3_0_2: - gain_0_2_3 >= 0
 earns_0_2_3_0_3: - gain_0_2_3 >= 0
 earns_0_2_3_0_4: - gain_0_2_3 >= 0
 earns_0_2_3_1_0: - gain_0_2_3 >= 0
 earns_0_2_3_1_1: - gain_0_2_3 >= 0
 earns_0_2_3_1_2: - gain_0_2_3 >= 0
 earns_0_2_3_1_3: - gain_0_2_3 >= 0
 earns_0_2_3_1_4: - gain_0_2_3 >= 0
 earns_1_2_3_0_0: - gain_1_2_3 >= 0
 earns_1_2_3_0_1: - gain_1_2_3 >= 0
 earns_1_2_3_0_2: - gain_1_2_3 >= 0
 earns_1_2_3_0_3: - gain_1_2_3 >= 0
 earns_1_2_3_0_4: - gain_1_2_3 >= 0
 earns_1_2_3_1_0: - gain_1_2_3 >= 0
 earns_1_2_3_1_1: - gain_1_2_3 >= 0
 earns_1_2_3_1_2: - gain_1_2_3 >= 0
 earns_1_2_3_1_3: - gain_1_2_3 >= 0
 earns_1_2_3_1_4: - gain_1_2_3 >= 0
 earns_no_more_than_the_best_1_2_3_1: - gain_1_2_3 >= 0
 earns_no_more_than_the_best_1_2_3_2: - gain_1_2_3 >= 0
 bill_2_3: - surcharge_2_3 <= 0
 stock_2_3: + gain_0_2_3 + gain_1_2_3 - surcharge_2_3 - 2 sales_2_3
   + purchases_2_3 >= 0
 earns_0_2_4_0_0: - gain_0_2_4 >= 0
 earns_0_2_4_0_1: - gain_0_2_4 >= 0
 earns_0_2_4_0_2: - gain_0_2_4 >= 0
 earns_0_2_4_0_3: - gain_0_2_4 >= 0
 earns_0_2_4_0_4: - gain_0_2_4 >= 0
 earns_0_2_4_1_0: - gain_0_2_4 >= 0
 earns_0_2_4_1_1: - gain_0_2_4 >= 0
 earns_0_2_4_1_2: - gain_0_2_4 >= 0
 earns_0_2_4_1_3: - gain_0_2_4 >= 0
 earns_0_2_4_1_4: - gain_0_2_4 >= 0
 earns_1_2_4_0_0: - gain_1_2_4 >= 0
 earns_1_2_4_0_1: - gain_1_2_4 >= 0
 earns_1_2_4_0_2: - gain_1_2_4 >= 0
 earns_1_2_4_0_3: - gain_1_2_4 >= 0
 earns_1_2_4_0_4: - gain_1_2_4 >= 0
 earns_1_2_4_1_0: - gain_1_2_4 >= 0
 earns_1_2_4_1_1: - gain_1_2_4 >= 0
 earns_1_2_4_1_2: - gain_1_2_4 >= 0
 earns_1_2_4_1_3: - gain_1_2_4 >= 0
 earns_1_2_4_1_4: - gain_1_2_4 >= 0
 earns_no_more_than_the_best_1_2_4_1: - gain_1_2_4 >= 0
 earns_no_more_than_the_best_1_2_4_2: - gain_1_2_4 >= 0
 bill_2_4: - surcharge_2_4 <= 0
 stock_2_4: + gain_0_2_4 + gain_1_2_4 - surcharge_2_4 - 2 sales_2_4
   + purchases_2_4 >= 0
 earns_0_2_0_0_0: + hits_2_1 - gain_0_2_0 - 3 at_0_0_0 >= -4
 earns_0_2_0_0_1: + 2 hits_2_1 - gain_0_2_0 - 2 at_0_0_1 >= -4
 earns_0_2_0_0_2: + 2 hits_2_1 - gain_0_2_0 - 2 at_0_0_2 >= -4
 earns_0_2_0_0_3: + 2 hits_2_1 - gain_0_2_0 - 2 at_0_0_3 >= -4
 earns_0_2_0_0_4: + hits_2_1 - gain_0_2_0 - 3 at_0_0_4 >= -4
 earns_0_2_0_1_0: + hits_2_1 - gain_0_2_0 - 3 at_0_1_0 >= -4
 earns_0_2_0_1_1: + 2 hits_2_1 - gain_0_2_0 - 2 at_0_1_1 >= -4
 earns_0_2_0_1_2: + 2 hits_2_1 - gain_0_2_0 - 2 at_0_1_2 >= -4
 earns_0_2_0_1_3: + 2 hits_2_1 - gain_0_2_0 - 2 at_0_1_3 >= -4
 earns_0_2_0_1_4: + hits_2_1 - gain_0_2_0 - 3 at_0_1_4 >= -4
 earns_1_2_0_0_0: + hits_2_1 - hits_1_1 - gain_1_2_0 - 3 at_1_0_0 >= -3
 earns_1_2_0_0_1: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_0 - 4 at_1_0_1 >= -4
 earns_1_2_0_0_2: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_0 - 4 at_1_0_2 >= -4
 earns_1_2_0_0_3: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_0 - 4 at_1_0_3 >= -4
 earns_1_2_0_0_4: + hits_2_1 - hits_1_1 - gain_1_2_0 - 3 at_1_0_4 >= -3
 earns_1_2_0_1_0: + hits_2_1 - hits_1_1 - gain_1_2_0 - 3 at_1_1_0 >= -3
 earns_1_2_0_1_1: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_0 - 4 at_1_1_1 >= -4
 earns_1_2_0_1_2: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_0 - 4 at_1_1_2 >= -4
 earns_1_2_0_1_3: + 2 hits_2_1 - 2 hits_1_1 - gain_1_2_0 - 4 at_1_1_3 >= -4
 earns_1_2_0_1_4: + hits_2_1 - hits_1_1 - gain_1_2_0 - 3 at_1_1_4 >= -3
 view_609: + 2 waits_2_2 - best_gain_1_2_0_1 = 0
 earns_no_more_than_the_best_1_2_0_1: + best_gain_1_2_0_1 - gain_1_2_0 >= 0
 earns_no_more_than_the_best_1_2_0_2: - gain_1_2_0 - 2 waits_1_2 >= -2
 bill_2_0: + site_count_2 - surcharge_2_0 <= 1
 stock_2_0: + gain_0_2_0 + gain_1_2_0 - surcharge_2_0 - exchanges_2 >= 1
 count_sites_3: + site_count_3 - is_new_3 - site_count_2 = 0
 cities_are_sites_3: + site_count_3 >= 1
 view_612: + paved_3_3 + paved_3_4 + paved_3_5 + paved_3_6
   + paved_3_7 + paved_3_8 + paved_3_9 - road_count_3 = -2
 sites_need_roads_3: + 3 road_count_3 - 4 site_count_3 >= 0
 purchases_are_exchanges_3: + purchases_3_1 + purchases_3_2 + purchases_3_3 + purchases_3_4
   - exchanges_3 <= 0
 exchanges_are_sales_3: + exchanges_3 - sales_3_1 - sales_3_2 - sales_3_3
   - sales_3_4 <= 0
 sales_are_exchanges_3_1: + sales_3_1 - exchanges_3 <= 0
 sales_stay_3_1: + sales_2_1 - sales_3_1 <= 0
 purchases_stay_3_1: + purchases_2_1 - purchases_3_1 <= 0
 sales_are_exchanges_3_2: + sales_3_2 - exchanges_3 <= 0
 sales_stay_3_2: + sales_2_2 - sales_3_2 <= 0
 purchases_stay_3_2: + purchases_2_2 - purchases_3_2 <= 0
 sales_are_exchanges_3_3: + sales_3_3 - exchanges_3 <= 0
 sales_stay_3_3: + sales_2_3 - sales_3_3 <= 0
 purchases_stay_3_3: + purchases_2_3 - purchases_3_3 <= 0
 sales_are_exchanges_3_4: + sales_3_4 - exchanges_3 <= 0
 sales_stay_3_4: + sales_2_4 - sales_3_4 <= 0
 purchases_stay_3_4: + purchases_2_4 - purchases_3_4 <= 0
 exchanges_stay_3: + exchanges_2 - exchanges_3 <= 0
 earns_0_3_1_0_0: + hits_3_1 - gain_0_3_1 - 3 at_0_0_0 >= -4
 earns_0_3_1_0_1: + 2 hits_3_1 - gain_0_3_1 - 2 at_0_0_1 >= -4
 earns_0_3_1_0_2: + 2 hits_3_1 - gain_0_3_1 - 2 at_0_0_2 >= -4
 earns_0_3_1_0_3: + 2 hits_3_1 - gain_0_3_1 - 2 at_0_0_3 >= -4
 earns_0_3_1_0_4: + hits_3_1 - gain_0_3_1 - 3 at_0_0_4 >= -4
 earns_0_3_1_1_0: + hits_3_1 - gain_0_3_1 - 3 at_0_1_0 >= -4
 earns_0_3_1_1_1: + 2 hits_3_1 - gain_0_3_1 - 2 at_0_1_1 >= -4
 earns_0_3_1_1_2: + 2 hits_3_1 - gain_0_3_1 - 2 at_0_1_2 >= -4
 earns_0_3_1_1_3: + 2 hits_3_1 - gain_0_3_1 - 2 at_0_1_3 >= -4
 earns_0_3_1_1_4: + hits_3_1 - gain_0_3_1 - 3 at_0_1_4 >= -4
 earns_1_3_1_0_0: + hits_3_1 - hits_1_1 - gain_1_3_1 - 3 at_1_0_0 >= -3
 earns_1_3_1_0_1: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_1 - 4 at_1_0_1 >= -4
 earns_1_3_1_0_2: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_1 - 4 at_1_0_2 >= -4
 earns_1_3_1_0_3: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_1 - 4 at_1_0_3 >= -4
 earns_1_3_1_0_4: + hits_3_1 - hits_1_1 - gain_1_3_1 - 3 at_1_0_4 >= -3
 earns_1_3_1_1_0: + hits_3_1 - hits_1_1 - gain_1_3_1 - 3 at_1_1_0 >= -3
 earns_1_3_1_1_1: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_1 - 4 at_1_1_1 >= -4
 earns_1_3_1_1_2: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_1 - 4 at_1_1_2 >= -4
 earns_1_3_1_1_3: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_1 - 4 at_1_1_3 >= -4
 earns_1_3_1_1_4: + hits_3_1 - hits_1_1 - gain_1_3_1 - 3 at_1_1_4 >= -3
 view_624: + 2 waits_3_2 - best_gain_1_3_1_1 = 0
 earns_no_more_than_the_best_1_3_1_1: + best_gain_1_3_1_1 - gain_1_3_1 >= 0
 earns_no_more_than_the_best_1_3_1_2: - gain_1_3_1 - 2 waits_1_2 >= -2
 earns_2_3_1_0_0: + hits_3_1 - hits_2_1 - gain_2_3_1 - 3 at_2_0_0 >= -3
 earns_2_3_1_0_1: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_1 - 4 at_2_0_1 >= -4
 earns_2_3_1_0_2: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_1 - 4 at_2_0_2 >= -4
 earns_2_3_1_0_3: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_1 - 4 at_2_0_3 >= -4
 earns_2_3_1_0_4: + hits_3_1 - hits_2_1 - gain_2_3_1 - 3 at_2_0_4 >= -3
 earns_2_3_1_1_0: + hits_3_1 - hits_2_1 - gain_2_3_1 - 3 at_2_1_0 >= -3
 earns_2_3_1_1_1: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_1 - 4 at_2_1_1 >= -4
 earns_2_3_1_1_2: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_1 - 4 at_2_1_2 >= -4
 earns_2_3_1_1_3: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_1 - 4 at_2_1_3 >= -4
 earns_2_3_1_1_4: + hits_3_1 - hits_2_1 - gain_2_3_1 - 3 at_2_1_4 >= -3
 view_626: + 2 waits_3_2 - best_gain_2_3_1_1 = 0
 earns_no_more_than_the_best_2_3_1_1: + best_gain_2_3_1_1 - gain_2_3_1 >= 0
 earns_no_more_than_the_best_2_3_1_2: - gain_2_3_1 - 2 waits_2_2 >= -2
 bill_3_1: + site_count_3 - surcharge_3_1 <= 1
 stock_3_1: + gain_0_3_1 + gain_1_3_1 + gain_2_3_1 - surcharge_3_1
   - 2 sales_3_1 + purchases_3_1 >= 1
 earns_0_3_2_0_0: - gain_0_3_2 >= 0
 earns_0_3_2_0_1: - gain_0_3_2 >= 0
 earns_0_3_2_0_2: - gain_0_3_2 >= 0
 earns_0_3_2_0_3: - gain_0_3_2 >= 0
 earns_0_3_2_0_4: - gain_0_3_2 >= 0
 earns_0_3_2_1_0: - gain_0_3_2 >= 0
 earns_0_3_2_1_1: - gain_0_3_2 >= 0
 earns_0_3_2_1_2: - gain_0_3_2 >= 0
 earns_0_3_2_1_3: - gain_0_3_2 >= 0
 earns_0_3_2_1_4: - gain_0_3_2 >= 0
 earns_1_3_2_0_0: - gain_1_3_2 >= 0
 earns_1_3_2_0_1: - gain_1_3_2 >= 0
 earns_1_3_2_0_2: - gain_1_3_2 >= 0
 earns_1_3_2_0_3: - gain_1_3_2 >= 0
 earns_1_3_2_0_4: - gain_1_3_2 >= 0
 earns_1_3_2_1_0: - gain_1_3_2 >= 0
 earns_1_3_2_1_1: - gain_1_3_2 >= 0
 earns_1_3_2_1_2: - gain_1_3_2 >= 0
 earns_1_3_2_1_3: - gain_1_3_2 >= 0
 earns_1_3_2_1_4: - gain_1_3_2 >= 0
 earns_no_more_than_the_best_1_3_2_1: - gain_1_3_2 >= 0
 earns_no_more_than_the_best_1_3_2_2: - gain_1_3_2 >= 0
 earns_2_3_2_0_0: - gain_2_3_2 >= 0
 earns_2_3_2_0_1: - gain_2_3_2 >= 0
 earns_2_3_2_0_2: - gain_2_3_2 >= 0
 earns_2_3_2_0_3: - gain_2_3_2 >= 0
 earns_2_3_2_0_4: - gain_2_3_2 >= 0
 earns_2_3_2_1_0: - gain_2_3_2 >= 0
 earns_2_3_2_1_1: - gain_2_3_2 >= 0
 earns_2_3_2_1_2: - gain_2_3_2 >= 0
 earns_2_3_2_1_3: - gain_2_3_2 >= 0
 earns_2_3_2_1_4: - gain_2_3_2 >= 0
 earns_no_more_than_the_best_2_3_2_1: - gain_2_3_2 >= 0
 earns_no_more_than_the_best_2_3_2_2: - gain_2_3_2 >= 0
 bill_3_2: - surcharge_3_2 <= 0
 stock_3_2: + gain_0_3_2 + gain_1_3_2 + gain_2_3_2 - surcharge_3_2
   - 2 sales_3_2 + purchases_3_2 >= 0
 earns_0_3_3_0_0: - gain_0_3_3 >= 0
 earns_0_3_3_0_1: - gain_0_3_3 >= 0
 earns_0_3_3_0_2: - gain_0_3_3 >= 0
 earns_0_3_3_0_3: - gain_0_3_3 >= 0
 earns_0_3_3_0_4: - gain_0_3_3 >= 0
 earns_0_3_3_1_0: - gain_0_3_3 >= 0
 earns_0_3_3_1_1: - gain_0_3_3 >= 0
 earns_0_3_3_1_2: - gain_0_3_3 >= 0
 earns_0_3_3_1_3: - gain_0_3_3 >= 0
 earns_0_3_3_1_4: - gain_0_3_3 >= 0
 earns_1_3_3_0_0: - gain_1_3_3 >= 0
 earns_1_3_3_0_1: - gain_1_3_3 >= 0
 earns_1_3_3_0_2: - gain_1_3_3 >= 0
 earns_1_3_3_0_3: - gain_1_3_3 >= 0
 earns_1_3_3_0_4: - gain_1_3_3 >= 0
 earns_1_3_3_1_0: - gain_1_3_3 >= 0
 earns_1_3_3_1_1: - gain_1_3_3 >= 0
 earns_1_3_3_1_2: - gain_1_3_3 >= 0
 earns_1_3_3_1_3: - gain_1_3_3 >= 0
 earns_1_3_3_1_4: - gain_1_3_3 >= 0
 earns_no_more_than_the_best_1_3_3_1: - gain_1_3_3 >= 0
 earns_no_more_than_the_best_1_3_3_2: - gain_1_3_3 >= 0
 earns_2_3_3_0_0: - gain_2_3_3 >= 0
 earns_2_3_3_0_1: - gain_2_3_3 >= 0
 earns_2_3_3_0_2: - gain_2_3_3 >= 0
 earns_2_3_3_0_3: - gain_2_3_3 >= 0
 earns_2_3_3_0_4: - gain_2_3_3 >= 0
 earns_2_3_3_1_0: - gain_2_3_3 >= 0
 earns_2_3_3_1_1: - gain_2_3_3 >= 0
 earns_2_3_3_1_2: - gain_2_3_3 >= 0
 earns_2_3_3_1_3: - gain_2_3_3 >= 0
 earns_2_3_3_1_4: - gain_2_3_3 >= 0
 earns_no_more_than_the_best_2_3_3_1: - gain_2_3_3 >= 0
 earns_no_more_than_the_best_2_3_3_2: - gain_2_3_3 >= 0
 bill_3_3: - surcharge_3_3 <= 0
 stock_3_3: + gain_0_3_3 + gain_1_3_3 + gain_2_3_3 - surcharge_3_3
   - 2 sales_3_3 + purchases_3_3 >= 0
 earns_0_3_4_0_0: - gain_0_3_4 >= 0
 earns_0_3_4_0_1: - gain_0_3_4 >= 0
 earns_0_3_4_0_2: - gain_0_3_4 >= 0
 earns_0_3_4_0_3: - gain_0_3_4 >= 0
 earns_0_3_4_0_4: - gain_0_3_4 >= 0
 earns_0_3_4_1_0: - gain_0_3_4 >= 0
 earns_0_3_4_1_1: - gain_0_3_4 >= 0
 earns_0_3_4_1_2: - gain_0_3_4 >= 0
 earns_0_3_4_1_3: - gain_0_3_4 >= 0
 earns_0_3_4_1_4: - gain_0_3_4 >= 0
 earns_1_3_4_0_0: - gain_1_3_4 >= 0
 earns_1_3_4_0_1: - gain_1_3_4 >= 0
 earns_1_3_4_0_2: - gain_1_3_4 >= 0
 earns_1_3_4_0_3: - gain_1_3_4 >= 0
 earns_1_3_4_0_4: - gain_1_3_4 >= 0
 earns_1_3_4_1_0: - gain_1_3_4 >= 0
 earns_1_3_4_1_1: - gain_1_3_4 >= 0
 earns_1_3_4_1_2: - gain_1_3_4 >= 0
 earns_1_3_4_1_3: - gain_1_3_4 >= 0
 earns_1_3_4_1_4: - gain_1_3_4 >= 0
 earns_no_more_than_the_best_1_3_4_1: - gain_1_3_4 >= 0
 earns_no_more_than_the_best_1_3_4_2: - gain_1_3_4 >= 0
 earns_2_3_4_0_0: - gain_2_3_4 >= 0
 earns_2_3_4_0_1: - gain_2_3_4 >= 0
 earns_2_3_4_0_2: - gain_2_3_4 >= 0
 earns_2_3_4_0_3: - gain_2_3_4 >= 0
 earns_2_3_4_0_4: - gain_2_3_4 >= 0
 earns_2_3_4_1_0: - gain_2_3_4 >= 0
 earns_2_3_4_1_1: - gain_2_3_4 >= 0
 earns_2_3_4_1_2: - gain_2_3_4 >= 0
 earns_2_3_4_1_3: - gain_2_3_4 >= 0
 earns_2_3_4_1_4: - gain_2_3_4 >= 0
 earns_no_more_than_the_best_2_3_4_1: - gain_2_3_4 >= 0
 earns_no_more_than_the_best_2_3_4_2: - gain_2_3_4 >= 0
 bill_3_4: - surcharge_3_4 <= 0
 stock_3_4: + gain_0_3_4 + gain_1_3_4 + gain_2_3_4 - surcharge_3_4
   - 2 sales_3_4 + purchases_3_4 >= 0
 earns_0_3_0_0_0: + hits_3_1 - gain_0_3_0 - 3 at_0_0_0 >= -4
 earns_0_3_0_0_1: + 2 hits_3_1 - gain_0_3_0 - 2 at_0_0_1 >= -4
 earns_0_3_0_0_2: + 2 hits_3_1 - gain_0_3_0 - 2 at_0_0_2 >= -4
 earns_0_3_0_0_3: + 2 hits_3_1 - gain_0_3_0 - 2 at_0_0_3 >= -4
 earns_0_3_0_0_4: + hits_3_1 - gain_0_3_0 - 3 at_0_0_4 >= -4
 earns_0_3_0_1_0: + hits_3_1 - gain_0_3_0 - 3 at_0_1_0 >= -4
 earns_0_3_0_1_1: + 2 hits_3_1 - gain_0_3_0 - 2 at_0_1_1 >= -4
 earns_0_3_0_1_2: + 2 hits_3_1 - gain_0_3_0 - 2 at_0_1_2 >= -4
 earns_0_3_0_1_3: + 2 hits_3_1 - gain_0_3_0 - 2 at_0_1_3 >= -4
 earns_0_3_0_1_4: + hits_3_1 - gain_0_3_0 - 3 at_0_1_4 >= -4
 earns_1_3_0_0_0: + hits_3_1 - hits_1_1 - gain_1_3_0 - 3 at_1_0_0 >= -3
 earns_1_3_0_0_1: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_0 - 4 at_1_0_1 >= -4
 earns_1_3_0_0_2: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_0 - 4 at_1_0_2 >= -4
 earns_1_3_0_0_3: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_0 - 4 at_1_0_3 >= -4
 earns_1_3_0_0_4: + hits_3_1 - hits_1_1 - gain_1_3_0 - 3 at_1_0_4 >= -3
 earns_1_3_0_1_0: + hits_3_1 - hits_1_1 - gain_1_3_0 - 3 at_1_1_0 >= -3
 earns_1_3_0_1_1: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_0 - 4 at_1_1_1 >= -4
 earns_1_3_0_1_2: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_0 - 4 at_1_1_2 >= -4
 earns_1_3_0_1_3: + 2 hits_3_1 - 2 hits_1_1 - gain_1_3_0 - 4 at_1_1_3 >= -4
 earns_1_3_0_1_4: + hits_3_1 - hits_1_1 - gain_1_3_0 - 3 at_1_1_4 >= -3
 view_642: + 2 waits_3_2 - best_gain_1_3_0_1 = 0
 earns_no_more_than_the_best_1_3_0_1: + best_gain_1_3_0_1 - gain_1_3_0 >= 0
 earns_no_more_than_the_best_1_3_0_2: - gain_1_3_0 - 2 waits_1_2 >= -2
 earns_2_3_0_0_0: + hits_3_1 - hits_2_1 - gain_2_3_0 - 3 at_2_0_0 >= -3
 earns_2_3_0_0_1: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_0 - 4 at_2_0_1 >= -4
 earns_2_3_0_0_2: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_0 - 4 at_2_0_2 >= -4
 earns_2_3_0_0_3: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_0 - 4 at_2_0_3 >= -4
 earns_2_3_0_0_4: + hits_3_1 - hits_2_1 - gain_2_3_0 - 3 at_2_0_4 >= -3
 earns_2_3_0_1_0: + hits_3_1 - hits_2_1 - gain_2_3_0 - 3 at_2_1_0 >= -3
 earns_2_3_0_1_1: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_0 - 4 at_2_1_1 >= -4
 earns_2_3_0_1_2: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_0 - 4 at_2_1_2 >= -4
 earns_2_3_0_1_3: + 2 hits_3_1 - 2 hits_2_1 - gain_2_3_0 - 4 at_2_1_3 >= -4
 earns_2_3_0_1_4: + hits_3_1 - hits_2_1 - gain_2_3_0 - 3 at_2_1_4 >= -3
 view_644: + 2 waits_3_2 - best_gain_2_3_0_1 = 0
 earns_no_more_than_the_best_2_3_0_1: + best_gain_2_3_0_1 - gain_2_3_0 >= 0
 earns_no_more_than_the_best_2_3_0_2: - gain_2_3_0 - 2 waits_2_2 >= -2
 bill_3_0: + site_count_3 - surcharge_3_0 <= 1
 stock_3_0: + gain_0_3_0 + gain_1_3_0 + gain_2_3_0 - surcharge_3_0
   - exchanges_3 >= 1
 count_sites_4: + site_count_4 - is_new_4 - site_count_3 = 0
 cities_are_sites_4: + site_count_4 >= 2
 view_647: + paved_4_4 + paved_4_5 + paved_4_6 + paved_4_7
   + paved_4_8 + paved_4_9 - road_count_4 = -3
 sites_need_roads_4: + 3 road_count_4 - 4 site_count_4 >= 0
 purchases_are_exchanges_4: + purchases_4_1 + purchases_4_2 + purchases_4_3 + purchases_4_4
   - exchanges_4 <= 0
 exchanges_are_sales_4: + exchanges_4 - sales_4_1 - sales_4_2 - sales_4_3
   - sales_4_4 <= 0
 sales_are_exchanges_4_1: + sales_4_1 - exchanges_4 <= 0
 sales_stay_4_1: + sales_3_1 - sales_4_1 <= 0
 purchases_stay_4_1: + purchases_3_1 - purchases_4_1 <= 0
 sales_are_exchanges_4_2: + sales_4_2 - exchanges_4 <= 0
 sales_stay_4_2: + sales_3_2 - sales_4_2 <= 0
 purchases_stay_4_2: + purchases_3_2 - purchases_4_2 <= 0
 sales_are_exchanges_4_3: + sales_4_3 - exchanges_4 <= 0
 sales_stay_4_3: + sales_3_3 - sales_4_3 <= 0
 purchases_stay_4_3: + purchases_3_3 - purchases_4_3 <= 0
 sales_are_exchanges_4_4: + sales_4_4 - exchanges_4 <= 0
 sales_stay_4_4: + sales_3_4 - sales_4_4 <= 0
 purchases_stay_4_4: + purchases_3_4 - purchases_4_4 <= 0
 exchanges_stay_4: + exchanges_3 - exchanges_4 <= 0
 earns_0_4_1_0_0: + hits_4_1 - gain_0_4_1 - 3 at_0_0_0 >= -4
 earns_0_4_1_0_1: + 2 hits_4_1 - gain_0_4_1 - 2 at_0_0_1 >= -4
 earns_0_4_1_0_2: + 2 hits_4_1 - gain_0_4_1 - 2 at_0_0_2 >= -4
 earns_0_4_1_0_3: + 2 hits_4_1 - gain_0_4_1 - 2 at_0_0_3 >= -4
 earns_0_4_1_0_4: + hits_4_1 - gain_0_4_1 - 3 at_0_0_4 >= -4
 earns_0_4_1_1_0: + hits_4_1 - gain_0_4_1 - 3 at_0_1_0 >= -4
 earns_0_4_1_1_1: + 2 hits_4_1 - gain_0_4_1 - 2 at_0_1_1 >= -4
 earns_0_4_1_1_2: + 2 hits_4_1 - gain_0_4_1 - 2 at_0_1_2 >= -4
 earns_0_4_1_1_3: + 2 hits_4_1 - gain_0_4_1 - 2 at_0_1_3 >= -4
 earns_0_4_1_1_4: + hits_4_1 - gain_0_4_1 - 3 at_0_1_4 >= -4
 earns_1_4_1_0_0: + hits_4_1 - hits_1_1 - gain_1_4_1 - 3 at_1_0_0 >= -3
 earns_1_4_1_0_1: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_1 - 4 at_1_0_1 >= -4
 earns_1_4_1_0_2: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_1 - 4 at_1_0_2 >= -4
 earns_1_4_1_0_3: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_1 - 4 at_1_0_3 >= -4
 earns_1_4_1_0_4: + hits_4_1 - hits_1_1 - gain_1_4_1 - 3 at_1_0_4 >= -3
 earns_1_4_1_1_0: + hits_4_1 - hits_1_1 - gain_1_4_1 - 3 at_1_1_0 >= -3
 earns_1_4_1_1_1: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_1 - 4 at_1_1_1 >= -4
 earns_1_4_1_1_2: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_1 - 4 at_1_1_2 >= -4
 earns_1_4_1_1_3: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_1 - 4 at_1_1_3 >= -4
 earns_1_4_1_1_4: + hits_4_1 - hits_1_1 - gain_1_4_1 - 3 at_1_1_4 >= -3
 view_659: + 2 waits_4_2 - best_gain_1_4_1_1 = 0
 earns_no_more_than_the_best_1_4_1_1: + best_gain_1_4_1_1 - gain_1_4_1 >= 0
 earns_no_more_than_the_best_1_4_1_2: - gain_1_4_1 - 2 waits_1_2 >= -2
 earns_2_4_1_0_0: + hits_4_1 - hits_2_1 - gain_2_4_1 - 3 at_2_0_0 >= -3
 earns_2_4_1_0_1: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_1 - 4 at_2_0_1 >= -4
 earns_2_4_1_0_2: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_1 - 4 at_2_0_2 >= -4
 earns_2_4_1_0_3: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_1 - 4 at_2_0_3 >= -4
 earns_2_4_1_0_4: + hits_4_1 - hits_2_1 - gain_2_4_1 - 3 at_2_0_4 >= -3
 earns_2_4_1_1_0: + hits_4_1 - hits_2_1 - gain_2_4_1 - 3 at_2_1_0 >= -3
 earns_2_4_1_1_1: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_1 - 4 at_2_1_1 >= -4
 earns_2_4_1_1_2: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_1 - 4 at_2_1_2 >= -4
 earns_2_4_1_1_3: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_1 - 4 at_2_1_3 >= -4
 earns_2_4_1_1_4: + hits_4_1 - hits_2_1 - gain_2_4_1 - 3 at_2_1_4 >= -3
 view_661: + 2 waits_4_2 - best_gain_2_4_1_1 = 0
 earns_no_more_than_the_best_2_4_1_1: + best_gain_2_4_1_1 - gain_2_4_1 >= 0
 earns_no_more_than_the_best_2_4_1_2: - gain_2_4_1 - 2 waits_2_2 >= -2
 earns_3_4_1_0_0: + hits_4_1 - hits_3_1 - gain_3_4_1 - 3 at_3_0_0 >= -3
 earns_3_4_1_0_1: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_1 - 4 at_3_0_1 >= -4
 earns_3_4_1_0_2: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_1 - 4 at_3_0_2 >= -4
 earns_3_4_1_0_3: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_1 - 4 at_3_0_3 >= -4
 earns_3_4_1_0_4: + hits_4_1 - hits_3_1 - gain_3_4_1 - 3 at_3_0_4 >= -3
 earns_3_4_1_1_0: + hits_4_1 - hits_3_1 - gain_3_4_1 - 3 at_3_1_0 >= -3
 earns_3_4_1_1_1: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_1 - 4 at_3_1_1 >= -4
 earns_3_4_1_1_2: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_1 - 4 at_3_1_2 >= -4
 earns_3_4_1_1_3: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_1 - 4 at_3_1_3 >= -4
 earns_3_4_1_1_4: + hits_4_1 - hits_3_1 - gain_3_4_1 - 3 at_3_1_4 >= -3
 view_663: + 2 waits_4_2 - best_gain_3_4_1_1 = 0
 earns_no_more_than_the_best_3_4_1_1: + best_gain_3_4_1_1 - gain_3_4_1 >= 0
 earns_no_more_than_the_best_3_4_1_2: - gain_3_4_1 - 2 waits_3_2 >= -2
 bill_4_1: + site_count_4 - surcharge_4_1 <= 2
 stock_4_1: + gain_0_4_1 + gain_1_4_1 + gain_2_4_1 + gain_3_4_1
   - surcharge_4_1 - 2 sales_4_1 + purchases_4_1 >= 2
 earns_0_4_2_0_0: - gain_0_4_2 >= 0
 earns_0_4_2_0_1: - gain_0_4_2 >= 0
 earns_0_4_2_0_2: - gain_0_4_2 >= 0
 earns_0_4_2_0_3: - gain_0_4_2 >= 0
 earns_0_4_2_0_4: - gain_0_4_2 >= 0
 earns_0_4_2_1_0: - gain_0_4_2 >= 0
 earns_0_4_2_1_1: - gain_0_4_2 >= 0
 earns_0_4_2_1_2: - gain_0_4_2 >= 0
 earns_0_4_2_1_3: - gain_0_4_2 >= 0
 earns_0_4_2_1_4: - gain_0_4_2 >= 0
 earns_1_4_2_0_0: - gain_1_4_2 >= 0
 earns_1_4_2_0_1: - gain_1_4_2 >= 0
 earns_1_4_2_0_2: - gain_1_4_2 >= 0
 earns_1_4_2_0_3: - gain_1_4_2 >= 0
 earns_1_4_2_0_4: - gain_1_4_2 >= 0
 earns_1_4_2_1_0: - gain_1_4_2 >= 0
 earns_1_4_2_1_1: - gain_1_4_2 >= 0
 earns_1_4_2_1_2: - gain_1_4_2 >= 0
 earns_1_4_2_1_3: - gain_1_4_2 >= 0
 earns_1_4_2_1_4: - gain_1_4_2 >= 0
 earns_no_more_than_the_best_1_4_2_1: - gain_1_4_2 >= 0
 earns_no_more_than_the_best_1_4_2_2: - gain_1_4_2 >= 0
 earns_2_4_2_0_0: - gain_2_4_2 >= 0
 earns_2_4_2_0_1: - gain_2_4_2 >= 0
 earns_2_4_2_0_2: - gain_2_4_2 >= 0
 earns_2_4_2_0_3: - gain_2_4_2 >= 0
 earns_2_4_2_0_4: - gain_2_4_2 >= 0
 earns_2_4_2_1_0: - gain_2_4_2 >= 0
 earns_2_4_2_1_1: - gain_2_4_2 >= 0
 earns_2_4_2_1_2: - gain_2_4_2 >= 0
 earns_2_4_2_1_3: - gain_2_4_2 >= 0
 earns_2_4_2_1_4: - gain_2_4_2 >= 0
 earns_no_more_than_the_best_2_4_2_1: - gain_2_4_2 >= 0
 earns_no_more_than_the_best_2_4_2_2: - gain_2_4_2 >= 0
 earns_3_4_2_0_0: - gain_3_4_2 >= 0
 earns_3_4_2_0_1: - gain_3_4_2 >= 0
 earns_3_4_2_0_2: - gain_3_4_2 >= 0
 earns_3_4_2_0_3: - gain_3_4_2 >= 0
 earns_3_4_2_0_4: - gain_3_4_2 >= 0
 earns_3_4_2_1_0: - gain_3_4_2 >= 0
 earns_3_4_2_1_1: - gain_3_4_2 >= 0
 earns_3_4_2_1_2: - gain_3_4_2 >= 0
 earns_3_4_2_1_3: - gain_3_4_2 >= 0
 earns_3_4_2_1_4: - gain_3_4_2 >= 0
 earns_no_more_than_the_best_3_4_2_1: - gain_3_4_2 >= 0
 earns_no_more_than_the_best_3_4_2_2: - gain_3_4_2 >= 0
 bill_4_2: - surcharge_4_2 <= 0
 stock_4_2: + gain_0_4_2 + gain_1_4_2 + gain_2_4_2 + gain_3_4_2
   - surcharge_4_2 - 2 sales_4_2 + purchases_4_2 >= 0
 earns_0_4_3_0_0: - gain_0_4_3 >= 0
 earns_0_4_3_0_1: - gain_0_4_3 >= 0
 earns_0_4_3_0_2: - gain_0_4_3 >= 0
 earns_0_4_3_0_3: - gain_0_4_3 >= 0
 earns_0_4_3_0_4: - gain_0_4_3 >= 0
 earns_0_4_3_1_0: - gain_0_4_3 >= 0
 earns_0_4_3_1_1: - gain_0_4_3 >= 0
 earns_0_4_3_1_2: - gain_0_4_3 >= 0
 earns_0_4_3_1_3: - gain_0_4_3 >= 0
 earns_0_4_3_1_4: - gain_0_4_3 >= 0
 earns_1_4_3_0_0: - gain_1_4_3 >= 0
 earns_1_4_3_0_1: - gain_1_4_3 >= 0
 earns_1_4_3_0_2: - gain_1_4_3 >= 0
 earns_1_4_3_0_3: - gain_1_4_3 >= 0
 earns_1_4_3_0_4: - gain_1_4_3 >= 0
 earns_1_4_3_1_0: - gain_1_4_3 >= 0
 earns_1_4_3_1_1: - gain_1_4_3 >= 0
 earns_1_4_3_1_2: - gain_1_4_3 >= 0
 earns_1_4_3_1_3: - gain_1_4_3 >= 0
 earns_1_4_3_1_4: - gain_1_4_3 >= 0
 earns_no_more_than_the_best_1_4_3_1: - gain_1_4_3 >= 0
 earns_no_more_than_the_best_1_4_3_2: - gain_1_4_3 >= 0
 earns_2_4_3_0_0: - gain_2_4_3 >= 0
 earns_2_4_3_0_1: - gain_2_4_3 >= 0
 earns_2_4_3_0_2: - gain_2_4_3 >= 0
 earns_2_4_3_0_3: - gain_2_4_3 >= 0
 earns_2_4_3_0_4: - gain_2_4_3 >= 0
 earns_2_4_3_1_0: - gain_2_4_3 >= 0
 earns_2_4_3_1_1: - gain_2_4_3 >= 0
 earns_2_4_3_1_2: - gain_2_4_3 >= 0
 earns_2_4_3_1_3: - gain_2_4_3 >= 0
 earns_2_4_3_1_4: - gain_2_4_3 >= 0
 earns_no_more_than_the_best_2_4_3_1: - gain_2_4_3 >= 0
 earns_no_more_than_the_best_2_4_3_2: - gain_2_4_3 >= 0
 earns_3_4_3_0_0: - gain_3_4_3 >= 0
 earns_3_4_3_0_1: - gain_3_4_3 >= 0
 earns_3_4_3_0_2: - gain_3_4_3 >= 0
 earns_3_4_3_0_3: - gain_3_4_3 >= 0
 earns_3_4_3_0_4: - gain_3_4_3 >= 0
 earns_3_4_3_1_0: - gain_3_4_3 >= 0
 earns_3_4_3_1_1: - gain_3_4_3 >= 0
 earns_3_4_3_1_2: - gain_3_4_3 >= 0
 earns_3_4_3_1_3: - gain_3_4_3 >= 0
 earns_3_4_3_1_4: - gain_3_4_3 >= 0
 earns_no_more_than_the_best_3_4_3_1: - gain_3_4_3 >= 0
 earns_no_more_than_the_best_3_4_3_2: - gain_3_4_3 >= 0
 bill_4_3: - surcharge_4_3 <= 0
 stock_4_3: + gain_0_4_3 + gain_1_4_3 + gain_2_4_3 + gain_3_4_3
   - surcharge_4_3 - 2 sales_4_3 + purchases_4_3 >= 0
 earns_0_4_4_0_0: - gain_0_4_4 >= 0
 earns_0_4_4_0_1: - gain_0_4_4 >= 0
 earns_0_4_4_0_2: - gain_0_4_4 >= 0
 earns_0_4_4_0_3: - gain_0_4_4 >= 0
 earns_0_4_4_0_4: - gain_0_4_4 >= 0
 earns_0_4_4_1_0: - gain_0_4_4 >= 0
 earns_0_4_4_1_1: - gain_0_4_4 >= 0
 earns_0_4_4_1_2: - gain_0_4_4 >= 0
 earns_0_4_4_1_3: - gain_0_4_4 >= 0
 earns_0_4_4_1_4: - gain_0_4_4 >= 0
 earns_1_4_4_0_0: - gain_1_4_4 >= 0
 earns_1_4_4_0_1: - gain_1_4_4 >= 0
 earns_1_4_4_0_2: - gain_1_4_4 >= 0
 earns_1_4_4_0_3: - gain_1_4_4 >= 0
 earns_1_4_4_0_4: - gain_1_4_4 >= 0
 earns_1_4_4_1_0: - gain_1_4_4 >= 0
 earns_1_4_4_1_1: - gain_1_4_4 >= 0
 earns_1_4_4_1_2: - gain_1_4_4 >= 0
 earns_1_4_4_1_3: - gain_1_4_4 >= 0
 earns_1_4_4_1_4: - gain_1_4_4 >= 0
 earns_no_more_than_the_best_1_4_4_1: - gain_1_4_4 >= 0
 earns_no_more_than_the_best_1_4_4_2: - gain_1_4_4 >= 0
 earns_2_4_4_0_0: - gain_2_4_4 >= 0
 earns_2_4_4_0_1: - gain_2_4_4 >= 0
 earns_2_4_4_0_2: - gain_2_4_4 >= 0
 earns_2_4_4_0_3: - gain_2_4_4 >= 0
 earns_2_4_4_0_4: - gain_2_4_4 >= 0
 earns_2_4_4_1_0: - gain_2_4_4 >= 0
 earns_2_4_4_1_1: - gain_2_4_4 >= 0
 earns_2_4_4_1_2: - gain_2_4_4 >= 0
 earns_2_4_4_1_3: - gain_2_4_4 >= 0
 earns_2_4_4_1_4: - gain_2_4_4 >= 0
 earns_no_more_than_the_best_2_4_4_1: - gain_2_4_4 >= 0
 earns_no_more_than_the_best_2_4_4_2: - gain_2_4_4 >= 0
 earns_3_4_4_0_0: - gain_3_4_4 >= 0
 earns_3_4_4_0_1: - gain_3_4_4 >= 0
 earns_3_4_4_0_2: - gain_3_4_4 >= 0
 earns_3_4_4_0_3: - gain_3_4_4 >= 0
 earns_3_4_4_0_4: - gain_3_4_4 >= 0
 earns_3_4_4_1_0: - gain_3_4_4 >= 0
 earns_3_4_4_1_1: - gain_3_4_4 >= 0
 earns_3_4_4_1_2: - gain_3_4_4 >= 0
 earns_3_4_4_1_3: - gain_3_4_4 >= 0
 earns_3_4_4_1_4: - gain_3_4_4 >= 0
 earns_no_more_than_the_best_3_4_4_1: - gain_3_4_4 >= 0
 earns_no_more_than_the_best_3_4_4_2: - gain_3_4_4 >= 0
 bill_4_4: - surcharge_4_4 <= 0
 stock_4_4: + gain_0_4_4 + gain_1_4_4 + gain_2_4_4 + gain_3_4_4
   - surcharge_4_4 - 2 sales_4_4 + purchases_4_4 >= 0
 earns_0_4_0_0_0: + hits_4_1 - gain_0_4_0 - 3 at_0_0_0 >= -4
 earns_0_4_0_0_1: + 2 hits_4_1 - gain_0_4_0 - 2 at_0_0_1 >= -4
 earns_0_4_0_0_2: + 2 hits_4_1 - gain_0_4_0 - 2 at_0_0_2 >= -4
 earns_0_4_0_0_3: + 2 hits_4_1 - gain_0_4_0 - 2 at_0_0_3 >= -4
 earns_0_4_0_0_4: + hits_4_1 - gain_0_4_0 - 3 at_0_0_4 >= -4
 earns_0_4_0_1_0: + hits_4_1 - gain_0_4_0 - 3 at_0_1_0 >= -4
 earns_0_4_0_1_1: + 2 hits_4_1 - gain_0_4_0 - 2 at_0_1_1 >= -4
 earns_0_4_0_1_2: + 2 hits_4_1 - gain_0_4_0 - 2 at_0_1_2 >= -4
 earns_0_4_0_1_3: + 2 hits_4_1 - gain_0_4_0 - 2 at_0_1_3 >= -4
 earns_0_4_0_1_4: + hits_4_1 - gain_0_4_0 - 3 at_0_1_4 >= -4
 earns_1_4_0_0_0: + hits_4_1 - hits_1_1 - gain_1_4_0 - 3 at_1_0_0 >= -3
 earns_1_4_0_0_1: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_0 - 4 at_1_0_1 >= -4
 earns_1_4_0_0_2: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_0 - 4 at_1_0_2 >= -4
 earns_1_4_0_0_3: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_0 - 4 at_1_0_3 >= -4
 earns_1_4_0_0_4: + hits_4_1 - hits_1_1 - gain_1_4_0 - 3 at_1_0_4 >= -3
 earns_1_4_0_1_0: + hits_4_1 - hits_1_1 - gain_1_4_0 - 3 at_1_1_0 >= -3
 earns_1_4_0_1_1: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_0 - 4 at_1_1_1 >= -4
 earns_1_4_0_1_2: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_0 - 4 at_1_1_2 >= -4
 earns_1_4_0_1_3: + 2 hits_4_1 - 2 hits_1_1 - gain_1_4_0 - 4 at_1_1_3 >= -4
 earns_1_4_0_1_4: + hits_4_1 - hits_1_1 - gain_1_4_0 - 3 at_1_1_4 >= -3
 view_682: + 2 waits_4_2 - best_gain_1_4_0_1 = 0
 earns_no_more_than_the_best_1_4_0_1: + best_gain_1_4_0_1 - gain_1_4_0 >= 0
 earns_no_more_than_the_best_1_4_0_2: - gain_1_4_0 - 2 waits_1_2 >= -2
 earns_2_4_0_0_0: + hits_4_1 - hits_2_1 - gain_2_4_0 - 3 at_2_0_0 >= -3
 earns_2_4_0_0_1: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_0 - 4 at_2_0_1 >= -4
 earns_2_4_0_0_2: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_0 - 4 at_2_0_2 >= -4
 earns_2_4_0_0_3: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_0 - 4 at_2_0_3 >= -4
 earns_2_4_0_0_4: + hits_4_1 - hits_2_1 - gain_2_4_0 - 3 at_2_0_4 >= -3
 earns_2_4_0_1_0: + hits_4_1 - hits_2_1 - gain_2_4_0 - 3 at_2_1_0 >= -3
 earns_2_4_0_1_1: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_0 - 4 at_2_1_1 >= -4
 earns_2_4_0_1_2: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_0 - 4 at_2_1_2 >= -4
 earns_2_4_0_1_3: + 2 hits_4_1 - 2 hits_2_1 - gain_2_4_0 - 4 at_2_1_3 >= -4
 earns_2_4_0_1_4: + hits_4_1 - hits_2_1 - gain_2_4_0 - 3 at_2_1_4 >= -3
 view_684: + 2 waits_4_2 - best_gain_2_4_0_1 = 0
 earns_no_more_than_the_best_2_4_0_1: + best_gain_2_4_0_1 - gain_2_4_0 >= 0
 earns_no_more_than_the_best_2_4_0_2: - gain_2_4_0 - 2 waits_2_2 >= -2
 earns_3_4_0_0_0: + hits_4_1 - hits_3_1 - gain_3_4_0 - 3 at_3_0_0 >= -3
 earns_3_4_0_0_1: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_0 - 4 at_3_0_1 >= -4
 earns_3_4_0_0_2: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_0 - 4 at_3_0_2 >= -4
 earns_3_4_0_0_3: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_0 - 4 at_3_0_3 >= -4
 earns_3_4_0_0_4: + hits_4_1 - hits_3_1 - gain_3_4_0 - 3 at_3_0_4 >= -3
 earns_3_4_0_1_0: + hits_4_1 - hits_3_1 - gain_3_4_0 - 3 at_3_1_0 >= -3
 earns_3_4_0_1_1: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_0 - 4 at_3_1_1 >= -4
 earns_3_4_0_1_2: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_0 - 4 at_3_1_2 >= -4
 earns_3_4_0_1_3: + 2 hits_4_1 - 2 hits_3_1 - gain_3_4_0 - 4 at_3_1_3 >= -4
 earns_3_4_0_1_4: + hits_4_1 - hits_3_1 - gain_3_4_0 - 3 at_3_1_4 >= -3
 view_686: + 2 waits_4_2 - best_gain_3_4_0_1 = 0
 earns_no_more_than_the_best_3_4_0_1: + best_gain_3_4_0_1 - gain_3_4_0 >= 0
 earns_no_more_than_the_best_3_4_0_2: - gain_3_4_0 - 2 waits_3_2 >= -2
 bill_4_0: + site_count_4 - surcharge_4_0 <= 2
 stock_4_0: + gain_0_4_0 + gain_1_4_0 + gain_2_4_0 + gain_3_4_0
   - surcharge_4_0 - exchanges_4 >= 2
 count_sites_5: + site_count_5 - is_new_5 - site_count_4 = 0
 cities_are_sites_5: + site_count_5 >= 2
 view_689: + paved_5_4 + paved_5_5 + paved_5_6 + paved_5_7
   + paved_5_8 + paved_5_9 - road_count_5 = -3
 sites_need_roads_5: + 3 road_count_5 - 4 site_count_5 >= 0
 purchases_are_exchanges_5: + purchases_5_1 + purchases_5_2 + purchases_5_3 + purchases_5_4
   - exchanges_5 <= 0
 exchanges_are_sales_5: + exchanges_5 - sales_5_1 - sales_5_2 - sales_5_3
   - sales_5_4 <= 0
 sales_are_exchanges_5_1: + sales_5_1 - exchanges_5 <= 0
 sales_stay_5_1: + sales_4_1 - sales_5_1 <= 0
 purchases_stay_5_1: + purchases_4_1 - purchases_5_1 <= 0
 sales_are_exchanges_5_2: + sales_5_2 - exchanges_5 <= 0
 sales_stay_5_2: + sales_4_2 - sales_5_2 <= 0
 purchases_stay_5_2: + purchases_4_2 - purchases_5_2 <= 0
 sales_are_exchanges_5_3: + sales_5_3 - exchanges_5 <= 0
 sales_stay_5_3: + sales_4_3 - sales_5_3 <= 0
 purchases_stay_5_3: + purchases_4_3 - purchases_5_3 <= 0
 sales_are_exchanges_5_4: + sales_5_4 - exchanges_5 <= 0
 sales_stay_5_4: + sales_4_4 - sales_5_4 <= 0
 purchases_stay_5_4: + purchases_4_4 - purchases_5_4 <= 0
 exchanges_stay_5: + exchanges_4 - exchanges_5 <= 0
 earns_0_5_1_0_0: + hits_5_1 - gain_0_5_1 - 3 at_0_0_0 >= -4
 earns_0_5_1_0_1: + 2 hits_5_1 - gain_0_5_1 - 2 at_0_0_1 >= -4
 earns_0_5_1_0_2: + 2 hits_5_1 - gain_0_5_1 - 2 at_0_0_2 >= -4
 earns_0_5_1_0_3: + 2 hits_5_1 - gain_0_5_1 - 2 at_0_0_3 >= -4
 earns_0_5_1_0_4: + hits_5_1 - gain_0_5_1 - 3 at_0_0_4 >= -4
 earns_0_5_1_1_0: + hits_5_1 - gain_0_5_1 - 3 at_0_1_0 >= -4
 earns_0_5_1_1_1: + 2 hits_5_1 - gain_0_5_1 - 2 at_0_1_1 >= -4
 earns_0_5_1_1_2: + 2 hits_5_1 - gain_0_5_1 - 2 at_0_1_2 >= -4
 earns_0_5_1_1_3: + 2 hits_5_1 - gain_0_5_1 - 2 at_0_1_3 >= -4
 earns_0_5_1_1_4: + hits_5_1 - gain_0_5_1 - 3 at_0_1_4 >= -4
 earns_1_5_1_0_0: + hits_5_1 - hits_1_1 - gain_1_5_1 - 3 at_1_0_0 >= -3
 earns_1_5_1_0_1: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_1 - 4 at_1_0_1 >= -4
 earns_1_5_1_0_2: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_1 - 4 at_1_0_2 >= -4
 earns_1_5_1_0_3: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_1 - 4 at_1_0_3 >= -4
 earns_1_5_1_0_4: + hits_5_1 - hits_1_1 - gain_1_5_1 - 3 at_1_0_4 >= -3
 earns_1_5_1_1_0: + hits_5_1 - hits_1_1 - gain_1_5_1 - 3 at_1_1_0 >= -3
 earns_1_5_1_1_1: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_1 - 4 at_1_1_1 >= -4
 earns_1_5_1_1_2: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_1 - 4 at_1_1_2 >= -4
 earns_1_5_1_1_3: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_1 - 4 at_1_1_3 >= -4
 earns_1_5_1_1_4: + hits_5_1 - hits_1_1 - gain_1_5_1 - 3 at_1_1_4 >= -3
 view_701: + 2 waits_5_2 - best_gain_1_5_1_1 = 0
 earns_no_more_than_the_best_1_5_1_1: + best_gain_1_5_1_1 - gain_1_5_1 >= 0
 earns_no_more_than_the_best_1_5_1_2: - gain_1_5_1 - 2 waits_1_2 >= -2
 earns_2_5_1_0_0: + hits_5_1 - hits_2_1 - gain_2_5_1 - 3 at_2_0_0 >= -3
 earns_2_5_1_0_1: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_1 - 4 at_2_0_1 >= -4
 earns_2_5_1_0_2: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_1 - 4 at_2_0_2 >= -4
 earns_2_5_1_0_3: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_1 - 4 at_2_0_3 >= -4
 earns_2_5_1_0_4: + hits_5_1 - hits_2_1 - gain_2_5_1 - 3 at_2_0_4 >= -3
 earns_2_5_1_1_0: + hits_5_1 - hits_2_1 - gain_2_5_1 - 3 at_2_1_0 >= -3
 earns_2_5_1_1_1: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_1 - 4 at_2_1_1 >= -4
 earns_2_5_1_1_2: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_1 - 4 at_2_1_2 >= -4
 earns_2_5_1_1_3: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_1 - 4 at_2_1_3 >= -4
 earns_2_5_1_1_4: + hits_5_1 - hits_2_1 - gain_2_5_1 - 3 at_2_1_4 >= -3
 view_703: + 2 waits_5_2 - best_gain_2_5_1_1 = 0
 earns_no_more_than_the_best_2_5_1_1: + best_gain_2_5_1_1 - gain_2_5_1 >= 0
 earns_no_more_than_the_best_2_5_1_2: - gain_2_5_1 - 2 waits_2_2 >= -2
 earns_3_5_1_0_0: + hits_5_1 - hits_3_1 - gain_3_5_1 - 3 at_3_0_0 >= -3
 earns_3_5_1_0_1: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_1 - 4 at_3_0_1 >= -4
 earns_3_5_1_0_2: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_1 - 4 at_3_0_2 >= -4
 earns_3_5_1_0_3: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_1 - 4 at_3_0_3 >= -4
 earns_3_5_1_0_4: + hits_5_1 - hits_3_1 - gain_3_5_1 - 3 at_3_0_4 >= -3
 earns_3_5_1_1_0: + hits_5_1 - hits_3_1 - gain_3_5_1 - 3 at_3_1_0 >= -3
 earns_3_5_1_1_1: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_1 - 4 at_3_1_1 >= -4
 earns_3_5_1_1_2: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_1 - 4 at_3_1_2 >= -4
 earns_3_5_1_1_3: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_1 - 4 at_3_1_3 >= -4
 earns_3_5_1_1_4: + hits_5_1 - hits_3_1 - gain_3_5_1 - 3 at_3_1_4 >= -3
 view_705: + 2 waits_5_2 - best_gain_3_5_1_1 = 0
 earns_no_more_than_the_best_3_5_1_1: + best_gain_3_5_1_1 - gain_3_5_1 >= 0
 earns_no_more_than_the_best_3_5_1_2: - gain_3_5_1 - 2 waits_3_2 >= -2
 earns_4_5_1_0_0: + hits_5_1 - hits_4_1 - gain_4_5_1 - 3 at_4_0_0 >= -3
 earns_4_5_1_0_1: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_1 - 4 at_4_0_1 >= -4
 earns_4_5_1_0_2: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_1 - 4 at_4_0_2 >= -4
 earns_4_5_1_0_3: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_1 - 4 at_4_0_3 >= -4
 earns_4_5_1_0_4: + hits_5_1 - hits_4_1 - gain_4_5_1 - 3 at_4_0_4 >= -3
 earns_4_5_1_1_0: + hits_5_1 - hits_4_1 - gain_4_5_1 - 3 at_4_1_0 >= -3
 earns_4_5_1_1_1: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_1 - 4 at_4_1_1 >= -4
 earns_4_5_1_1_2: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_1 - 4 at_4_1_2 >= -4
 earns_4_5_1_1_3: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_1 - 4 at_4_1_3 >= -4
 earns_4_5_1_1_4: + hits_5_1 - hits_4_1 - gain_4_5_1 - 3 at_4_1_4 >= -3
 view_707: + 2 waits_5_2 - best_gain_4_5_1_1 = 0
 earns_no_more_than_the_best_4_5_1_1: + best_gain_4_5_1_1 - gain_4_5_1 >= 0
 earns_no_more_than_the_best_4_5_1_2: - gain_4_5_1 - 2 waits_4_2 >= -2
 bill_5_1: + site_count_5 - surcharge_5_1 <= 2
 stock_5_1: + gain_0_5_1 + gain_1_5_1 + gain_2_5_1 + gain_3_5_1
   + gain_4_5_1 - surcharge_5_1 - 2 sales_5_1 + purchases_5_1 >= 2
 earns_0_5_2_0_0: - gain_0_5_2 >= 0
 earns_0_5_2_0_1: - gain_0_5_2 >= 0
 earns_0_5_2_0_2: - gain_0_5_2 >= 0
 earns_0_5_2_0_3: - gain_0_5_2 >= 0
 earns_0_5_2_0_4: - gain_0_5_2 >= 0
 earns_0_5_2_1_0: - gain_0_5_2 >= 0
 earns_0_5_2_1_1: - gain_0_5_2 >= 0
 earns_0_5_2_1_2: - gain_0_5_2 >= 0
 earns_0_5_2_1_3: - gain_0_5_2 >= 0
 earns_0_5_2_1_4: - gain_0_5_2 >= 0
 earns_1_5_2_0_0: - gain_1_5_2 >= 0
 earns_1_5_2_0_1: - gain_1_5_2 >= 0
 earns_1_5_2_0_2: - gain_1_5_2 >= 0
 earns_1_5_2_0_3: - gain_1_5_2 >= 0
 earns_1_5_2_0_4: - gain_1_5_2 >= 0
 earns_1_5_2_1_0: - gain_1_5_2 >= 0
 earns_1_5_2_1_1: - gain_1_5_2 >= 0
 earns_1_5_2_1_2: - gain_1_5_2 >= 0
 earns_1_5_2_1_3: - gain_1_5_2 >= 0
 earns_1_5_2_1_4: - gain_1_5_2 >= 0
 earns_no_more_than_the_best_1_5_2_1: - gain_1_5_2 >= 0
 earns_no_more_than_the_best_1_5_2_2: - gain_1_5_2 >= 0
 earns_2_5_2_0_0: - gain_2_5_2 >= 0
 earns_2_5_2_0_1: - gain_2_5_2 >= 0
 earns_2_5_2_0_2: - gain_2_5_2 >= 0
 earns_2_5_2_0_3: - gain_2_5_2 >= 0
 earns_2_5_2_0_4: - gain_2_5_2 >= 0
 earns_2_5_2_1_0: - gain_2_5_2 >= 0
 earns_2_5_2_1_1: - gain_2_5_2 >= 0
 earns_2_5_2_1_2: - gain_2_5_2 >= 0
 earns_2_5_2_1_3: - gain_2_5_2 >= 0
 earns_2_5_2_1_4: - gain_2_5_2 >= 0
 earns_no_more_than_the_best_2_5_2_1: - gain_2_5_2 >= 0
 earns_no_more_than_the_best_2_5_2_2: - gain_2_5_2 >= 0
 earns_3_5_2_0_0: - gain_3_5_2 >= 0
 earns_3_5_2_0_1: - gain_3_5_2 >= 0
 earns_3_5_2_0_2: - gain_3_5_2 >= 0
 earns_3_5_2_0_3: - gain_3_5_2 >= 0
 earns_3_5_2_0_4: - gain_3_5_2 >= 0
 earns_3_5_2_1_0: - gain_3_5_2 >= 0
 earns_3_5_2_1_1: - gain_3_5_2 >= 0
 earns_3_5_2_1_2: - gain_3_5_2 >= 0
 earns_3_5_2_1_3: - gain_3_5_2 >= 0
 earns_3_5_2_1_4: - gain_3_5_2 >= 0
 earns_no_more_than_the_best_3_5_2_1: - gain_3_5_2 >= 0
 earns_no_more_than_the_best_3_5_2_2: - gain_3_5_2 >= 0
 earns_4_5_2_0_0: - gain_4_5_2 >= 0
 earns_4_5_2_0_1: - gain_4_5_2 >= 0
 earns_4_5_2_0_2: - gain_4_5_2 >= 0
 earns_4_5_2_0_3: - gain_4_5_2 >= 0
 earns_4_5_2_0_4: - gain_4_5_2 >= 0
 earns_4_5_2_1_0: - gain_4_5_2 >= 0
 earns_4_5_2_1_1: - gain_4_5_2 >= 0
 earns_4_5_2_1_2: - gain_4_5_2 >= 0
 earns_4_5_2_1_3: - gain_4_5_2 >= 0
 earns_4_5_2_1_4: - gain_4_5_2 >= 0
 earns_no_more_than_the_best_4_5_2_1: - gain_4_5_2 >= 0
 earns_no_more_than_the_best_4_5_2_2: - gain_4_5_2 >= 0
 bill_5_2: - surcharge_5_2 <= 0
 stock_5_2: + gain_0_5_2 + gain_1_5_2 + gain_2_5_2 + gain_3_5_2
   + gain_4_5_2 - surcharge_5_2 - 2 sales_5_2 + purchases_5_2 >= 0
 earns_0_5_3_0_0: - gain_0_5_3 >= 0
 earns_0_5_3_0_1: - gain_0_5_3 >= 0
 earns_0_5_3_0_2: - gain_0_5_3 >= 0
 earns_0_5_3_0_3: - gain_0_5_3 >= 0
 earns_0_5_3_0_4: - gain_0_5_3 >= 0
 earns_0_5_3_1_0: - gain_0_5_3 >= 0
 earns_0_5_3_1_1: - gain_0_5_3 >= 0
 earns_0_5_3_1_2: - gain_0_5_3 >= 0
 earns_0_5_3_1_3: - gain_0_5_3 >= 0
 earns_0_5_3_1_4: - gain_0_5_3 >= 0
 earns_1_5_3_0_0: - gain_1_5_3 >= 0
 earns_1_5_3_0_1: - gain_1_5_3 >= 0
 earns_1_5_3_0_2: - gain_1_5_3 >= 0
 earns_1_5_3_0_3: - gain_1_5_3 >= 0
 earns_1_5_3_0_4: - gain_1_5_3 >= 0
 earns_1_5_3_1_0: - gain_1_5_3 >= 0
 earns_1_5_3_1_1: - gain_1_5_3 >= 0
 earns_1_5_3_1_2: - gain_1_5_3 >= 0
 earns_1_5_3_1_3: - gain_1_5_3 >= 0
 earns_1_5_3_1_4: - gain_1_5_3 >= 0
 earns_no_more_than_the_best_1_5_3_1: - gain_1_5_3 >= 0
 earns_no_more_than_the_best_1_5_3_2: - gain_1_5_3 >= 0
 earns_2_5_3_0_0: - gain_2_5_3 >= 0
 earns_2_5_3_0_1: - gain_2_5_3 >= 0
 earns_2_5_3_0_2: - gain_2_5_3 >= 0
 earns_2_5_3_0_3: - gain_2_5_3 >= 0
 earns_2_5_3_0_4: - gain_2_5_3 >= 0
 earns_2_5_3_1_0: - gain_2_5_3 >= 0
 earns_2_5_3_1_1: - gain_2_5_3 >= 0
 earns_2_5_3_1_2: - gain_2_5_3 >= 0
 earns_2_5_3_1_3: - gain_2_5_3 >= 0
 earns_2_5_3_1_4: - gain_2_5_3 >= 0
 earns_no_more_than_the_best_2_5_3_1: - gain_2_5_3 >= 0
 earns_no_more_than_the_best_2_5_3_2: - gain_2_5_3 >= 0
 earns_3_5_3_0_0: - gain_3_5_3 >= 0
 earns_3_5_3_0_1: - gain_3_5_3 >= 0
 earns_3_5_3_0_2: - gain_3_5_3 >= 0
 earns_3_5_3_0_3: - gain_3_5_3 >= 0
 earns_3_5_3_0_4: - gain_3_5_3 >= 0
 earns_3_5_3_1_0: - gain_3_5_3 >= 0
 earns_3_5_3_1_1: - gain_3_5_3 >= 0
 earns_3_5_3_1_2: - gain_3_5_3 >= 0
 earns_3_5_3_1_3: - gain_3_5_3 >= 0
 earns_3_5_3_1_4: - gain_3_5_3 >= 0
 earns_no_more_than_the_best_3_5_3_1: - gain_3_5_3 >= 0
 earns_no_more_than_the_best_3_5_3_2: - gain_3_5_3 >= 0
 earns_4_5_3_0_0: - gain_4_5_3 >= 0
 earns_4_5_3_0_1: - gain_4_5_3 >= 0
 earns_4_5_3_0_2: - gain_4_5_3 >= 0
 earns_4_5_3_0_3: - gain_4_5_3 >= 0
 earns_4_5_3_0_4: - gain_4_5_3 >= 0
 earns_4_5_3_1_0: - gain_4_5_3 >= 0
 earns_4_5_3_1_1: - gain_4_5_3 >= 0
 earns_4_5_3_1_2: - gain_4_5_3 >= 0
 earns_4_5_3_1_3: - gain_4_5_3 >= 0
 earns_4_5_3_1_4: - gain_4_5_3 >= 0
 earns_no_more_than_the_best_4_5_3_1: - gain_4_5_3 >= 0
 earns_no_more_than_the_best_4_5_3_2: - gain_4_5_3 >= 0
 bill_5_3: - surcharge_5_3 <= 0
 stock_5_3: + gain_0_5_3 + gain_1_5_3 + gain_2_5_3 + gain_3_5_3
   + gain_4_5_3 - surcharge_5_3 - 2 sales_5_3 + purchases_5_3 >= 0
 earns_0_5_4_0_0: - gain_0_5_4 >= 0
 earns_0_5_4_0_1: - gain_0_5_4 >= 0
 earns_0_5_4_0_2: - gain_0_5_4 >= 0
 earns_0_5_4_0_3: - gain_0_5_4 >= 0
 earns_0_5_4_0_4: - gain_0_5_4 >= 0
 earns_0_5_4_1_0: - gain_0_5_4 >= 0
 earns_0_5_4_1_1: - gain_0_5_4 >= 0
 earns_0_5_4_1_2: - gain_0_5_4 >= 0
 earns_0_5_4_1_3: - gain_0_5_4 >= 0
 earns_0_5_4_1_4: - gain_0_5_4 >= 0
 earns_1_5_4_0_0: - gain_1_5_4 >= 0
 earns_1_5_4_0_1: - gain_1_5_4 >= 0
 earns_1_5_4_0_2: - gain_1_5_4 >= 0
 earns_1_5_4_0_3: - gain_1_5_4 >= 0
 earns_1_5_4_0_4: - gain_1_5_4 >= 0
 earns_1_5_4_1_0: - gain_1_5_4 >= 0
 earns_1_5_4_1_1: - gain_1_5_4 >= 0
 earns_1_5_4_1_2: - gain_1_5_4 >= 0
 earns_1_5_4_1_3: - gain_1_5_4 >= 0
 earns_1_5_4_1_4: - gain_1_5_4 >= 0
 earns_no_more_than_the_best_1_5_4_1: - gain_1_5_4 >= 0
 earns_no_more_than_the_best_1_5_4_2: - gain_1_5_4 >= 0
 earns_2_5_4_0_0: - gain_2_5_4 >= 0
 earns_2_5_4_0_1: - gain_2_5_4 >= 0
 earns_2_5_4_0_2: - gain_2_5_4 >= 0
 earns_2_5_4_0_3: - gain_2_5_4 >= 0
 earns_2_5_4_0_4: - gain_2_5_4 >= 0
 earns_2_5_4_1_0: - gain_2_5_4 >= 0
 earns_2_5_4_1_1: - gain_2_5_4 >= 0
 earns_2_5_4_1_2: - gain_2_5_4 >= 0
 earns_2_5_4_1_3: - gain_2_5_4 >= 0
 earns_2_5_4_1_4: - gain_2_5_4 >= 0
 earns_no_more_than_the_best_2_5_4_1: - gain_2_5_4 >= 0
 earns_no_more_than_the_best_2_5_4_2: - gain_2_5_4 >= 0
 earns_3_5_4_0_0: - gain_3_5_4 >= 0
 earns_3_5_4_0_1: - gain_3_5_4 >= 0
 earns_3_5_4_0_2: - gain_3_5_4 >= 0
 earns_3_5_4_0_3: - gain_3_5_4 >= 0
 earns_3_5_4_0_4: - gain_3_5_4 >= 0
 earns_3_5_4_1_0: - gain_3_5_4 >= 0
 earns_3_5_4_1_1: - gain_3_5_4 >= 0
 earns_3_5_4_1_2: - gain_3_5_4 >= 0
 earns_3_5_4_1_3: - gain_3_5_4 >= 0
 earns_3_5_4_1_4: - gain_3_5_4 >= 0
 earns_no_more_than_the_best_3_5_4_1: - gain_3_5_4 >= 0
 earns_no_more_than_the_best_3_5_4_2: - gain_3_5_4 >= 0
 earns_4_5_4_0_0: - gain_4_5_4 >= 0
 earns_4_5_4_0_1: - gain_4_5_4 >= 0
 earns_4_5_4_0_2: - gain_4_5_4 >= 0
 earns_4_5_4_0_3: - gain_4_5_4 >= 0
 earns_4_5_4_0_4: - gain_4_5_4 >= 0
 earns_4_5_4_1_0: - gain_4_5_4 >= 0
 earns_4_5_4_1_1: - gain_4_5_4 >= 0
 earns_4_5_4_1_2: - gain_4_5_4 >= 0
 earns_4_5_4_1_3: - gain_4_5_4 >= 0
 earns_4_5_4_1_4: - gain_4_5_4 >= 0
 earns_no_more_than_the_best_4_5_4_1: - gain_4_5_4 >= 0
 earns_no_more_than_the_best_4_5_4_2: - gain_4_5_4 >= 0
 bill_5_4: - surcharge_5_4 <= 0
 stock_5_4: + gain_0_5_4 + gain_1_5_4 + gain_2_5_4 + gain_3_5_4
   + gain_4_5_4 - surcharge_5_4 - 2 sales_5_4 + purchases_5_4 >= 0
 earns_0_5_0_0_0: + hits_5_1 - gain_0_5_0 - 3 at_0_0_0 >= -4
 earns_0_5_0_0_1: + 2 hits_5_1 - gain_0_5_0 - 2 at_0_0_1 >= -4
 earns_0_5_0_0_2: + 2 hits_5_1 - gain_0_5_0 - 2 at_0_0_2 >= -4
 earns_0_5_0_0_3: + 2 hits_5_1 - gain_0_5_0 - 2 at_0_0_3 >= -4
 earns_0_5_0_0_4: + hits_5_1 - gain_0_5_0 - 3 at_0_0_4 >= -4
 earns_0_5_0_1_0: + hits_5_1 - gain_0_5_0 - 3 at_0_1_0 >= -4
 earns_0_5_0_1_1: + 2 hits_5_1 - gain_0_5_0 - 2 at_0_1_1 >= -4
 earns_0_5_0_1_2: + 2 hits_5_1 - gain_0_5_0 - 2 at_0_1_2 >= -4
 earns_0_5_0_1_3: + 2 hits_5_1 - gain_0_5_0 - 2 at_0_1_3 >= -4
 earns_0_5_0_1_4: + hits_5_1 - gain_0_5_0 - 3 at_0_1_4 >= -4
 earns_1_5_0_0_0: + hits_5_1 - hits_1_1 - gain_1_5_0 - 3 at_1_0_0 >= -3
 earns_1_5_0_0_1: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_0 - 4 at_1_0_1 >= -4
 earns_1_5_0_0_2: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_0 - 4 at_1_0_2 >= -4
 earns_1_5_0_0_3: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_0 - 4 at_1_0_3 >= -4
 earns_1_5_0_0_4: + hits_5_1 - hits_1_1 - gain_1_5_0 - 3 at_1_0_4 >= -3
 earns_1_5_0_1_0: + hits_5_1 - hits_1_1 - gain_1_5_0 - 3 at_1_1_0 >= -3
 earns_1_5_0_1_1: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_0 - 4 at_1_1_1 >= -4
 earns_1_5_0_1_2: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_0 - 4 at_1_1_2 >= -4
 earns_1_5_0_1_3: + 2 hits_5_1 - 2 hits_1_1 - gain_1_5_0 - 4 at_1_1_3 >= -4
 earns_1_5_0_1_4: + hits_5_1 - hits_1_1 - gain_1_5_0 - 3 at_1_1_4 >= -3
 view_729: + 2 waits_5_2 - best_gain_1_5_0_1 = 0
 earns_no_more_than_the_best_1_5_0_1: + best_gain_1_5_0_1 - gain_1_5_0 >= 0
 earns_no_more_than_the_best_1_5_0_2: - gain_1_5_0 - 2 waits_1_2 >= -2
 earns_2_5_0_0_0: + hits_5_1 - hits_2_1 - gain_2_5_0 - 3 at_2_0_0 >= -3
 earns_2_5_0_0_1: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_0 - 4 at_2_0_1 >= -4
 earns_2_5_0_0_2: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_0 - 4 at_2_0_2 >= -4
 earns_2_5_0_0_3: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_0 - 4 at_2_0_3 >= -4
 earns_2_5_0_0_4: + hits_5_1 - hits_2_1 - gain_2_5_0 - 3 at_2_0_4 >= -3
 earns_2_5_0_1_0: + hits_5_1 - hits_2_1 - gain_2_5_0 - 3 at_2_1_0 >= -3
 earns_2_5_0_1_1: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_0 - 4 at_2_1_1 >= -4
 earns_2_5_0_1_2: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_0 - 4 at_2_1_2 >= -4
 earns_2_5_0_1_3: + 2 hits_5_1 - 2 hits_2_1 - gain_2_5_0 - 4 at_2_1_3 >= -4
 earns_2_5_0_1_4: + hits_5_1 - hits_2_1 - gain_2_5_0 - 3 at_2_1_4 >= -3
 view_731: + 2 waits_5_2 - best_gain_2_5_0_1 = 0
 earns_no_more_than_the_best_2_5_0_1: + best_gain_2_5_0_1 - gain_2_5_0 >= 0
 earns_no_more_than_the_best_2_5_0_2: - gain_2_5_0 - 2 waits_2_2 >= -2
 earns_3_5_0_0_0: + hits_5_1 - hits_3_1 - gain_3_5_0 - 3 at_3_0_0 >= -3
 earns_3_5_0_0_1: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_0 - 4 at_3_0_1 >= -4
 earns_3_5_0_0_2: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_0 - 4 at_3_0_2 >= -4
 earns_3_5_0_0_3: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_0 - 4 at_3_0_3 >= -4
 earns_3_5_0_0_4: + hits_5_1 - hits_3_1 - gain_3_5_0 - 3 at_3_0_4 >= -3
 earns_3_5_0_1_0: + hits_5_1 - hits_3_1 - gain_3_5_0 - 3 at_3_1_0 >= -3
 earns_3_5_0_1_1: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_0 - 4 at_3_1_1 >= -4
 earns_3_5_0_1_2: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_0 - 4 at_3_1_2 >= -4
 earns_3_5_0_1_3: + 2 hits_5_1 - 2 hits_3_1 - gain_3_5_0 - 4 at_3_1_3 >= -4
 earns_3_5_0_1_4: + hits_5_1 - hits_3_1 - gain_3_5_0 - 3 at_3_1_4 >= -3
 view_733: + 2 waits_5_2 - best_gain_3_5_0_1 = 0
 earns_no_more_than_the_best_3_5_0_1: + best_gain_3_5_0_1 - gain_3_5_0 >= 0
 earns_no_more_than_the_best_3_5_0_2: - gain_3_5_0 - 2 waits_3_2 >= -2
 earns_4_5_0_0_0: + hits_5_1 - hits_4_1 - gain_4_5_0 - 3 at_4_0_0 >= -3
 earns_4_5_0_0_1: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_0 - 4 at_4_0_1 >= -4
 earns_4_5_0_0_2: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_0 - 4 at_4_0_2 >= -4
 earns_4_5_0_0_3: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_0 - 4 at_4_0_3 >= -4
 earns_4_5_0_0_4: + hits_5_1 - hits_4_1 - gain_4_5_0 - 3 at_4_0_4 >= -3
 earns_4_5_0_1_0: + hits_5_1 - hits_4_1 - gain_4_5_0 - 3 at_4_1_0 >= -3
 earns_4_5_0_1_1: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_0 - 4 at_4_1_1 >= -4
 earns_4_5_0_1_2: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_0 - 4 at_4_1_2 >= -4
 earns_4_5_0_1_3: + 2 hits_5_1 - 2 hits_4_1 - gain_4_5_0 - 4 at_4_1_3 >= -4
 earns_4_5_0_1_4: + hits_5_1 - hits_4_1 - gain_4_5_0 - 3 at_4_1_4 >= -3
 view_735: + 2 waits_5_2 - best_gain_4_5_0_1 = 0
 earns_no_more_than_the_best_4_5_0_1: + best_gain_4_5_0_1 - gain_4_5_0 >= 0
 earns_no_more_than_the_best_4_5_0_2: - gain_4_5_0 - 2 waits_4_2 >= -2
 bill_5_0: + site_count_5 - surcharge_5_0 <= 2
 stock_5_0: + gain_0_5_0 + gain_1_5_0 + gain_2_5_0 + gain_3_5_0
   + gain_4_5_0 - surcharge_5_0 - exchanges_5 >= 2
 count_sites_6: + site_count_6 - is_new_6 - site_count_5 = 0
 cities_are_sites_6: + site_count_6 >= 3
 view_738: + paved_6_5 + paved_6_6 + paved_6_7 + paved_6_8
   + paved_6_9 - road_count_6 = -4
 sites_need_roads_6: + 3 road_count_6 - 4 site_count_6 >= 0
 purchases_are_exchanges_6: + purchases_6_1 + purchases_6_2 + purchases_6_3 + purchases_6_4
   - exchanges_6 <= 0
 exchanges_are_sales_6: + exchanges_6 - sales_6_1 - sales_6_2 - sales_6_3
   - sales_6_4 <= 0
 sales_are_exchanges_6_1: + sales_6_1 - exchanges_6 <= 0
 sales_stay_6_1: + sales_5_1 - sales_6_1 <= 0
 purchases_stay_6_1: + purchases_5_1 - purchases_6_1 <= 0
 sales_are_exchanges_6_2: + sales_6_2 - exchanges_6 <= 0
 sales_stay_6_2: + sales_5_2 - sales_6_2 <= 0
 purchases_stay_6_2: + purchases_5_2 - purchases_6_2 <= 0
 sales_are_exchanges_6_3: + sales_6_3 - exchanges_6 <= 0
 sales_stay_6_3: + sales_5_3 - sales_6_3 <= 0
 purchases_stay_6_3: + purchases_5_3 - purchases_6_3 <= 0
 sales_are_exchanges_6_4: + sales_6_4 - exchanges_6 <= 0
 sales_stay_6_4: + sales_5_4 - sales_6_4 <= 0
 purchases_stay_6_4: + purchases_5_4 - purchases_6_4 <= 0
 exchanges_stay_6: + exchanges_5 - exchanges_6 <= 0
 earns_0_6_1_0_0: - gain_0_6_1 - 2 at_0_0_0 >= -4
 earns_0_6_1_0_1: - gain_0_6_1 >= -4
 earns_0_6_1_0_2: - gain_0_6_1 >= -4
 earns_0_6_1_0_3: - gain_0_6_1 >= -4
 earns_0_6_1_0_4: - gain_0_6_1 - 2 at_0_0_4 >= -4
 earns_0_6_1_1_0: - gain_0_6_1 - 2 at_0_1_0 >= -4
 earns_0_6_1_1_1: - gain_0_6_1 >= -4
 earns_0_6_1_1_2: - gain_0_6_1 >= -4
 earns_0_6_1_1_3: - gain_0_6_1 >= -4
 earns_0_6_1_1_4: - gain_0_6_1 - 2 at_0_1_4 >= -4
 earns_1_6_1_0_0: - hits_1_1 - gain_1_6_1 - 2 at_1_0_0 >= -3
 earns_1_6_1_0_1: - 2 hits_1_1 - gain_1_6_1 - 2 at_1_0_1 >= -4
 earns_1_6_1_0_2: - 2 hits_1_1 - gain_1_6_1 - 2 at_1_0_2 >= -4
 earns_1_6_1_0_3: - 2 hits_1_1 - gain_1_6_1 - 2 at_1_0_3 >= -4
 earns_1_6_1_0_4: - hits_1_1 - gain_1_6_1 - 2 at_1_0_4 >= -3
 earns_1_6_1_1_0: - hits_1_1 - gain_1_6_1 - 2 at_1_1_0 >= -3
 earns_1_6_1_1_1: - 2 hits_1_1 - gain_1_6_1 - 2 at_1_1_1 >= -4
 earns_1_6_1_1_2: - 2 hits_1_1 - gain_1_6_1 - 2 at_1_1_2 >= -4
 earns_1_6_1_1_3: - 2 hits_1_1 - gain_1_6_1 - 2 at_1_1_3 >= -4
 earns_1_6_1_1_4: - hits_1_1 - gain_1_6_1 - 2 at_1_1_4 >= -3
 earns_no_more_than_the_best_1_6_1_1: - gain_1_6_1 >= -2
 earns_no_more_than_the_best_1_6_1_2: - gain_1_6_1 - 2 waits_1_2 >= -2
 earns_2_6_1_0_0: - hits_2_1 - gain_2_6_1 - 2 at_2_0_0 >= -3
 earns_2_6_1_0_1: - 2 hits_2_1 - gain_2_6_1 - 2 at_2_0_1 >= -4
 earns_2_6_1_0_2: - 2 hits_2_1 - gain_2_6_1 - 2 at_2_0_2 >= -4
 earns_2_6_1_0_3: - 2 hits_2_1 - gain_2_6_1 - 2 at_2_0_3 >= -4
 earns_2_6_1_0_4: - hits_2_1 - gain_2_6_1 - 2 at_2_0_4 >= -3
 earns_2_6_1_1_0: - hits_2_1 - gain_2_6_1 - 2 at_2_1_0 >= -3
 earns_2_6_1_1_1: - 2 hits_2_1 - gain_2_6_1 - 2 at_2_1_1 >= -4
 earns_2_6_1_1_2: - 2 hits_2_1 - gain_2_6_1 - 2 at_2_1_2 >= -4
 earns_2_6_1_1_3: - 2 hits_2_1 - gain_2_6_1 - 2 at_2_1_3 >= -4
 earns_2_6_1_1_4: - hits_2_1 - gain_2_6_1 - 2 at_2_1_4 >= -3
 earns_no_more_than_the_best_2_6_1_1: - gain_2_6_1 >= -2
 earns_no_more_than_the_best_2_6_1_2: - gain_2_6_1 - 2 waits_2_2 >= -2
 earns_3_6_1_0_0: - hits_3_1 - gain_3_6_1 - 2 at_3_0_0 >= -3
 earns_3_6_1_0_1: - 2 hits_3_1 - gain_3_6_1 - 2 at_3_0_1 >= -4
 earns_3_6_1_0_2: - 2 hits_3_1 - gain_3_6_1 - 2 at_3_0_2 >= -4
 earns_3_6_1_0_3: - 2 hits_3_1 - gain_3_6_1 - 2 at_3_0_3 >= -4
 earns_3_6_1_0_4: - hits_3_1 - gain_3_6_1 - 2 at_3_0_4 >= -3
 earns_3_6_1_1_0: - hits_3_1 - gain_3_6_1 - 2 at_3_1_0 >= -3
 earns_3_6_1_1_1: - 2 hits_3_1 - gain_3_6_1 - 2 at_3_1_1 >= -4
 earns_3_6_1_1_2: - 2 hits_3_1 - gain_3_6_1 - 2 at_3_1_2 >= -4
 earns_3_6_1_1_3: - 2 hits_3_1 - gain_3_6_1 - 2 at_3_1_3 >= -4
 earns_3_6_1_1_4: - hits_3_1 - gain_3_6_1 - 2 at_3_1_4 >= -3
 earns_no_more_than_the_best_3_6_1_1: - gain_3_6_1 >= -2
 earns_no_more_than_the_best_3_6_1_2: - gain_3_6_1 - 2 waits_3_2 >= -2
 earns_4_6_1_0_0: - hits_4_1 - gain_4_6_1 - 2 at_4_0_0 >= -3
 earns_4_6_1_0_1: - 2 hits_4_1 - gain_4_6_1 - 2 at_4_0_1 >= -4
 earns_4_6_1_0_2: - 2 hits_4_1 - gain_4_6_1 - 2 at_4_0_2 >= -4
 earns_4_6_1_0_3: - 2 hits_4_1 - gain_4_6_1 - 2 at_4_0_3 >= -4
 earns_4_6_1_0_4: - hits_4_1 - gain_4_6_1 - 2 at_4_0_4 >= -3
 earns_4_6_1_1_0: - hits_4_1 - gain_4_6_1 - 2 at_4_1_0 >= -3
 earns_4_6_1_1_1: - 2 hits_4_1 - gain_4_6_1 - 2 at_4_1_1 >= -4
 earns_4_6_1_1_2: - 2 hits_4_1 - gain_4_6_1 - 2 at_4_1_2 >= -4
 earns_4_6_1_1_3: - 2 hits_4_1 - gain_4_6_1 - 2 at_4_1_3 >= -4
 earns_4_6_1_1_4: - hits_4_1 - gain_4_6_1 - 2 at_4_1_4 >= -3
 earns_no_more_than_the_best_4_6_1_1: - gain_4_6_1 >= -2
 earns_no_more_than_the_best_4_6_1_2: - gain_4_6_1 - 2 waits_4_2 >= -2
 earns_5_6_1_0_0: - hits_5_1 - gain_5_6_1 - 2 at_5_0_0 >= -3
 earns_5_6_1_0_1: - 2 hits_5_1 - gain_5_6_1 - 2 at_5_0_1 >= -4
 earns_5_6_1_0_2: - 2 hits_5_1 - gain_5_6_1 - 2 at_5_0_2 >= -4
 earns_5_6_1_0_3: - 2 hits_5_1 - gain_5_6_1 - 2 at_5_0_3 >= -4
 earns_5_6_1_0_4: - hits_5_1 - gain_5_6_1 - 2 at_5_0_4 >= -3
 earns_5_6_1_1_0: - hits_5_1 - gain_5_6_1 - 2 at_5_1_0 >= -3
 earns_5_6_1_1_1: - 2 hits_5_1 - gain_5_6_1 - 2 at_5_1_1 >= -4
 earns_5_6_1_1_2: - 2 hits_5_1 - gain_5_6_1 - 2 at_5_1_2 >= -4
 earns_5_6_1_1_3: - 2 hits_5_1 - gain_5_6_1 - 2 at_5_1_3 >= -4
 earns_5_6_1_1_4: - hits_5_1 - gain_5_6_1 - 2 at_5_1_4 >= -3
 earns_no_more_than_the_best_5_6_1_1: - gain_5_6_1 >= -2
 earns_no_more_than_the_best_5_6_1_2: - gain_5_6_1 - 2 waits_5_2 >= -2
 bill_6_1: + site_count_6 - surcharge_6_1 <= 3
 stock_6_1: + gain_0_6_1 + gain_1_6_1 + gain_2_6_1 + gain_3_6_1
   + gain_4_6_1 + gain_5_6_1 - surcharge_6_1 - 2 sales_6_1
   + purchases_6_1 >= 3
 earns_0_6_2_0_0: - gain_0_6_2 >= 0
 earns_0_6_2_0_1: - gain_0_6_2 >= 0
 earns_0_6_2_0_2: - gain_0_6_2 >= 0
 earns_0_6_2_0_3: - gain_0_6_2 >= 0
 earns_0_6_2_0_4: - gain_0_6_2 >= 0
 earns_0_6_2_1_0: - gain_0_6_2 >= 0
 earns_0_6_2_1_1: - gain_0_6_2 >= 0
 earns_0_6_2_1_2: - gain_0_6_2 >= 0
 earns_0_6_2_1_3: - gain_0_6_2 >= 0
 earns_0_6_2_1_4: - gain_0_6_2 >= 0
 earns_1_6_2_0_0: - gain_1_6_2 >= 0
 earns_1_6_2_0_1: - gain_1_6_2 >= 0
 earns_1_6_2_0_2: - gain_1_6_2 >= 0
 earns_1_6_2_0_3: - gain_1_6_2 >= 0
 earns_1_6_2_0_4: - gain_1_6_2 >= 0
 earns_1_6_2_1_0: - gain_1_6_2 >= 0
 earns_1_6_2_1_1: - gain_1_6_2 >= 0
 earns_1_6_2_1_2: - gain_1_6_2 >= 0
 earns_1_6_2_1_3: - gain_1_6_2 >= 0
 earns_1_6_2_1_4: - gain_1_6_2 >= 0
 earns_no_more_than_the_best_1_6_2_1: - gain_1_6_2 >= 0
 earns_no_more_than_the_best_1_6_2_2: - gain_1_6_2 >= 0
 earns_2_6_2_0_0: - gain_2_6_2 >= 0
 earns_2_6_2_0_1: - gain_2_6_2 >= 0
 earns_2_6_2_0_2: - gain_2_6_2 >= 0
 earns_2_6_2_0_3: - gain_2_6_2 >= 0
 earns_2_6_2_0_4: - gain_2_6_2 >= 0
 earns_2_6_2_1_0: - gain_2_6_2 >= 0
 earns_2_6_2_1_1: - gain_2_6_2 >= 0
 earns_2_6_2_1_2: - gain_2_6_2 >= 0
 earns_2_6_2_1_3: - gain_2_6_2 >= 0
 earns_2_6_2_1_4: - gain_2_6_2 >= 0
 earns_no_more_than_the_best_2_6_2_1: - gain_2_6_2 >= 0
 earns_no_more_than_the_best_2_6_2_2: - gain_2_6_2 >= 0
 earns_3_6_2_0_0: - gain_3_6_2 >= 0
 earns_3_6_2_0_1: - gain_3_6_2 >= 0
 earns_3_6_2_0_2: - gain_3_6_2 >= 0
 earns_3_6_2_0_3: - gain_3_6_2 >= 0
 earns_3_6_2_0_4: - gain_3_6_2 >= 0
 earns_3_6_2_1_0: - gain_3_6_2 >= 0
 earns_3_6_2_1_1: - gain_3_6_2 >= 0
 earns_3_6_2_1_2: - gain_3_6_2 >= 0
 earns_3_6_2_1_3: - gain_3_6_2 >= 0
 earns_3_6_2_1_4: - gain_3_6_2 >= 0
 earns_no_more_than_the_best_3_6_2_1: - gain_3_6_2 >= 0
 earns_no_more_than_the_best_3_6_2_2: - gain_3_6_2 >= 0
 earns_4_6_2_0_0: - gain_4_6_2 >= 0
 earns_4_6_2_0_1: - gain_4_6_2 >= 0
 earns_4_6_2_0_2: - gain_4_6_2 >= 0
 earns_4_6_2_0_3: - gain_4_6_2 >= 0
 earns_4_6_2_0_4: - gain_4_6_2 >= 0
 earns_4_6_2_1_0: - gain_4_6_2 >= 0
 earns_4_6_2_1_1: - gain_4_6_2 >= 0
 earns_4_6_2_1_2: - gain_4_6_2 >= 0
 earns_4_6_2_1_3: - gain_4_6_2 >= 0
 earns_4_6_2_1_4: - gain_4_6_2 >= 0
 earns_no_more_than_the_best_4_6_2_1: - gain_4_6_2 >= 0
 earns_no_more_than_the_best_4_6_2_2: - gain_4_6_2 >= 0
 earns_5_6_2_0_0: - gain_5_6_2 >= 0
 earns_5_6_2_0_1: - gain_5_6_2 >= 0
 earns_5_6_2_0_2: - gain_5_6_2 >= 0
 earns_5_6_2_0_3: - gain_5_6_2 >= 0
 earns_5_6_2_0_4: - gain_5_6_2 >= 0
 earns_5_6_2_1_0: - gain_5_6_2 >= 0
 earns_5_6_2_1_1: - gain_5_6_2 >= 0
 earns_5_6_2_1_2: - gain_5_6_2 >= 0
 earns_5_6_2_1_3: - gain_5_6_2 >= 0
 earns_5_6_2_1_4: - gain_5_6_2 >= 0
 earns_no_more_than_the_best_5_6_2_1: - gain_5_6_2 >= 0
 earns_no_more_than_the_best_5_6_2_2: - gain_5_6_2 >= 0
 bill_6_2: - surcharge_6_2 <= 0
 stock_6_2: + gain_0_6_2 + gain_1_6_2 + gain_2_6_2 + gain_3_6_2
   + gain_4_6_2 + gain_5_6_2 - surcharge_6_2 - 2 sales_6_2
   + purchases_6_2 >= 0
 earns_0_6_3_0_0: - gain_0_6_3 >= 0
 earns_0_6_3_0_1: - gain_0_6_3 >= 0
 earns_0_6_3_0_2: - gain_0_6_3 >= 0
 earns_0_6_3_0_3: - gain_0_6_3 >= 0
 earns_0_6_3_0_4: - gain_0_6_3 >= 0
 earns_0_6_3_1_0: - gain_0_6_3 >= 0
 earns_0_6_3_1_1: - gain_0_6_3 >= 0
 earns_0_6_3_1_2: - gain_0_6_3 >= 0
 earns_0_6_3_1_3: - gain_0_6_3 >= 0
 earns_0_6_3_1_4: - gain_0_6_3 >= 0
 earns_1_6_3_0_0: - gain_1_6_3 >= 0
 earns_1_6_3_0_1: - gain_1_6_3 >= 0
 earns_1_6_3_0_2: - gain_1_6_3 >= 0
 earns_1_6_3_0_3: - gain_1_6_3 >= 0
 earns_1_6_3_0_4: - gain_1_6_3 >= 0
 earns_1_6_3_1_0: - gain_1_6_3 >= 0
 earns_1_6_3_1_1: - gain_1_6_3 >= 0
 earns_1_6_3_1_2: - gain_1_6_3 >= 0
 earns_1_6_3_1_3: - gain_1_6_3 >= 0
 earns_1_6_3_1_4: - gain_1_6_3 >= 0
 earns_no_more_than_the_best_1_6_3_1: - gain_1_6_3 >= 0
 earns_no_more_than_the_best_1_6_3_2: - gain_1_6_3 >= 0
 earns_2_6_3_0_0: - gain_2_6_3 >= 0
 earns_2_6_3_0_1: - gain_2_6_3 >= 0
 earns_2_6_3_0_2: - gain_2_6_3 >= 0
 earns_2_6_3_0_3: - gain_2_6_3 >= 0
 earns_2_6_3_0_4: - gain_2_6_3 >= 0
 earns_2_6_3_1_0: - gain_2_6_3 >= 0
 earns_2_6_3_1_1: - gain_2_6_3 >= 0
 earns_2_6_3_1_2: - gain_2_6_3 >= 0
 earns_2_6_3_1_3: - gain_2_6_3 >= 0
 earns_2_6_3_1_4: - gain_2_6_3 >= 0
 earns_no_more_than_the_best_2_6_3_1: - gain_2_6_3 >= 0
 earns_no_more_than_the_best_2_6_3_2: - gain_2_6_3 >= 0
 earns_3_6_3_0_0: - gain_3_6_3 >= 0
 earns_3_6_3_0_1: - gain_3_6_3 >= 0
 earns_3_6_3_0_2: - gain_3_6_3 >= 0
 earns_3_6_3_0_3: - gain_3_6_3 >= 0
 earns_3_6_3_0_4: - gain_3_6_3 >= 0
 earns_3_6_3_1_0: - gain_3_6_3 >= 0
 earns_3_6_3_1_1: - gain_3_6_3 >= 0
 earns_3_6_3_1_2: - gain_3_6_3 >= 0
 earns_3_6_3_1_3: - gain_3_6_3 >= 0
 earns_3_6_3_1_4: - gain_3_6_3 >= 0
 earns_no_more_than_the_best_3_6_3_1: - gain_3_6_3 >= 0
 earns_no_more_than_the_best_3_6_3_2: - gain_3_6_3 >= 0
 earns_4_6_3_0_0: - gain_4_6_3 >= 0
 earns_4_6_3_0_1: - gain_4_6_3 >= 0
 earns_4_6_3_0_2: - gain_4_6_3 >= 0
 earns_4_6_3_0_3: - gain_4_6_3 >= 0
 earns_4_6_3_0_4: - gain_4_6_3 >= 0
 earns_4_6_3_1_0: - gain_4_6_3 >= 0
 earns_4_6_3_1_1: - gain_4_6_3 >= 0
 earns_4_6_3_1_2: - gain_4_6_3 >= 0
 earns_4_6_3_1_3: - gain_4_6_3 >= 0
 earns_4_6_3_1_4: - gain_4_6_3 >= 0
 earns_no_more_than_the_best_4_6_3_1: - gain_4_6_3 >= 0
 earns_no_more_than_the_best_4_6_3_2: - gain_4_6_3 >= 0
 earns_5_6_3_0_0: - gain_5_6_3 >= 0
 earns_5_6_3_0_1: - gain_5_6_3 >= 0
 earns_5_6_3_0_2: - gain_5_6_3 >= 0
 earns_5_6_3_0_3: - gain_5_6_3 >= 0
 earns_5_6_3_0_4: - gain_5_6_3 >= 0
 earns_5_6_3_1_0: - gain_5_6_3 >= 0
 earns_5_6_3_1_1: - gain_5_6_3 >= 0
 earns_5_6_3_1_2: - gain_5_6_3 >= 0
 earns_5_6_3_1_3: - gain_5_6_3 >= 0
 earns_5_6_3_1_4: - gain_5_6_3 >= 0
 earns_no_more_than_the_best_5_6_3_1: - gain_5_6_3 >= 0
 earns_no_more_than_the_best_5_6_3_2: - gain_5_6_3 >= 0
 bill_6_3: - surcharge_6_3 <= 0
 stock_6_3: + gain_0_6_3 + gain_1_6_3 + gain_2_6_3 + gain_3_6_3
   + gain_4_6_3 + gain_5_6_3 - surcharge_6_3 - 2 sales_6_3
   + purchases_6_3 >= 0
 earns_0_6_4_0_0: - gain_0_6_4 >= 0
 earns_0_6_4_0_1: - gain_0_6_4 >= 0
 earns_0_6_4_0_2: - gain_0_6_4 >= 0
 earns_0_6_4_0_3: - gain_0_6_4 >= 0
 earns_0_6_4_0_4: - gain_0_6_4 >= 0
 earns_0_6_4_1_0: - gain_0_6_4 >= 0
 earns_0_6_4_1_1: - gain_0_6_4 >= 0
 earns_0_6_4_1_2: - gain_0_6_4 >= 0
 earns_0_6_4_1_3: - gain_0_6_4 >= 0
 earns_0_6_4_1_4: - gain_0_6_4 >= 0
 earns_1_6_4_0_0: - gain_1_6_4 >= 0
 earns_1_6_4_0_1: - gain_1_6_4 >= 0
 earns_1_6_4_0_2: - gain_1_6_4 >= 0
 earns_1_6_4_0_3: - gain_1_6_4 >= 0
 earns_1_6_4_0_4: - gain_1_6_4 >= 0
 earns_1_6_4_1_0: - gain_1_6_4 >= 0
 earns_1_6_4_1_1: - gain_1_6_4 >= 0
 earns_1_6_4_1_2: - gain_1_6_4 >= 0
 earns_1_6_4_1_3: - gain_1_6_4 >= 0
 earns_1_6_4_1_4: - gain_1_6_4 >= 0
 earns_no_more_than_the_best_1_6_4_1: - gain_1_6_4 >= 0
 earns_no_more_than_the_best_1_6_4_2: - gain_1_6_4 >= 0
 earns_2_6_4_0_0: - gain_2_6_4 >= 0
 earns_2_6_4_0_1: - gain_2_6_4 >= 0
 earns_2_6_4_0_2: - gain_2_6_4 >= 0
 earns_2_6_4_0_3: - gain_2_6_4 >= 0
 earns_2_6_4_0_4: - gain_2_6_4 >= 0
 earns_2_6_4_1_0: - gain_2_6_4 >= 0
 earns_2_6_4_1_1: - gain_2_6_4 >= 0
 earns_2_6_4_1_2: - gain_2_6_4 >= 0
 earns_2_6_4_1_3: - gain_2_6_4 >= 0
 earns_2_6_4_1_4: - gain_2_6_4 >= 0
 earns_no_more_than_the_best_2_6_4_1: - gain_2_6_4 >= 0
 earns_no_more_than_the_best_2_6_4_2: - gain_2_6_4 >= 0
 earns_3_6_4_0_0: - gain_3_6_4 >= 0
 earns_3_6_4_0_1: - gain_3_6_4 >= 0
 earns_3_6_4_0_2: - gain_3_6_4 >= 0
 earns_3_6_4_0_3: - gain_3_6_4 >= 0
 earns_3_6_4_0_4: - gain_3_6_4 >= 0
 earns_3_6_4_1_0: - gain_3_6_4 >= 0
 earns_3_6_4_1_1: - gain_3_6_4 >= 0
 earns_3_6_4_1_2: - gain_3_6_4 >= 0
 earns_3_6_4_1_3: - gain_3_6_4 >= 0
 earns_3_6_4_1_4: - gain_3_6_4 >= 0
 earns_no_more_than_the_best_3_6_4_1: - gain_3_6_4 >= 0
 earns_no_more_than_the_best_3_6_4_2: - gain_3_6_4 >= 0
 earns_4_6_4_0_0: - gain_4_6_4 >= 0
 earns_4_6_4_0_1: - gain_4_6_4 >= 0
 earns_4_6_4_0_2: - gain_4_6_4 >= 0
 earns_4_6_4_0_3: - gain_4_6_4 >= 0
 earns_4_6_4_0_4: - gain_4_6_4 >= 0
 earns_4_6_4_1_0: - gain_4_6_4 >= 0
 earns_4_6_4_1_1: - gain_4_6_4 >= 0
 earns_4_6_4_1_2: - gain_4_6_4 >= 0
 earns_4_6_4_1_3: - gain_4_6_4 >= 0
 earns_4_6_4_1_4: - gain_4_6_4 >= 0
 earns_no_more_than_the_best_4_6_4_1: - gain_4_6_4 >= 0
 earns_no_more_than_the_best_4_6_4_2: - gain_4_6_4 >= 0
 earns_5_6_4_0_0: - gain_5_6_4 >= 0
 earns_5_6_4_0_1: - gain_5_6_4 >= 0
 earns_5_6_4_0_2: - gain_5_6_4 >= 0
 earns_5_6_4_0_3: - gain_5_6_4 >= 0
 earns_5_6_4_0_4: - gain_5_6_4 >= 0
 earns_5_6_4_1_0: - gain_5_6_4 >= 0
 earns_5_6_4_1_1: - gain_5_6_4 >= 0
 earns_5_6_4_1_2: - gain_5_6_4 >= 0
 earns_5_6_4_1_3: - gain_5_6_4 >= 0
 earns_5_6_4_1_4: - gain_5_6_4 >= 0
 earns_no_more_than_the_best_5_6_4_1: - gain_5_6_4 >= 0
 earns_no_more_than_the_best_5_6_4_2: - gain_5_6_4 >= 0
 bill_6_4: - surcharge_6_4 <= 0
 stock_6_4: + gain_0_6_4 + gain_1_6_4 + gain_2_6_4 + gain_3_6_4
   + gain_4_6_4 + gain_5_6_4 - surcharge_6_4 - 2 sales_6_4
   + purchases_6_4 >= 0
 earns_0_6_0_0_0: - gain_0_6_0 - 2 at_0_0_0 >= -4
 earns_0_6_0_0_1: - gain_0_6_0 >= -4
 earns_0_6_0_0_2: - gain_0_6_0 >= -4
 earns_0_6_0_0_3: - gain_0_6_0 >= -4
 earns_0_6_0_0_4: - gain_0_6_0 - 2 at_0_0_4 >= -4
 earns_0_6_0_1_0: - gain_0_6_0 - 2 at_0_1_0 >= -4
 earns_0_6_0_1_1: - gain_0_6_0 >= -4
 earns_0_6_0_1_2: - gain_0_6_0 >= -4
 earns_0_6_0_1_3: - gain_0_6_0 >= -4
 earns_0_6_0_1_4: - gain_0_6_0 - 2 at_0_1_4 >= -4
 earns_1_6_0_0_0: - hits_1_1 - gain_1_6_0 - 2 at_1_0_0 >= -3
 earns_1_6_0_0_1: - 2 hits_1_1 - gain_1_6_0 - 2 at_1_0_1 >= -4
 earns_1_6_0_0_2: - 2 hits_1_1 - gain_1_6_0 - 2 at_1_0_2 >= -4
 earns_1_6_0_0_3: - 2 hits_1_1 - gain_1_6_0 - 2 at_1_0_3 >= -4
 earns_1_6_0_0_4: - hits_1_1 - gain_1_6_0 - 2 at_1_0_4 >= -3
 earns_1_6_0_1_0: - hits_1_1 - gain_1_6_0 - 2 at_1_1_0 >= -3
 earns_1_6_0_1_1: - 2 hits_1_1 - gain_1_6_0 - 2 at_1_1_1 >= -4
 earns_1_6_0_1_2: - 2 hits_1_1 - gain_1_6_0 - 2 at_1_1_2 >= -4
 earns_1_6_0_1_3: - 2 hits_1_1 - gain_1_6_0 - 2 at_1_1_3 >= -4
 earns_1_6_0_1_4: - hits_1_1 - gain_1_6_0 - 2 at_1_1_4 >= -3
 earns_no_more_than_the_best_1_6_0_1: - gain_1_6_0 >= -2
 earns_no_more_than_the_best_1_6_0_2: - gain_1_6_0 - 2 waits_1_2 >= -2
 earns_2_6_0_0_0: - hits_2_1 - gain_2_6_0 - 2 at_2_0_0 >= -3
 earns_2_6_0_0_1: - 2 hits_2_1 - gain_2_6_0 - 2 at_2_0_1 >= -4
 earns_2_6_0_0_2: - 2 hits_2_1 - gain_2_6_0 - 2 at_2_0_2 >= -4
 earns_2_6_0_0_3: - 2 hits_2_1 - gain_2_6_0 - 2 at_2_0_3 >= -4
 earns_2_6_0_0_4: - hits_2_1 - gain_2_6_0 - 2 at_2_0_4 >= -3
 earns_2_6_0_1_0: - hits_2_1 - gain_2_6_0 - 2 at_2_1_0 >= -3
 earns_2_6_0_1_1: - 2 hits_2_1 - gain_2_6_0 - 2 at_2_1_1 >= -4
 earns_2_6_0_1_2: - 2 hits_2_1 - gain_2_6_0 - 2 at_2_1_2 >= -4
 earns_2_6_0_1_3: - 2 hits_2_1 - gain_2_6_0 - 2 at_2_1_3 >= -4
 earns_2_6_0_1_4: - hits_2_1 - gain_2_6_0 - 2 at_2_1_4 >= -3
 earns_no_more_than_the_best_2_6_0_1: - gain_2_6_0 >= -2
 earns_no_more_than_the_best_2_6_0_2: - gain_2_6_0 - 2 waits_2_2 >= -2
 earns_3_6_0_0_0: - hits_3_1 - gain_3_6_0 - 2 at_3_0_0 >= -3
 earns_3_6_0_0_1: - 2 hits_3_1 - gain_3_6_0 - 2 at_3_0_1 >= -4
 earns_3_6_0_0_2: - 2 hits_3_1 - gain_3_6_0 - 2 at_3_0_2 >= -4
 earns_3_6_0_0_3: - 2 hits_3_1 - gain_3_6_0 - 2 at_3_0_3 >= -4
 earns_3_6_0_0_4: - hits_3_1 - gain_3_6_0 - 2 at_3_0_4 >= -3
 earns_3_6_0_1_0: - hits_3_1 - gain_3_6_0 - 2 at_3_1_0 >= -3
 earns_3_6_0_1_1: - 2 hits_3_1 - gain_3_6_0 - 2 at_3_1_1 >= -4
 earns_3_6_0_1_2: - 2 hits_3_1 - gain_3_6_0 - 2 at_3_1_2 >= -4
 earns_3_6_0_1_3: - 2 hits_3_1 - gain_3_6_0 - 2 at_3_1_3 >= -4
 earns_3_6_0_1_4: - hits_3_1 - gain_3_6_0 - 2 at_3_1_4 >= -3
 earns_no_more_than_the_best_3_6_0_1: - gain_3_6_0 >= -2
 earns_no_more_than_the_best_3_6_0_2: - gain_3_6_0 - 2 waits_3_2 >= -2
 earns_4_6_0_0_0: - hits_4_1 - gain_4_6_0 - 2 at_4_0_0 >= -3
 earns_4_6_0_0_1: - 2 hits_4_1 - gain_4_6_0 - 2 at_4_0_1 >= -4
 earns_4_6_0_0_2: - 2 hits_4_1 - gain_4_6_0 - 2 at_4_0_2 >= -4
 earns_4_6_0_0_3: - 2 hits_4_1 - gain_4_6_0 - 2 at_4_0_3 >= -4
 earns_4_6_0_0_4: - hits_4_1 - gain_4_6_0 - 2 at_4_0_4 >= -3
 earns_4_6_0_1_0: - hits_4_1 - gain_4_6_0 - 2 at_4_1_0 >= -3
 earns_4_6_0_1_1: - 2 hits_4_1 - gain_4_6_0 - 2 at_4_1_1 >= -4
 earns_4_6_0_1_2: - 2 hits_4_1 - gain_4_6_0 - 2 at_4_1_2 >= -4
 earns_4_6_0_1_3: - 2 hits_4_1 - gain_4_6_0 - 2 at_4_1_3 >= -4
 earns_4_6_0_1_4: - hits_4_1 - gain_4_6_0 - 2 at_4_1_4 >= -3
 earns_no_more_than_the_best_4_6_0_1: - gain_4_6_0 >= -2
 earns_no_more_than_the_best_4_6_0_2: - gain_4_6_0 - 2 waits_4_2 >= -2
 earns_5_6_0_0_0: - hits_5_1 - gain_5_6_0 - 2 at_5_0_0 >= -3
 earns_5_6_0_0_1: - 2 hits_5_1 - gain_5_6_0 - 2 at_5_0_1 >= -4
 earns_5_6_0_0_2: - 2 hits_5_1 - gain_5_6_0 - 2 at_5_0_2 >= -4
 earns_5_6_0_0_3: - 2 hits_5_1 - gain_5_6_0 - 2 at_5_0_3 >= -4
 earns_5_6_0_0_4: - hits_5_1 - gain_5_6_0 - 2 at_5_0_4 >= -3
 earns_5_6_0_1_0: - hits_5_1 - gain_5_6_0 - 2 at_5_1_0 >= -3
 earns_5_6_0_1_1: - 2 hits_5_1 - gain_5_6_0 - 2 at_5_1_1 >= -4
 earns_5_6_0_1_2: - 2 hits_5_1 - gain_5_6_0 - 2 at_5_1_2 >= -4
 earns_5_6_0_1_3: - 2 hits_5_1 - gain_5_6_0 - 2 at_5_1_3 >= -4
 earns_5_6_0_1_4: - hits_5_1 - gain_5_6_0 - 2 at_5_1_4 >= -3
 earns_no_more_than_the_best_5_6_0_1: - gain_5_6_0 >= -2
 earns_no_more_than_the_best_5_6_0_2: - gain_5_6_0 - 2 waits_5_2 >= -2
 bill_6_0: + site_count_6 - surcharge_6_0 <= 3
 stock_6_0: + gain_0_6_0 + gain_1_6_0 + gain_2_6_0 + gain_3_6_0
   + gain_4_6_0 + gain_5_6_0 - surcharge_6_0 - exchanges_6 >= 3
 count_sites_7: + site_count_7 - is_new_7 - site_count_6 = 0
 cities_are_sites_7: + site_count_7 >= 3
 view_784: + paved_7_5 + paved_7_6 + paved_7_7 + paved_7_8
   + paved_7_9 - road_count_7 = -4
 sites_need_roads_7: + 3 road_count_7 - 4 site_count_7 >= 0
 purchases_are_exchanges_7: + purchases_7_1 + purchases_7_2 + purchases_7_3 + purchases_7_4
   - exchanges_7 <= 0
 exchanges_are_sales_7: + exchanges_7 - sales_7_1 - sales_7_2 - sales_7_3
   - sales_7_4 <= 0
 sales_are_exchanges_7_1: + sales_7_1 - exchanges_7 <= 0
 sales_stay_7_1: + sales_6_1 - sales_7_1 <= 0
 purchases_stay_7_1: + purchases_6_1 - purchases_7_1 <= 0
 sales_are_exchanges_7_2: + sales_7_2 - exchanges_7 <= 0
 sales_stay_7_2: + sales_6_2 - sales_7_2 <= 0
 purchases_stay_7_2: + purchases_6_2 - purchases_7_2 <= 0
 sales_are_exchanges_7_3: + sales_7_3 - exchanges_7 <= 0
 sales_stay_7_3: + sales_6_3 - sales_7_3 <= 0
 purchases_stay_7_3: + purchases_6_3 - purchases_7_3 <= 0
 sales_are_exchanges_7_4: + sales_7_4 - exchanges_7 <= 0
 sales_stay_7_4: + sales_6_4 - sales_7_4 <= 0
 purchases_stay_7_4: + purchases_6_4 - purchases_7_4 <= 0
 exchanges_stay_7: + exchanges_6 - exchanges_7 <= 0
 earns_0_7_1_0_0: - gain_0_7_1 - 2 at_0_0_0 >= -4
 earns_0_7_1_0_1: - gain_0_7_1 >= -4
 earns_0_7_1_0_2: - gain_0_7_1 >= -4
 earns_0_7_1_0_3: - gain_0_7_1 >= -4
 earns_0_7_1_0_4: - gain_0_7_1 - 2 at_0_0_4 >= -4
 earns_0_7_1_1_0: - gain_0_7_1 - 2 at_0_1_0 >= -4
 earns_0_7_1_1_1: - gain_0_7_1 >= -4
 earns_0_7_1_1_2: - gain_0_7_1 >= -4
 earns_0_7_1_1_3: - gain_0_7_1 >= -4
 earns_0_7_1_1_4: - gain_0_7_1 - 2 at_0_1_4 >= -4
 earns_1_7_1_0_0: - hits_1_1 - gain_1_7_1 - 2 at_1_0_0 >= -3
 earns_1_7_1_0_1: - 2 hits_1_1 - gain_1_7_1 - 2 at_1_0_1 >= -4
 earns_1_7_1_0_2: - 2 hits_1_1 - gain_1_7_1 - 2 at_1_0_2 >= -4
 earns_1_7_1_0_3: - 2 hits_1_1 - gain_1_7_1 - 2 at_1_0_3 >= -4
 earns_1_7_1_0_4: - hits_1_1 - gain_1_7_1 - 2 at_1_0_4 >= -3
 earns_1_7_1_1_0: - hits_1_1 - gain_1_7_1 - 2 at_1_1_0 >= -3
 earns_1_7_1_1_1: - 2 hits_1_1 - gain_1_7_1 - 2 at_1_1_1 >= -4
 earns_1_7_1_1_2: - 2 hits_1_1 - gain_1_7_1 - 2 at_1_1_2 >= -4
 earns_1_7_1_1_3: - 2 hits_1_1 - gain_1_7_1 - 2 at_1_1_3 >= -4
 earns_1_7_1_1_4: - hits_1_1 - gain_1_7_1 - 2 at_1_1_4 >= -3
 earns_no_more_than_the_best_1_7_1_1: - gain_1_7_1 >= -2
 earns_no_more_than_the_best_1_7_1_2: - gain_1_7_1 - 2 waits_1_2 >= -2
 earns_2_7_1_0_0: - hits_2_1 - gain_2_7_1 - 2 at_2_0_0 >= -3
 earns_2_7_1_0_1: - 2 hits_2_1 - gain_2_7_1 - 2 at_2_0_1 >= -4
 earns_2_7_1_0_2: - 2 hits_2_1 - gain_2_7_1 - 2 at_2_0_2 >= -4
 earns_2_7_1_0_3: - 2 hits_2_1 - gain_2_7_1 - 2 at_2_0_3 >= -4
 earns_2_7_1_0_4: - hits_2_1 - gain_2_7_1 - 2 at_2_0_4 >= -3
 earns_2_7_1_1_0: - hits_2_1 - gain_2_7_1 - 2 at_2_1_0 >= -3
 earns_2_7_1_1_1: - 2 hits_2_1 - gain_2_7_1 - 2 at_2_1_1 >= -4
 earns_2_7_1_1_2: - 2 hits_2_1 - gain_2_7_1 - 2 at_2_1_2 >= -4
 earns_2_7_1_1_3: - 2 hits_2_1 - gain_2_7_1 - 2 at_2_1_3 >= -4
 earns_2_7_1_1_4: - hits_2_1 - gain_2_7_1 - 2 at_2_1_4 >= -3
 earns_no_more_than_the_best_2_7_1_1: - gain_2_7_1 >= -2
 earns_no_more_than_the_best_2_7_1_2: - gain_2_7_1 - 2 waits_2_2 >= -2
 earns_3_7_1_0_0: - hits_3_1 - gain_3_7_1 - 2 at_3_0_0 >= -3
 earns_3_7_1_0_1: - 2 hits_3_1 - gain_3_7_1 - 2 at_3_0_1 >= -4
 earns_3_7_1_0_2: - 2 hits_3_1 - gain_3_7_1 - 2 at_3_0_2 >= -4
 earns_3_7_1_0_3: - 2 hits_3_1 - gain_3_7_1 - 2 at_3_0_3 >= -4
 earns_3_7_1_0_4: - hits_3_1 - gain_3_7_1 - 2 at_3_0_4 >= -3
 earns_3_7_1_1_0: - hits_3_1 - gain_3_7_1 - 2 at_3_1_0 >= -3
 earns_3_7_1_1_1: - 2 hits_3_1 - gain_3_7_1 - 2 at_3_1_1 >= -4
 earns_3_7_1_1_2: - 2 hits_3_1 - gain_3_7_1 - 2 at_3_1_2 >= -4
 earns_3_7_1_1_3: - 2 hits_3_1 - gain_3_7_1 - 2 at_3_1_3 >= -4
 earns_3_7_1_1_4: - hits_3_1 - gain_3_7_1 - 2 at_3_1_4 >= -3
 earns_no_more_than_the_best_3_7_1_1: - gain_3_7_1 >= -2
 earns_no_more_than_the_best_3_7_1_2: - gain_3_7_1 - 2 waits_3_2 >= -2
 earns_4_7_1_0_0: - hits_4_1 - gain_4_7_1 - 2 at_4_0_0 >= -3
 earns_4_7_1_0_1: - 2 hits_4_1 - gain_4_7_1 - 2 at_4_0_1 >= -4
 earns_4_7_1_0_2: - 2 hits_4_1 - gain_4_7_1 - 2 at_4_0_2 >= -4
 earns_4_7_1_0_3: - 2 hits_4_1 - gain_4_7_1 - 2 at_4_0_3 >= -4
 earns_4_7_1_0_4: - hits_4_1 - gain_4_7_1 - 2 at_4_0_4 >= -3
 earns_4_7_1_1_0: - hits_4_1 - gain_4_7_1 - 2 at_4_1_0 >= -3
 earns_4_7_1_1_1: - 2 hits_4_1 - gain_4_7_1 - 2 at_4_1_1 >= -4
 earns_4_7_1_1_2: - 2 hits_4_1 - gain_4_7_1 - 2 at_4_1_2 >= -4
 earns_4_7_1_1_3: - 2 hits_4_1 - gain_4_7_1 - 2 at_4_1_3 >= -4
 earns_4_7_1_1_4: - hits_4_1 - gain_4_7_1 - 2 at_4_1_4 >= -3
 earns_no_more_than_the_best_4_7_1_1: - gain_4_7_1 >= -2
 earns_no_more_than_the_best_4_7_1_2: - gain_4_7_1 - 2 waits_4_2 >= -2
 earns_5_7_1_0_0: - hits_5_1 - gain_5_7_1 - 2 at_5_0_0 >= -3
 earns_5_7_1_0_1: - 2 hits_5_1 - gain_5_7_1 - 2 at_5_0_1 >= -4
 earns_5_7_1_0_2: - 2 hits_5_1 - gain_5_7_1 - 2 at_5_0_2 >= -4
 earns_5_7_1_0_3: - 2 hits_5_1 - gain_5_7_1 - 2 at_5_0_3 >= -4
 earns_5_7_1_0_4: - hits_5_1 - gain_5_7_1 - 2 at_5_0_4 >= -3
 earns_5_7_1_1_0: - hits_5_1 - gain_5_7_1 - 2 at_5_1_0 >= -3
 earns_5_7_1_1_1: - 2 hits_5_1 - gain_5_7_1 - 2 at_5_1_1 >= -4
 earns_5_7_1_1_2: - 2 hits_5_1 - gain_5_7_1 - 2 at_5_1_2 >= -4
 earns_5_7_1_1_3: - 2 hits_5_1 - gain_5_7_1 - 2 at_5_1_3 >= -4
 earns_5_7_1_1_4: - hits_5_1 - gain_5_7_1 - 2 at_5_1_4 >= -3
 earns_no_more_than_the_best_5_7_1_1: - gain_5_7_1 >= -2
 earns_no_more_than_the_best_5_7_1_2: - gain_5_7_1 - 2 waits_5_2 >= -2
 earns_6_7_1_0_0: - gain_6_7_1 >= 0
 earns_6_7_1_0_1: - gain_6_7_1 >= 0
 earns_6_7_1_0_2: - gain_6_7_1 >= 0
 earns_6_7_1_0_3: - gain_6_7_1 >= 0
 earns_6_7_1_0_4: - gain_6_7_1 >= 0
 earns_6_7_1_1_0: - gain_6_7_1 >= 0
 earns_6_7_1_1_1: - gain_6_7_1 >= 0
 earns_6_7_1_1_2: - gain_6_7_1 >= 0
 earns_6_7_1_1_3: - gain_6_7_1 >= 0
 earns_6_7_1_1_4: - gain_6_7_1 >= 0
 earns_no_more_than_the_best_6_7_1_2: - gain_6_7_1 >= 0
 bill_7_1: + site_count_7 - surcharge_7_1 <= 3
 stock_7_1: + gain_0_7_1 + gain_1_7_1 + gain_2_7_1 + gain_3_7_1
   + gain_4_7_1 + gain_5_7_1 + gain_6_7_1 - surcharge_7_1
   - 2 sales_7_1 + purchases_7_1 >= 3
 earns_0_7_2_0_0: - gain_0_7_2 >= 0
 earns_0_7_2_0_1: - gain_0_7_2 >= 0
 earns_0_7_2_0_2: - gain_0_7_2 >= 0
 earns_0_7_2_0_3: - gain_0_7_2 >= 0
 earns_0_7_2_0_4: - gain_0_7_2 >= 0
 earns_0_7_2_1_0: - gain_0_7_2 >= 0
 earns_0_7_2_1_1: - gain_0_7_2 >= 0
 earns_0_7_2_1_2: - gain_0_7_2 >= 0
 earns_0_7_2_1_3: - gain_0_7_2 >= 0
 earns_0_7_2_1_4: - gain_0_7_2 >= 0
 earns_1_7_2_0_0: - gain_1_7_2 >= 0
 earns_1_7_2_0_1: - gain_1_7_2 >= 0
 earns_1_7_2_0_2: - gain_1_7_2 >= 0
 earns_1_7_2_0_3: - gain_1_7_2 >= 0
 earns_1_7_2_0_4: - gain_1_7_2 >= 0
 earns_1_7_2_1_0: - gain_1_7_2 >= 0
 earns_1_7_2_1_1: - gain_1_7_2 >= 0
 earns_1_7_2_1_2: - gain_1_7_2 >= 0
 earns_1_7_2_1_3: - gain_1_7_2 >= 0
 earns_1_7_2_1_4: - gain_1_7_2 >= 0
 earns_no_more_than_the_best_1_7_2_1: - gain_1_7_2 >= 0
 earns_no_more_than_the_best_1_7_2_2: - gain_1_7_2 >= 0
 earns_2_7_2_0_0: - gain_2_7_2 >= 0
 earns_2_7_2_0_1: - gain_2_7_2 >= 0
 earns_2_7_2_0_2: - gain_2_7_2 >= 0
 earns_2_7_2_0_3: - gain_2_7_2 >= 0
 earns_2_7_2_0_4: - gain_2_7_2 >= 0
 earns_2_7_2_1_0: - gain_2_7_2 >= 0
 earns_2_7_2_1_1: - gain_2_7_2 >= 0
 earns_2_7_2_1_2: - gain_2_7_2 >= 0
 earns_2_7_2_1_3: - gain_2_7_2 >= 0
 earns_2_7_2_1_4: - gain_2_7_2 >= 0
 earns_no_more_than_the_best_2_7_2_1: - gain_2_7_2 >= 0
 earns_no_more_than_the_best_2_7_2_2: - gain_2_7_2 >= 0
 earns_3_7_2_0_0: - gain_3_7_2 >= 0
 earns_3_7_2_0_1: - gain_3_7_2 >= 0
 earns_3_7_2_0_2: - gain_3_7_2 >= 0
 earns_3_7_2_0_3: - gain_3_7_2 >= 0
 earns_3_7_2_0_4: - gain_3_7_2 >= 0
 earns_3_7_2_1_0: - gain_3_7_2 >= 0
 earns_3_7_2_1_1: - gain_3_7_2 >= 0
 earns_3_7_2_1_2: - gain_3_7_2 >= 0
 earns_3_7_2_1_3: - gain_3_7_2 >= 0
 earns_3_7_2_1_4: - gain_3_7_2 >= 0
 earns_no_more_than_the_best_3_7_2_1: - gain_3_7_2 >= 0
 earns_no_more_than_the_best_3_7_2_2: - gain_3_7_2 >= 0
 earns_4_7_2_0_0: - gain_4_7_2 >= 0
 earns_4_7_2_0_1: - gain_4_7_2 >= 0
 earns_4_7_2_0_2: - gain_4_7_2 >= 0
 earns_4_7_2_0_3: - gain_4_7_2 >= 0
 earns_4_7_2_0_4: - gain_4_7_2 >= 0
 earns_4_7_2_1_0: - gain_4_7_2 >= 0
 earns_4_7_2_1_1: - gain_4_7_2 >= 0
 earns_4_7_2_1_2: - gain_4_7_2 >= 0
 earns_4_7_2_1_3: - gain_4_7_2 >= 0
 earns_4_7_2_1_4: - gain_4_7_2 >= 0
 earns_no_more_than_the_best_4_7_2_1: - gain_4_7_2 >= 0
 earns_no_more_than_the_best_4_7_2_2: - gain_4_7_2 >= 0
 earns_5_7_2_0_0: - gain_5_7_2 >= 0
 earns_5_7_2_0_1: - gain_5_7_2 >= 0
 earns_5_7_2_0_2: - gain_5_7_2 >= 0
 earns_5_7_2_0_3: - gain_5_7_2 >= 0
 earns_5_7_2_0_4: - gain_5_7_2 >= 0
 earns_5_7_2_1_0: - gain_5_7_2 >= 0
 earns_5_7_2_1_1: - gain_5_7_2 >= 0
 earns_5_7_2_1_2: - gain_5_7_2 >= 0
 earns_5_7_2_1_3: - gain_5_7_2 >= 0
 earns_5_7_2_1_4: - gain_5_7_2 >= 0
 earns_no_more_than_the_best_5_7_2_1: - gain_5_7_2 >= 0
 earns_no_more_than_the_best_5_7_2_2: - gain_5_7_2 >= 0
 earns_6_7_2_0_0: - gain_6_7_2 >= 0
 earns_6_7_2_0_1: - gain_6_7_2 >= 0
 earns_6_7_2_0_2: - gain_6_7_2 >= 0
 earns_6_7_2_0_3: - gain_6_7_2 >= 0
 earns_6_7_2_0_4: - gain_6_7_2 >= 0
 earns_6_7_2_1_0: - gain_6_7_2 >= 0
 earns_6_7_2_1_1: - gain_6_7_2 >= 0
 earns_6_7_2_1_2: - gain_6_7_2 >= 0
 earns_6_7_2_1_3: - gain_6_7_2 >= 0
 earns_6_7_2_1_4: - gain_6_7_2 >= 0
 earns_no_more_than_the_best_6_7_2_2: - gain_6_7_2 >= 0
 bill_7_2: - surcharge_7_2 <= 0
 stock_7_2: + gain_0_7_2 + gain_1_7_2 + gain_2_7_2 + gain_3_7_2
   + gain_4_7_2 + gain_5_7_2 + gain_6_7_2 - surcharge_7_2
   - 2 sales_7_2 + purchases_7_2 >= 0
 earns_0_7_3_0_0: - gain_0_7_3 >= 0
 earns_0_7_3_0_1: - gain_0_7_3 >= 0
 earns_0_7_3_0_2: - gain_0_7_3 >= 0
 earns_0_7_3_0_3: - gain_0_7_3 >= 0
 earns_0_7_3_0_4: - gain_0_7_3 >= 0
 earns_0_7_3_1_0: - gain_0_7_3 >= 0
 earns_0_7_3_1_1: - gain_0_7_3 >= 0
 earns_0_7_3_1_2: - gain_0_7_3 >= 0
 earns_0_7_3_1_3: - gain_0_7_3 >= 0
 earns_0_7_3_1_4: - gain_0_7_3 >= 0
 earns_1_7_3_0_0: - gain_1_7_3 >= 0
 earns_1_7_3_0_1: - gain_1_7_3 >= 0
 earns_1_7_3_0_2: - gain_1_7_3 >= 0
 earns_1_7_3_0_3: - gain_1_7_3 >= 0
 earns_1_7_3_0_4: - gain_1_7_3 >= 0
 earns_1_7_3_1_0: - gain_1_7_3 >= 0
 earns_1_7_3_1_1: - gain_1_7_3 >= 0
 earns_1_7_3_1_2: - gain_1_7_3 >= 0
 earns_1_7_3_1_3: - gain_1_7_3 >= 0
 earns_1_7_3_1_4: - gain_1_7_3 >= 0
 earns_no_more_than_the_best_1_7_3_1: - gain_1_7_3 >= 0
 earns_no_more_than_the_best_1_7_3_2: - gain_1_7_3 >= 0
 earns_2_7_3_0_0: - gain_2_7_3 >= 0
 earns_2_7_3_0_1: - gain_2_7_3 >= 0
 earns_2_7_3_0_2: - gain_2_7_3 >= 0
 earns_2_7_3_0_3: - gain_2_7_3 >= 0
 earns_2_7_3_0_4: - gain_2_7_3 >= 0
 earns_2_7_3_1_0: - gain_2_7_3 >= 0
 earns_2_7_3_1_1: - gain_2_7_3 >= 0
 earns_2_7_3_1_2: - gain_2_7_3 >= 0
 earns_2_7_3_1_3: - gain_2_7_3 >= 0
 earns_2_7_3_1_4: - gain_2_7_3 >= 0
 earns_no_more_than_the_best_2_7_3_1: - gain_2_7_3 >= 0
 earns_no_more_than_the_best_2_7_3_2: - gain_2_7_3 >= 0
 earns_3_7_3_0_0: - gain_3_7_3 >= 0
 earns_3_7_3_0_1: - gain_3_7_3 >= 0
 earns_3_7_3_0_2: - gain_3_7_3 >= 0
 earns_3_7_3_0_3: - gain_3_7_3 >= 0
 earns_3_7_3_0_4: - gain_3_7_3 >= 0
 earns_3_7_3_1_0: - gain_3_7_3 >= 0
 earns_3_7_3_1_1: - gain_3_7_3 >= 0
 earns_3_7_3_1_2: - gain_3_7_3 >= 0
 earns_3_7_3_1_3: - gain_3_7_3 >= 0
 earns_3_7_3_1_4: - gain_3_7_3 >= 0
 earns_no_more_than_the_best_3_7_3_1: - gain_3_7_3 >= 0
 earns_no_more_than_the_best_3_7_3_2: - gain_3_7_3 >= 0
 earns_4_7_3_0_0: - gain_4_7_3 >= 0
 earns_4_7_3_0_1: - gain_4_7_3 >= 0
 earns_4_7_3_0_2: - gain_4_7_3 >= 0
 earns_4_7_3_0_3: - gain_4_7_3 >= 0
 earns_4_7_3_0_4: - gain_4_7_3 >= 0
 earns_4_7_3_1_0: - gain_4_7_3 >= 0
 earns_4_7_3_1_1: - gain_4_7_3 >= 0
 earns_4_7_3_1_2: - gain_4_7_3 >= 0
 earns_4_7_3_1_3: - gain_4_7_3 >= 0
 earns_4_7_3_1_4: - gain_4_7_3 >= 0
 earns_no_more_than_the_best_4_7_3_1: - gain_4_7_3 >= 0
 earns_no_more_than_the_best_4_7_3_2: - gain_4_7_3 >= 0
 earns_5_7_3_0_0: - gain_5_7_3 >= 0
 earns_5_7_3_0_1: - gain_5_7_3 >= 0
 earns_5_7_3_0_2: - gain_5_7_3 >= 0
 earns_5_7_3_0_3: - gain_5_7_3 >= 0
 earns_5_7_3_0_4: - gain_5_7_3 >= 0
 earns_5_7_3_1_0: - gain_5_7_3 >= 0
 earns_5_7_3_1_1: - gain_5_7_3 >= 0
 earns_5_7_3_1_2: - gain_5_7_3 >= 0
 earns_5_7_3_1_3: - gain_5_7_3 >= 0
 earns_5_7_3_1_4: - gain_5_7_3 >= 0
 earns_no_more_than_the_best_5_7_3_1: - gain_5_7_3 >= 0
 earns_no_more_than_the_best_5_7_3_2: - gain_5_7_3 >= 0
 earns_6_7_3_0_0: - gain_6_7_3 >= 0
 earns_6_7_3_0_1: - gain_6_7_3 >= 0
 earns_6_7_3_0_2: - gain_6_7_3 >= 0
 earns_6_7_3_0_3: - gain_6_7_3 >= 0
 earns_6_7_3_0_4: - gain_6_7_3 >= 0
 earns_6_7_3_1_0: - gain_6_7_3 >= 0
 earns_6_7_3_1_1: - gain_6_7_3 >= 0
 earns_6_7_3_1_2: - gain_6_7_3 >= 0
 earns_6_7_3_1_3: - gain_6_7_3 >= 0
 earns_6_7_3_1_4: - gain_6_7_3 >= 0
 earns_no_more_than_the_best_6_7_3_2: - gain_6_7_3 >= 0
 bill_7_3: - surcharge_7_3 <= 0
 stock_7_3: + gain_0_7_3 + gain_1_7_3 + gain_2_7_3 + gain_3_7_3
   + gain_4_7_3 + gain_5_7_3 + gain_6_7_3 - surcharge_7_3
   - 2 sales_7_3 + purchases_7_3 >= 0
 earns_0_7_4_0_0: - gain_0_7_4 >= 0
 earns_0_7_4_0_1: - gain_0_7_4 >= 0
 earns_0_7_4_0_2: - gain_0_7_4 >= 0
 earns_0_7_4_0_3: - gain_0_7_4 >= 0
 earns_0_7_4_0_4: - gain_0_7_4 >= 0
 earns_0_7_4_1_0: - gain_0_7_4 >= 0
 earns_0_7_4_1_1: - gain_0_7_4 >= 0
 earns_0_7_4_1_2: - gain_0_7_4 >= 0
 earns_0_7_4_1_3: - gain_0_7_4 >= 0
 earns_0_7_4_1_4: - gain_0_7_4 >= 0
 earns_1_7_4_0_0: - gain_1_7_4 >= 0
 earns_1_7_4_0_1: - gain_1_7_4 >= 0
 earns_1_7_4_0_2: - gain_1_7_4 >= 0
 earns_1_7_4_0_3: - gain_1_7_4 >= 0
 earns_1_7_4_0_4: - gain_1_7_4 >= 0
 earns_1_7_4_1_0: - gain_1_7_4 >= 0
 earns_1_7_4_1_1: - gain_1_7_4 >= 0
 earns_1_7_4_1_2: - gain_1_7_4 >= 0
 earns_1_7_4_1_3: - gain_1_7_4 >= 0
 earns_1_7_4_1_4: - gain_1_7_4 >= 0
 earns_no_more_than_the_best_1_7_4_1: - gain_1_7_4 >= 0
 earns_no_more_than_the_best_1_7_4_2: - gain_1_7_4 >= 0
 earns_2_7_4_0_0: - gain_2_7_4 >= 0
 earns_2_7_4_0_1: - gain_2_7_4 >= 0
 earns_2_7_4_0_2: - gain_2_7_4 >= 0
 earns_2_7_4_0_3: - gain_2_7_4 >= 0
 earns_2_7_4_0_4: - gain_2_7_4 >= 0
 earns_2_7_4_1_0: - gain_2_7_4 >= 0
 earns_2_7_4_1_1: - gain_2_7_4 >= 0
 earns_2_7_4_1_2: - gain_2_7_4 >= 0
 earns_2_7_4_1_3: - gain_2_7_4 >= 0
 earns_2_7_4_1_4: - gain_2_7_4 >= 0
 earns_no_more_than_the_best_2_7_4_1: - gain_2_7_4 >= 0
 earns_no_more_than_the_best_2_7_4_2: - gain_2_7_4 >= 0
 earns_3_7_4_0_0: - gain_3_7_4 >= 0
 earns_3_7_4_0_1: - gain_3_7_4 >= 0
 earns_3_7_4_0_2: - gain_3_7_4 >= 0
 earns_3_7_4_0_3: - gain_3_7_4 >= 0
 earns_3_7_4_0_4: - gain_3_7_4 >= 0
 earns_3_7_4_1_0: - gain_3_7_4 >= 0
 earns_3_7_4_1_1: - gain_3_7_4 >= 0
 earns_3_7_4_1_2: - gain_3_7_4 >= 0
 earns_3_7_4_1_3: - gain_3_7_4 >= 0
 earns_3_7_4_1_4: - gain_3_7_4 >= 0
 earns_no_more_than_the_best_3_7_4_1: - gain_3_7_4 >= 0
 earns_no_more_than_the_best_3_7_4_2: - gain_3_7_4 >= 0
 earns_4_7_4_0_0: - gain_4_7_4 >= 0
 earns_4_7_4_0_1: - gain_4_7_4 >= 0
 earns_4_7_4_0_2: - gain_4_7_4 >= 0
 earns_4_7_4_0_3: - gain_4_7_4 >= 0
 earns_4_7_4_0_4: - gain_4_7_4 >= 0
 earns_4_7_4_1_0: - gain_4_7_4 >= 0
 earns_4_7_4_1_1: - gain_4_7_4 >= 0
 earns_4_7_4_1_2: - gain_4_7_4 >= 0
 earns_4_7_4_1_3: - gain_4_7_4 >= 0
 earns_4_7_4_1_4: - gain_4_7_4 >= 0
 earns_no_more_than_the_best_4_7_4_1: - gain_4_7_4 >= 0
 earns_no_more_than_the_best_4_7_4_2: - gain_4_7_4 >= 0
 earns_5_7_4_0_0: - gain_5_7_4 >= 0
 earns_5_7_4_0_1: - gain_5_7_4 >= 0
 earns_5_7_4_0_2: - gain_5_7_4 >= 0
 earns_5_7_4_0_3: - gain_5_7_4 >= 0
 earns_5_7_4_0_4: - gain_5_7_4 >= 0
 earns_5_7_4_1_0: - gain_5_7_4 >= 0
 earns_5_7_4_1_1: - gain_5_7_4 >= 0
 earns_5_7_4_1_2: - gain_5_7_4 >= 0
 earns_5_7_4_1_3: - gain_5_7_4 >= 0
 earns_5_7_4_1_4: - gain_5_7_4 >= 0
 earns_no_more_than_the_best_5_7_4_1: - gain_5_7_4 >= 0
 earns_no_more_than_the_best_5_7_4_2: - gain_5_7_4 >= 0
 earns_6_7_4_0_0: - gain_6_7_4 >= 0
 earns_6_7_4_0_1: - gain_6_7_4 >= 0
 earns_6_7_4_0_2: - gain_6_7_4 >= 0
 earns_6_7_4_0_3: - gain_6_7_4 >= 0
 earns_6_7_4_0_4: - gain_6_7_4 >= 0
 earns_6_7_4_1_0: - gain_6_7_4 >= 0
 earns_6_7_4_1_1: - gain_6_7_4 >= 0
 earns_6_7_4_1_2: - gain_6_7_4 >= 0
 earns_6_7_4_1_3: - gain_6_7_4 >= 0
 earns_6_7_4_1_4: - gain_6_7_4 >= 0
 earns_no_more_than_the_best_6_7_4_2: - gain_6_7_4 >= 0
 bill_7_4: - surcharge_7_4 <= 0
 stock_7_4: + gain_0_7_4 + gain_1_7_4 + gain_2_7_4 + gain_3_7_4
   + gain_4_7_4 + gain_5_7_4 + gain_6_7_4 - surcharge_7_4
   - 2 sales_7_4 + purchases_7_4 >= 0
 earns_0_7_0_0_0: - gain_0_7_0 - 2 at_0_0_0 >= -4
 earns_0_7_0_0_1: - gain_0_7_0 >= -4
 earns_0_7_0_0_2: - gain_0_7_0 >= -4
 earns_0_7_0_0_3: - gain_0_7_0 >= -4
 earns_0_7_0_0_4: - gain_0_7_0 - 2 at_0_0_4 >= -4
 earns_0_7_0_1_0: - gain_0_7_0 - 2 at_0_1_0 >= -4
 earns_0_7_0_1_1: - gain_0_7_0 >= -4
 earns_0_7_0_1_2: - gain_0_7_0 >= -4
 earns_0_7_0_1_3: - gain_0_7_0 >= -4
 earns_0_7_0_1_4: - gain_0_7_0 - 2 at_0_1_4 >= -4
 earns_1_7_0_0_0: - hits_1_1 - gain_1_7_0 - 2 at_1_0_0 >= -3
 earns_1_7_0_0_1: - 2 hits_1_1 - gain_1_7_0 - 2 at_1_0_1 >= -4
 earns_1_7_0_0_2: - 2 hits_1_1 - gain_1_7_0 - 2 at_1_0_2 >= -4
 earns_1_7_0_0_3: - 2 hits_1_1 - gain_1_7_0 - 2 at_1_0_3 >= -4
 earns_1_7_0_0_4: - hits_1_1 - gain_1_7_0 - 2 at_1_0_4 >= -3
 earns_1_7_0_1_0: - hits_1_1 - gain_1_7_0 - 2 at_1_1_0 >= -3
 earns_1_7_0_1_1: - 2 hits_1_1 - gain_1_7_0 - 2 at_1_1_1 >= -4
 earns_1_7_0_1_2: - 2 hits_1_1 - gain_1_7_0 - 2 at_1_1_2 >= -4
 earns_1_7_0_1_3: - 2 hits_1_1 - gain_1_7_0 - 2 at_1_1_3 >= -4
 earns_1_7_0_1_4: - hits_1_1 - gain_1_7_0 - 2 at_1_1_4 >= -3
 earns_no_more_than_the_best_1_7_0_1: - gain_1_7_0 >= -2
 earns_no_more_than_the_best_1_7_0_2: - gain_1_7_0 - 2 waits_1_2 >= -2
 earns_2_7_0_0_0: - hits_2_1 - gain_2_7_0 - 2 at_2_0_0 >= -3
 earns_2_7_0_0_1: - 2 hits_2_1 - gain_2_7_0 - 2 at_2_0_1 >= -4
 earns_2_7_0_0_2: - 2 hits_2_1 - gain_2_7_0 - 2 at_2_0_2 >= -4
 earns_2_7_0_0_3: - 2 hits_2_1 - gain_2_7_0 - 2 at_2_0_3 >= -4
 earns_2_7_0_0_4: - hits_2_1 - gain_2_7_0 - 2 at_2_0_4 >= -3
 earns_2_7_0_1_0: - hits_2_1 - gain_2_7_0 - 2 at_2_1_0 >= -3
 earns_2_7_0_1_1: - 2 hits_2_1 - gain_2_7_0 - 2 at_2_1_1 >= -4
 earns_2_7_0_1_2: - 2 hits_2_1 - gain_2_7_0 - 2 at_2_1_2 >= -4
 earns_2_7_0_1_3: - 2 hits_2_1 - gain_2_7_0 - 2 at_2_1_3 >= -4
 earns_2_7_0_1_4: - hits_2_1 - gain_2_7_0 - 2 at_2_1_4 >= -3
 earns_no_more_than_the_best_2_7_0_1: - gain_2_7_0 >= -2
 earns_no_more_than_the_best_2_7_0_2: - gain_2_7_0 - 2 waits_2_2 >= -2
 earns_3_7_0_0_0: - hits_3_1 - gain_3_7_0 - 2 at_3_0_0 >= -3
 earns_3_7_0_0_1: - 2 hits_3_1 - gain_3_7_0 - 2 at_3_0_1 >= -4
 earns_3_7_0_0_2: - 2 hits_3_1 - gain_3_7_0 - 2 at_3_0_2 >= -4
 earns_3_7_0_0_3: - 2 hits_3_1 - gain_3_7_0 - 2 at_3_0_3 >= -4
 earns_3_7_0_0_4: - hits_3_1 - gain_3_7_0 - 2 at_3_0_4 >= -3
 earns_3_7_0_1_0: - hits_3_1 - gain_3_7_0 - 2 at_3_1_0 >= -3
 earns_3_7_0_1_1: - 2 hits_3_1 - gain_3_7_0 - 2 at_3_1_1 >= -4
 earns_3_7_0_1_2: - 2 hits_3_1 - gain_3_7_0 - 2 at_3_1_2 >= -4
 earns_3_7_0_1_3: - 2 hits_3_1 - gain_3_7_0 - 2 at_3_1_3 >= -4
 earns_3_7_0_1_4: - hits_3_1 - gain_3_7_0 - 2 at_3_1_4 >= -3
 earns_no_more_than_the_best_3_7_0_1: - gain_3_7_0 >= -2
 earns_no_more_than_the_best_3_7_0_2: - gain_3_7_0 - 2 waits_3_2 >= -2
 earns_4_7_0_0_0: - hits_4_1 - gain_4_7_0 - 2 at_4_0_0 >= -3
 earns_4_7_0_0_1: - 2 hits_4_1 - gain_4_7_0 - 2 at_4_0_1 >= -4
 earns_4_7_0_0_2: - 2 hits_4_1 - gain_4_7_0 - 2 at_4_0_2 >= -4
 earns_4_7_0_0_3: - 2 hits_4_1 - gain_4_7_0 - 2 at_4_0_3 >= -4
 earns_4_7_0_0_4: - hits_4_1 - gain_4_7_0 - 2 at_4_0_4 >= -3
 earns_4_7_0_1_0: - hits_4_1 - gain_4_7_0 - 2 at_4_1_0 >= -3
 earns_4_7_0_1_1: - 2 hits_4_1 - gain_4_7_0 - 2 at_4_1_1 >= -4
 earns_4_7_0_1_2: - 2 hits_4_1 - gain_4_7_0 - 2 at_4_1_2 >= -4
 earns_4_7_0_1_3: - 2 hits_4_1 - gain_4_7_0 - 2 at_4_1_3 >= -4
 earns_4_7_0_1_4: - hits_4_1 - gain_4_7_0 - 2 at_4_1_4 >= -3
 earns_no_more_than_the_best_4_7_0_1: - gain_4_7_0 >= -2
 earns_no_more_than_the_best_4_7_0_2: - gain_4_7_0 - 2 waits_4_2 >= -2
 earns_5_7_0_0_0: - hits_5_1 - gain_5_7_0 - 2 at_5_0_0 >= -3
 earns_5_7_0_0_1: - 2 hits_5_1 - gain_5_7_0 - 2 at_5_0_1 >= -4
 earns_5_7_0_0_2: - 2 hits_5_1 - gain_5_7_0 - 2 at_5_0_2 >= -4
 earns_5_7_0_0_3: - 2 hits_5_1 - gain_5_7_0 - 2 at_5_0_3 >= -4
 earns_5_7_0_0_4: - hits_5_1 - gain_5_7_0 - 2 at_5_0_4 >= -3
 earns_5_7_0_1_0: - hits_5_1 - gain_5_7_0 - 2 at_5_1_0 >= -3
 earns_5_7_0_1_1: - 2 hits_5_1 - gain_5_7_0 - 2 at_5_1_1 >= -4
 earns_5_7_0_1_2: - 2 hits_5_1 - gain_5_7_0 - 2 at_5_1_2 >= -4
 earns_5_7_0_1_3: - 2 hits_5_1 - gain_5_7_0 - 2 at_5_1_3 >= -4
 earns_5_7_0_1_4: - hits_5_1 - gain_5_7_0 - 2 at_5_1_4 >= -3
 earns_no_more_than_the_best_5_7_0_1: - gain_5_7_0 >= -2
 earns_no_more_than_the_best_5_7_0_2: - gain_5_7_0 - 2 waits_5_2 >= -2
 earns_6_7_0_0_0: - gain_6_7_0 >= 0
 earns_6_7_0_0_1: - gain_6_7_0 >= 0
 earns_6_7_0_0_2: - gain_6_7_0 >= 0
 earns_6_7_0_0_3: - gain_6_7_0 >= 0
 earns_6_7_0_0_4: - gain_6_7_0 >= 0
 earns_6_7_0_1_0: - gain_6_7_0 >= 0
 earns_6_7_0_1_1: - gain_6_7_0 >= 0
 earns_6_7_0_1_2: - gain_6_7_0 >= 0
 earns_6_7_0_1_3: - gain_6_7_0 >= 0
 earns_6_7_0_1_4: - gain_6_7_0 >= 0
 earns_no_more_than_the_best_6_7_0_2: - gain_6_7_0 >= 0
 bill_7_0: + site_count_7 - surcharge_7_0 <= 3
 stock_7_0: + gain_0_7_0 + gain_1_7_0 + gain_2_7_0 + gain_3_7_0
   + gain_4_7_0 + gain_5_7_0 + gain_6_7_0 - surcharge_7_0
   - exchanges_7 >= 3
 count_sites_8: + site_count_8 - is_new_8 - site_count_7 = 0
 cities_are_sites_8: + site_count_8 >= 4
 view_835: + paved_8_7 + paved_8_8 + paved_8_9 - road_count_8 = -6
 sites_need_roads_8: + 3 road_count_8 - 4 site_count_8 >= 0
 purchases_are_exchanges_8: + purchases_8_1 + purchases_8_2 + purchases_8_3 + purchases_8_4
   - exchanges_8 <= 0
 exchanges_are_sales_8: + exchanges_8 - sales_8_1 - sales_8_2 - sales_8_3
   - sales_8_4 <= 0
 sales_are_exchanges_8_1: + sales_8_1 - exchanges_8 <= 0
 sales_stay_8_1: + sales_7_1 - sales_8_1 <= 0
 purchases_stay_8_1: + purchases_7_1 - purchases_8_1 <= 0
 sales_are_exchanges_8_2: + sales_8_2 - exchanges_8 <= 0
 sales_stay_8_2: + sales_7_2 - sales_8_2 <= 0
 purchases_stay_8_2: + purchases_7_2 - purchases_8_2 <= 0
 sales_are_exchanges_8_3: + sales_8_3 - exchanges_8 <= 0
 sales_stay_8_3: + sales_7_3 - sales_8_3 <= 0
 purchases_stay_8_3: + purchases_7_3 - purchases_8_3 <= 0
 sales_are_exchanges_8_4: + sales_8_4 - exchanges_8 <= 0
 sales_stay_8_4: + sales_7_4 - sales_8_4 <= 0
 purchases_stay_8_4: + purchases_7_4 - purchases_8_4 <= 0
 exchanges_stay_8: + exchanges_7 - exchanges_8 <= 0
 earns_0_8_1_0_0: - gain_0_8_1 - 2 at_0_0_0 >= -4
 earns_0_8_1_0_1: - gain_0_8_1 >= -4
 earns_0_8_1_0_2: - gain_0_8_1 >= -4
 earns_0_8_1_0_3: - gain_0_8_1 >= -4
 earns_0_8_1_0_4: - gain_0_8_1 - 2 at_0_0_4 >= -4
 earns_0_8_1_1_0: - gain_0_8_1 - 2 at_0_1_0 >= -4
 earns_0_8_1_1_1: - gain_0_8_1 >= -4
 earns_0_8_1_1_2: - gain_0_8_1 >= -4
 earns_0_8_1_1_3: - gain_0_8_1 >= -4
 earns_0_8_1_1_4: - gain_0_8_1 - 2 at_0_1_4 >= -4
 earns_1_8_1_0_0: - hits_1_1 - gain_1_8_1 - 2 at_1_0_0 >= -3
 earns_1_8_1_0_1: - 2 hits_1_1 - gain_1_8_1 - 2 at_1_0_1 >= -4
 earns_1_8_1_0_2: - 2 hits_1_1 - gain_1_8_1 - 2 at_1_0_2 >= -4
 earns_1_8_1_0_3: - 2 hits_1_1 - gain_1_8_1 - 2 at_1_0_3 >= -4
 earns_1_8_1_0_4: - hits_1_1 - gain_1_8_1 - 2 at_1_0_4 >= -3
 earns_1_8_1_1_0: - hits_1_1 - gain_1_8_1 - 2 at_1_1_0 >= -3
 earns_1_8_1_1_1: - 2 hits_1_1 - gain_1_8_1 - 2 at_1_1_1 >= -4
 earns_1_8_1_1_2: - 2 hits_1_1 - gain_1_8_1 - 2 at_1_1_2 >= -4
 earns_1_8_1_1_3: - 2 hits_1_1 - gain_1_8_1 - 2 at_1_1_3 >= -4
 earns_1_8_1_1_4: - hits_1_1 - gain_1_8_1 - 2 at_1_1_4 >= -3
 earns_no_more_than_the_best_1_8_1_1: - gain_1_8_1 >= -2
 earns_no_more_than_the_best_1_8_1_2: - gain_1_8_1 - 2 waits_1_2 >= -2
 earns_2_8_1_0_0: - hits_2_1 - gain_2_8_1 - 2 at_2_0_0 >= -3
 earns_2_8_1_0_1: - 2 hits_2_1 - gain_2_8_1 - 2 at_2_0_1 >= -4
 earns_2_8_1_0_2: - 2 hits_2_1 - gain_2_8_1 - 2 at_2_0_2 >= -4
 earns_2_8_1_0_3: - 2 hits_2_1 - gain_2_8_1 - 2 at_2_0_3 >= -4
 earns_2_8_1_0_4: - hits_2_1 - gain_2_8_1 - 2 at_2_0_4 >= -3
 earns_2_8_1_1_0: - hits_2_1 - gain_2_8_1 - 2 at_2_1_0 >= -3
 earns_2_8_1_1_1: - 2 hits_2_1 - gain_2_8_1 - 2 at_2_1_1 >= -4
 earns_2_8_1_1_2: - 2 hits_2_1 - gain_2_8_1 - 2 at_2_1_2 >= -4
 earns_2_8_1_1_3: - 2 hits_2_1 - gain_2_8_1 - 2 at_2_1_3 >= -4
 earns_2_8_1_1_4: - hits_2_1 - gain_2_8_1 - 2 at_2_1_4 >= -3
 earns_no_more_than_the_best_2_8_1_1: - gain_2_8_1 >= -2
 earns_no_more_than_the_best_2_8_1_2: - gain_2_8_1 - 2 waits_2_2 >= -2
 earns_3_8_1_0_0: - hits_3_1 - gain_3_8_1 - 2 at_3_0_0 >= -3
 earns_3_8_1_0_1: - 2 hits_3_1 - gain_3_8_1 - 2 at_3_0_1 >= -4
 earns_3_8_1_0_2: - 2 hits_3_1 - gain_3_8_1 - 2 at_3_0_2 >= -4
 earns_3_8_1_0_3: - 2 hits_3_1 - gain_3_8_1 - 2 at_3_0_3 >= -4
 earns_3_8_1_0_4: - hits_3_1 - gain_3_8_1 - 2 at_3_0_4 >= -3
 earns_3_8_1_1_0: - hits_3_1 - gain_3_8_1 - 2 at_3_1_0 >= -3
 earns_3_8_1_1_1: - 2 hits_3_1 - gain_3_8_1 - 2 at_3_1_1 >= -4
 earns_3_8_1_1_2: - 2 hits_3_1 - gain_3_8_1 - 2 at_3_1_2 >= -4
 earns_3_8_1_1_3: - 2 hits_3_1 - gain_3_8_1 - 2 at_3_1_3 >= -4
 earns_3_8_1_1_4: - hits_3_1 - gain_3_8_1 - 2 at_3_1_4 >= -3
 earns_no_more_than_the_best_3_8_1_1: - gain_3_8_1 >= -2
 earns_no_more_than_the_best_3_8_1_2: - gain_3_8_1 - 2 waits_3_2 >= -2
 earns_4_8_1_0_0: - hits_4_1 - gain_4_8_1 - 2 at_4_0_0 >= -3
 earns_4_8_1_0_1: - 2 hits_4_1 - gain_4_8_1 - 2 at_4_0_1 >= -4
 earns_4_8_1_0_2: - 2 hits_4_1 - gain_4_8_1 - 2 at_4_0_2 >= -4
 earns_4_8_1_0_3: - 2 hits_4_1 - gain_4_8_1 - 2 at_4_0_3 >= -4
 earns_4_8_1_0_4: - hits_4_1 - gain_4_8_1 - 2 at_4_0_4 >= -3
 earns_4_8_1_1_0: - hits_4_1 - gain_4_8_1 - 2 at_4_1_0 >= -3
 earns_4_8_1_1_1: - 2 hits_4_1 - gain_4_8_1 - 2 at_4_1_1 >= -4
 earns_4_8_1_1_2: - 2 hits_4_1 - gain_4_8_1 - 2 at_4_1_2 >= -4
 earns_4_8_1_1_3: - 2 hits_4_1 - gain_4_8_1 - 2 at_4_1_3 >= -4
 earns_4_8_1_1_4: - hits_4_1 - gain_4_8_1 - 2 at_4_1_4 >= -3
 earns_no_more_than_the_best_4_8_1_1: - gain_4_8_1 >= -2
 earns_no_more_than_the_best_4_8_1_2: - gain_4_8_1 - 2 waits_4_2 >= -2
 earns_5_8_1_0_0: - hits_5_1 - gain_5_8_1 - 2 at_5_0_0 >= -3
 earns_5_8_1_0_1: - 2 hits_5_1 - gain_5_8_1 - 2 at_5_0_1 >= -4
 earns_5_8_1_0_2: - 2 hits_5_1 - gain_5_8_1 - 2 at_5_0_2 >= -4
 earns_5_8_1_0_3: - 2 hits_5_1 - gain_5_8_1 - 2 at_5_0_3 >= -4
 earns_5_8_1_0_4: - hits_5_1 - gain_5_8_1 - 2 at_5_0_4 >= -3
 earns_5_8_1_1_0: - hits_5_1 - gain_5_8_1 - 2 at_5_1_0 >= -3
 earns_5_8_1_1_1: - 2 hits_5_1 - gain_5_8_1 - 2 at_5_1_1 >= -4
 earns_5_8_1_1_2: - 2 hits_5_1 - gain_5_8_1 - 2 at_5_1_2 >= -4
 earns_5_8_1_1_3: - 2 hits_5_1 - gain_5_8_1 - 2 at_5_1_3 >= -4
 earns_5_8_1_1_4: - hits_5_1 - gain_5_8_1 - 2 at_5_1_4 >= -3
 earns_no_more_than_the_best_5_8_1_1: - gain_5_8_1 >= -2
 earns_no_more_than_the_best_5_8_1_2: - gain_5_8_1 - 2 waits_5_2 >= -2
 earns_6_8_1_0_0: - gain_6_8_1 >= 0
 earns_6_8_1_0_1: - gain_6_8_1 >= 0
 earns_6_8_1_0_2: - gain_6_8_1 >= 0
 earns_6_8_1_0_3: - gain_6_8_1 >= 0
 earns_6_8_1_0_4: - gain_6_8_1 >= 0
 earns_6_8_1_1_0: - gain_6_8_1 >= 0
 earns_6_8_1_1_1: - gain_6_8_1 >= 0
 earns_6_8_1_1_2: - gain_6_8_1 >= 0
 earns_6_8_1_1_3: - gain_6_8_1 >= 0
 earns_6_8_1_1_4: - gain_6_8_1 >= 0
 earns_no_more_than_the_best_6_8_1_2: - gain_6_8_1 >= 0
 earns_7_8_1_0_0: - gain_7_8_1 >= 0
 earns_7_8_1_0_1: - gain_7_8_1 >= 0
 earns_7_8_1_0_2: - gain_7_8_1 >= 0
 earns_7_8_1_0_3: - gain_7_8_1 >= 0
 earns_7_8_1_0_4: - gain_7_8_1 >= 0
 earns_7_8_1_1_0: - gain_7_8_1 >= 0
 earns_7_8_1_1_1: - gain_7_8_1 >= 0
 earns_7_8_1_1_2: - gain_7_8_1 >= 0
 earns_7_8_1_1_3: - gain_7_8_1 >= 0
 earns_7_8_1_1_4: - gain_7_8_1 >= 0
 earns_no_more_than_the_best_7_8_1_2: - gain_7_8_1 >= 0
 bill_8_1: + site_count_8 - surcharge_8_1 <= 4
 stock_8_1: + gain_0_8_1 + gain_1_8_1 + gain_2_8_1 + gain_3_8_1
   + gain_4_8_1 + gain_5_8_1 + gain_6_8_1 + gain_7_8_1
   - surcharge_8_1 - 2 sales_8_1 + purchases_8_1 >= 4
 earns_0_8_2_0_0: - gain_0_8_2 >= 0
 earns_0_8_2_0_1: - gain_0_8_2 >= 0
 earns_0_8_2_0_2: - gain_0_8_2 >= 0
 earns_0_8_2_0_3: - gain_0_8_2 >= 0
 earns_0_8_2_0_4: - gain_0_8_2 >= 0
 earns_0_8_2_1_0: - gain_0_8_2 >= 0
 earns_0_8_2_1_1: - gain_0_8_2 >= 0
 earns_0_8_2_1_2: - gain_0_8_2 >= 0
 earns_0_8_2_1_3: - gain_0_8_2 >= 0
 earns_0_8_2_1_4: - gain_0_8_2 >= 0
 earns_1_8_2_0_0: - gain_1_8_2 >= 0
 earns_1_8_2_0_1: - gain_1_8_2 >= 0
 earns_1_8_2_0_2: - gain_1_8_2 >= 0
 earns_1_8_2_0_3: - gain_1_8_2 >= 0
 earns_1_8_2_0_4: - gain_1_8_2 >= 0
 earns_1_8_2_1_0: - gain_1_8_2 >= 0
 earns_1_8_2_1_1: - gain_1_8_2 >= 0
 earns_1_8_2_1_2: - gain_1_8_2 >= 0
 earns_1_8_2_1_3: - gain_1_8_2 >= 0
 earns_1_8_2_1_4: - gain_1_8_2 >= 0
 earns_no_more_than_the_best_1_8_2_1: - gain_1_8_2 >= 0
 earns_no_more_than_the_best_1_8_2_2: - gain_1_8_2 >= 0
 earns_2_8_2_0_0: - gain_2_8_2 >= 0
 earns_2_8_2_0_1: - gain_2_8_2 >= 0
 earns_2_8_2_0_2: - gain_2_8_2 >= 0
 earns_2_8_2_0_3: - gain_2_8_2 >= 0
 earns_2_8_2_0_4: - gain_2_8_2 >= 0
 earns_2_8_2_1_0: - gain_2_8_2 >= 0
 earns_2_8_2_1_1: - gain_2_8_2 >= 0
 earns_2_8_2_1_2: - gain_2_8_2 >= 0
 earns_2_8_2_1_3: - gain_2_8_2 >= 0
 earns_2_8_2_1_4: - gain_2_8_2 >= 0
 earns_no_more_than_the_best_2_8_2_1: - gain_2_8_2 >= 0
 earns_no_more_than_the_best_2_8_2_2: - gain_2_8_2 >= 0
 earns_3_8_2_0_0: - gain_3_8_2 >= 0
 earns_3_8_2_0_1: - gain_3_8_2 >= 0
 earns_3_8_2_0_2: - gain_3_8_2 >= 0
 earns_3_8_2_0_3: - gain_3_8_2 >= 0
 earns_3_8_2_0_4: - gain_3_8_2 >= 0
 earns_3_8_2_1_0: - gain_3_8_2 >= 0
 earns_3_8_2_1_1: - gain_3_8_2 >= 0
 earns_3_8_2_1_2: - gain_3_8_2 >= 0
 earns_3_8_2_1_3: - gain_3_8_2 >= 0
 earns_3_8_2_1_4: - gain_3_8_2 >= 0
 earns_no_more_than_the_best_3_8_2_1: - gain_3_8_2 >= 0
 earns_no_more_than_the_best_3_8_2_2: - gain_3_8_2 >= 0
 earns_4_8_2_0_0: - gain_4_8_2 >= 0
 earns_4_8_2_0_1: - gain_4_8_2 >= 0
 earns_4_8_2_0_2: - gain_4_8_2 >= 0
 earns_4_8_2_0_3: - gain_4_8_2 >= 0
 earns_4_8_2_0_4: - gain_4_8_2 >= 0
 earns_4_8_2_1_0: - gain_4_8_2 >= 0
 earns_4_8_2_1_1: - gain_4_8_2 >= 0
 earns_4_8_2_1_2: - gain_4_8_2 >= 0
 earns_4_8_2_1_3: - gain_4_8_2 >= 0
 earns_4_8_2_1_4: - gain_4_8_2 >= 0
 earns_no_more_than_the_best_4_8_2_1: - gain_4_8_2 >= 0
 earns_no_more_than_the_best_4_8_2_2: - gain_4_8_2 >= 0
 earns_5_8_2_0_0: - gain_5_8_2 >= 0
 earns_5_8_2_0_1: - gain_5_8_2 >= 0
 earns_5_8_2_0_2: - gain_5_8_2 >= 0
 earns_5_8_2_0_3: - gain_5_8_2 >= 0
 earns_5_8_2_0_4: - gain_5_8_2 >= 0
 earns_5_8_2_1_0: - gain_5_8_2 >= 0
 earns_5_8_2_1_1: - gain_5_8_2 >= 0
 earns_5_8_2_1_2: - gain_5_8_2 >= 0
 earns_5_8_2_1_3: - gain_5_8_2 >= 0
 earns_5_8_2_1_4: - gain_5_8_2 >= 0
 earns_no_more_than_the_best_5_8_2_1: - gain_5_8_2 >= 0
 earns_no_more_than_the_best_5_8_2_2: - gain_5_8_2 >= 0
 earns_6_8_2_0_0: - gain_6_8_2 >= 0
 earns_6_8_2_0_1: - gain_6_8_2 >= 0
 earns_6_8_2_0_2: - gain_6_8_2 >= 0
 earns_6_8_2_0_3: - gain_6_8_2 >= 0
 earns_6_8_2_0_4: - gain_6_8_2 >= 0
 earns_6_8_2_1_0: - gain_6_8_2 >= 0
 earns_6_8_2_1_1: - gain_6_8_2 >= 0
 earns_6_8_2_1_2: - gain_6_8_2 >= 0
 earns_6_8_2_1_3: - gain_6_8_2 >= 0
 earns_6_8_2_1_4: - gain_6_8_2 >= 0
 earns_no_more_than_the_best_6_8_2_2: - gain_6_8_2 >= 0
 earns_7_8_2_0_0: - gain_7_8_2 >= 0
 earns_7_8_2_0_1: - gain_7_8_2 >= 0
 earns_7_8_2_0_2: - gain_7_8_2 >= 0
 earns_7_8_2_0_3: - gain_7_8_2 >= 0
 earns_7_8_2_0_4: - gain_7_8_2 >= 0
 earns_7_8_2_1_0: - gain_7_8_2 >= 0
 earns_7_8_2_1_1: - gain_7_8_2 >= 0
 earns_7_8_2_1_2: - gain_7_8_2 >= 0
 earns_7_8_2_1_3: - gain_7_8_2 >= 0
 earns_7_8_2_1_4: - gain_7_8_2 >= 0
 earns_no_more_than_the_best_7_8_2_2: - gain_7_8_2 >= 0
 bill_8_2: - surcharge_8_2 <= 0
 stock_8_2: + gain_0_8_2 + gain_1_8_2 + gain_2_8_2 + gain_3_8_2
   + gain_4_8_2 + gain_5_8_2 + gain_6_8_2 + gain_7_8_2
   - surcharge_8_2 - 2 sales_8_2 + purchases_8_2 >= 0
 earns_0_8_3_0_0: - gain_0_8_3 >= 0
 earns_0_8_3_0_1: - gain_0_8_3 >= 0
 earns_0_8_3_0_2: - gain_0_8_3 >= 0
 earns_0_8_3_0_3: - gain_0_8_3 >= 0
 earns_0_8_3_0_4: - gain_0_8_3 >= 0
 earns_0_8_3_1_0: - gain_0_8_3 >= 0
 earns_0_8_3_1_1: - gain_0_8_3 >= 0
 earns_0_8_3_1_2: - gain_0_8_3 >= 0
 earns_0_8_3_1_3: - gain_0_8_3 >= 0
 earns_0_8_3_1_4: - gain_0_8_3 >= 0
 earns_1_8_3_0_0: - gain_1_8_3 >= 0
 earns_1_8_3_0_1: - gain_1_8_3 >= 0
 earns_1_8_3_0_2: - gain_1_8_3 >= 0
 earns_1_8_3_0_3: - gain_1_8_3 >= 0
 earns_1_8_3_0_4: - gain_1_8_3 >= 0
 earns_1_8_3_1_0: - gain_1_8_3 >= 0
 earns_1_8_3_1_1: - gain_1_8_3 >= 0
 earns_1_8_3_1_2: - gain_1_8_3 >= 0
 earns_1_8_3_1_3: - gain_1_8_3 >= 0
 earns_1_8_3_1_4: - gain_1_8_3 >= 0
 earns_no_more_than_the_best_1_8_3_1: - gain_1_8_3 >= 0
 earns_no_more_than_the_best_1_8_3_2: - gain_1_8_3 >= 0
 earns_2_8_3_0_0: - gain_2_8_3 >= 0
 earns_2_8_3_0_1: - gain_2_8_3 >= 0
 earns_2_8_3_0_2: - gain_2_8_3 >= 0
 earns_2_8_3_0_3: - gain_2_8_3 >= 0
 earns_2_8_3_0_4: - gain_2_8_3 >= 0
 earns_2_8_3_1_0: - gain_2_8_3 >= 0
 earns_2_8_3_1_1: - gain_2_8_3 >= 0
 earns_2_8_3_1_2: - gain_2_8_3 >= 0
 earns_2_8_3_1_3: - gain_2_8_3 >= 0
 earns_2_8_3_1_4: - gain_2_8_3 >= 0
 earns_no_more_than_the_best_2_8_3_1: - gain_2_8_3 >= 0
 earns_no_more_than_the_best_2_8_3_2: - gain_2_8_3 >= 0
 earns_3_8_3_0_0: - gain_3_8_3 >= 0
 earns_3_8_3_0_1: - gain_3_8_3 >= 0
 earns_3_8_3_0_2: - gain_3_8_3 >= 0
 earns_3_8_3_0_3: - gain_3_8_3 >= 0
 earns_3_8_3_0_4: - gain_3_8_3 >= 0
 earns_3_8_3_1_0: - gain_3_8_3 >= 0
 earns_3_8_3_1_1: - gain_3_8_3 >= 0
 earns_3_8_3_1_2: - gain_3_8_3 >= 0
 earns_3_8_3_1_3: - gain_3_8_3 >= 0
 earns_3_8_3_1_4: - gain_3_8_3 >= 0
 earns_no_more_than_the_best_3_8_3_1: - gain_3_8_3 >= 0
 earns_no_more_than_the_best_3_8_3_2: - gain_3_8_3 >= 0
 earns_4_8_3_0_0: - gain_4_8_3 >= 0
 earns_4_8_3_0_1: - gain_4_8_3 >= 0
 earns_4_8_3_0_2: - gain_4_8_3 >= 0
 earns_4_8_3_0_3: - gain_4_8_3 >= 0
 earns_4_8_3_0_4: - gain_4_8_3 >= 0
 earns_4_8_3_1_0: - gain_4_8_3 >= 0
 earns_4_8_3_1_1: - gain_4_8_3 >= 0
 earns_4_8_3_1_2: - gain_4_8_3 >= 0
 earns_4_8_3_1_3: - gain_4_8_3 >= 0
 earns_4_8_3_1_4: - gain_4_8_3 >= 0
 earns_no_more_than_the_best_4_8_3_1: - gain_4_8_3 >= 0
 earns_no_more_than_the_best_4_8_3_2: - gain_4_8_3 >= 0
 earns_5_8_3_0_0: - gain_5_8_3 >= 0
 earns_5_8_3_0_1: - gain_5_8_3 >= 0
 earns_5_8_3_0_2: - gain_5_8_3 >= 0
 earns_5_8_3_0_3: - gain_5_8_3 >= 0
 earns_5_8_3_0_4: - gain_5_8_3 >= 0
 earns_5_8_3_1_0: - gain_5_8_3 >= 0
 earns_5_8_3_1_1: - gain_5_8_3 >= 0
 earns_5_8_3_1_2: - gain_5_8_3 >= 0
 earns_5_8_3_1_3: - gain_5_8_3 >= 0
 earns_5_8_3_1_4: - gain_5_8_3 >= 0
 earns_no_more_than_the_best_5_8_3_1: - gain_5_8_3 >= 0
 earns_no_more_than_the_best_5_8_3_2: - gain_5_8_3 >= 0
 earns_6_8_3_0_0: - gain_6_8_3 >= 0
 earns_6_8_3_0_1: - gain_6_8_3 >= 0
 earns_6_8_3_0_2: - gain_6_8_3 >= 0
 earns_6_8_3_0_3: - gain_6_8_3 >= 0
 earns_6_8_3_0_4: - gain_6_8_3 >= 0
 earns_6_8_3_1_0: - gain_6_8_3 >= 0
 earns_6_8_3_1_1: - gain_6_8_3 >= 0
 earns_6_8_3_1_2: - gain_6_8_3 >= 0
 earns_6_8_3_1_3: - gain_6_8_3 >= 0
 earns_6_8_3_1_4: - gain_6_8_3 >= 0
 earns_no_more_than_the_best_6_8_3_2: - gain_6_8_3 >= 0
 earns_7_8_3_0_0: - gain_7_8_3 >= 0
 earns_7_8_3_0_1: - gain_7_8_3 >= 0
 earns_7_8_3_0_2: - gain_7_8_3 >= 0
 earns_7_8_3_0_3: - gain_7_8_3 >= 0
 earns_7_8_3_0_4: - gain_7_8_3 >= 0
 earns_7_8_3_1_0: - gain_7_8_3 >= 0
 earns_7_8_3_1_1: - gain_7_8_3 >= 0
 earns_7_8_3_1_2: - gain_7_8_3 >= 0
 earns_7_8_3_1_3: - gain_7_8_3 >= 0
 earns_7_8_3_1_4: - gain_7_8_3 >= 0
 earns_no_more_than_the_best_7_8_3_2: - gain_7_8_3 >= 0
 bill_8_3: - surcharge_8_3 <= 0
 stock_8_3: + gain_0_8_3 + gain_1_8_3 + gain_2_8_3 + gain_3_8_3
   + gain_4_8_3 + gain_5_8_3 + gain_6_8_3 + gain_7_8_3
   - surcharge_8_3 - 2 sales_8_3 + purchases_8_3 >= 0
 earns_0_8_4_0_0: - gain_0_8_4 >= 0
 earns_0_8_4_0_1: - gain_0_8_4 >= 0
 earns_0_8_4_0_2: - gain_0_8_4 >= 0
 earns_0_8_4_0_3: - gain_0_8_4 >= 0
 earns_0_8_4_0_4: - gain_0_8_4 >= 0
 earns_0_8_4_1_0: - gain_0_8_4 >= 0
 earns_0_8_4_1_1: - gain_0_8_4 >= 0
 earns_0_8_4_1_2: - gain_0_8_4 >= 0
 earns_0_8_4_1_3: - gain_0_8_4 >= 0
 earns_0_8_4_1_4: - gain_0_8_4 >= 0
 earns_1_8_4_0_0: - gain_1_8_4 >= 0
 earns_1_8_4_0_1: - gain_1_8_4 >= 0
 earns_1_8_4_0_2: - gain_1_8_4 >= 0
 earns_1_8_4_0_3: - gain_1_8_4 >= 0
 earns_1_8_4_0_4: - gain_1_8_4 >= 0
 earns_1_8_4_1_0: - gain_1_8_4 >= 0
 earns_1_8_4_1_1: - gain_1_8_4 >= 0
 earns_1_8_4_1_2: - gain_1_8_4 >= 0
 earns_1_8_4_1_3: - gain_1_8_4 >= 0
 earns_1_8_4_1_4: - gain_1_8_4 >= 0
 earns_no_more_than_the_best_1_8_4_1: - gain_1_8_4 >= 0
 earns_no_more_than_the_best_1_8_4_2: - gain_1_8_4 >= 0
 earns_2_8_4_0_0: - gain_2_8_4 >= 0
 earns_2_8_4_0_1: - gain_2_8_4 >= 0
 earns_2_8_4_0_2: - gain_2_8_4 >= 0
 earns_2_8_4_0_3: - gain_2_8_4 >= 0
 earns_2_8_4_0_4: - gain_2_8_4 >= 0
 earns_2_8_4_1_0: - gain_2_8_4 >= 0
 earns_2_8_4_1_1: - gain_2_8_4 >= 0
 earns_2_8_4_1_2: - gain_2_8_4 >= 0
 earns_2_8_4_1_3: - gain_2_8_4 >= 0
 earns_2_8_4_1_4: - gain_2_8_4 >= 0
 earns_no_more_than_the_best_2_8_4_1: - gain_2_8_4 >= 0
 earns_no_more_than_the_best_2_8_4_2: - gain_2_8_4 >= 0
 earns_3_8_4_0_0: - gain_3_8_4 >= 0
 earns_3_8_4_0_1: - gain_3_8_4 >= 0
 earns_3_8_4_0_2: - gain_3_8_4 >= 0
 earns_3_8_4_0_3: - gain_3_8_4 >= 0
 earns_3_8_4_0_4: - gain_3_8_4 >= 0
 earns_3_8_4_1_0: - gain_3_8_4 >= 0
 earns_3_8_4_1_1: - gain_3_8_4 >= 0
 earns_3_8_4_1_2: - gain_3_8_4 >= 0
 earns_3_8_4_1_3: - gain_3_8_4 >= 0
 earns_3_8_4_1_4: - gain_3_8_4 >= 0
 earns_no_more_than_the_best_3_8_4_1: - gain_3_8_4 >= 0
 earns_no_more_than_the_best_3_8_4_2: - gain_3_8_4 >= 0
 earns_4_8_4_0_0: - gain_4_8_4 >= 0
 earns_4_8_4_0_1: - gain_4_8_4 >= 0
 earns_4_8_4_0_2: - gain_4_8_4 >= 0
 earns_4_8_4_0_3: - gain_4_8_4 >= 0
 earns_4_8_4_0_4: - gain_4_8_4 >= 0
 earns_4_8_4_1_0: - gain_4_8_4 >= 0
 earns_4_8_4_1_1: - gain_4_8_4 >= 0
 earns_4_8_4_1_2: - gain_4_8_4 >= 0
 earns_4_8_4_1_3: - gain_4_8_4 >= 0
 earns_4_8_4_1_4: - gain_4_8_4 >= 0
 earns_no_more_than_the_best_4_8_4_1: - gain_4_8_4 >= 0
 earns_no_more_than_the_best_4_8_4_2: - gain_4_8_4 >= 0
 earns_5_8_4_0_0: - gain_5_8_4 >= 0
 earns_5_8_4_0_1: - gain_5_8_4 >= 0
 earns_5_8_4_0_2: - gain_5_8_4 >= 0
 earns_5_8_4_0_3: - gain_5_8_4 >= 0
 earns_5_8_4_0_4: - gain_5_8_4 >= 0
 earns_5_8_4_1_0: - gain_5_8_4 >= 0
 earns_5_8_4_1_1: - gain_5_8_4 >= 0
 earns_5_8_4_1_2: - gain_5_8_4 >= 0
 earns_5_8_4_1_3: - gain_5_8_4 >= 0
 earns_5_8_4_1_4: - gain_5_8_4 >= 0
 earns_no_more_than_the_best_5_8_4_1: - gain_5_8_4 >= 0
 earns_no_more_than_the_best_5_8_4_2: - gain_5_8_4 >= 0
 earns_6_8_4_0_0: - gain_6_8_4 >= 0
 earns_6_8_4_0_1: - gain_6_8_4 >= 0
 earns_6_8_4_0_2: - gain_6_8_4 >= 0
 earns_6_8_4_0_3: - gain_6_8_4 >= 0
 earns_6_8_4_0_4: - gain_6_8_4 >= 0
 earns_6_8_4_1_0: - gain_6_8_4 >= 0
 earns_6_8_4_1_1: - gain_6_8_4 >= 0
 earns_6_8_4_1_2: - gain_6_8_4 >= 0
 earns_6_8_4_1_3: - gain_6_8_4 >= 0
 earns_6_8_4_1_4: - gain_6_8_4 >= 0
 earns_no_more_than_the_best_6_8_4_2: - gain_6_8_4 >= 0
 earns_7_8_4_0_0: - gain_7_8_4 >= 0
 earns_7_8_4_0_1: - gain_7_8_4 >= 0
 earns_7_8_4_0_2: - gain_7_8_4 >= 0
 earns_7_8_4_0_3: - gain_7_8_4 >= 0
 earns_7_8_4_0_4: - gain_7_8_4 >= 0
 earns_7_8_4_1_0: - gain_7_8_4 >= 0
 earns_7_8_4_1_1: - gain_7_8_4 >= 0
 earns_7_8_4_1_2: - gain_7_8_4 >= 0
 earns_7_8_4_1_3: - gain_7_8_4 >= 0
 earns_7_8_4_1_4: - gain_7_8_4 >= 0
 earns_no_more_than_the_best_7_8_4_2: - gain_7_8_4 >= 0
 bill_8_4: - surcharge_8_4 <= 0
 stock_8_4: + gain_0_8_4 + gain_1_8_4 + gain_2_8_4 + gain_3_8_4
   + gain_4_8_4 + gain_5_8_4 + gain_6_8_4 + gain_7_8_4
   - surcharge_8_4 - 2 sales_8_4 + purchases_8_4 >= 0
 earns_0_8_0_0_0: - gain_0_8_0 - 2 at_0_0_0 >= -4
 earns_0_8_0_0_1: - gain_0_8_0 >= -4
 earns_0_8_0_0_2: - gain_0_8_0 >= -4
 earns_0_8_0_0_3: - gain_0_8_0 >= -4
 earns_0_8_0_0_4: - gain_0_8_0 - 2 at_0_0_4 >= -4
 earns_0_8_0_1_0: - gain_0_8_0 - 2 at_0_1_0 >= -4
 earns_0_8_0_1_1: - gain_0_8_0 >= -4
 earns_0_8_0_1_2: - gain_0_8_0 >= -4
 earns_0_8_0_1_3: - gain_0_8_0 >= -4
 earns_0_8_0_1_4: - gain_0_8_0 - 2 at_0_1_4 >= -4
 earns_1_8_0_0_0: - hits_1_1 - gain_1_8_0 - 2 at_1_0_0 >= -3
 earns_1_8_0_0_1: - 2 hits_1_1 - gain_1_8_0 - 2 at_1_0_1 >= -4
 earns_1_8_0_0_2: - 2 hits_1_1 - gain_1_8_0 - 2 at_1_0_2 >= -4
 earns_1_8_0_0_3: - 2 hits_1_1 - gain_1_8_0 - 2 at_1_0_3 >= -4
 earns_1_8_0_0_4: - hits_1_1 - gain_1_8_0 - 2 at_1_0_4 >= -3
 earns_1_8_0_1_0: - hits_1_1 - gain_1_8_0 - 2 at_1_1_0 >= -3
 earns_1_8_0_1_1: - 2 hits_1_1 - gain_1_8_0 - 2 at_1_1_1 >= -4
 earns_1_8_0_1_2: - 2 hits_1_1 - gain_1_8_0 - 2 at_1_1_2 >= -4
 earns_1_8_0_1_3: - 2 hits_1_1 - gain_1_8_0 - 2 at_1_1_3 >= -4
 earns_1_8_0_1_4: - hits_1_1 - gain_1_8_0 - 2 at_1_1_4 >= -3
 earns_no_more_than_the_best_1_8_0_1: - gain_1_8_0 >= -2
 earns_no_more_than_the_best_1_8_0_2: - gain_1_8_0 - 2 waits_1_2 >= -2
 earns_2_8_0_0_0: - hits_2_1 - gain_2_8_0 - 2 at_2_0_0 >= -3
 earns_2_8_0_0_1: - 2 hits_2_1 - gain_2_8_0 - 2 at_2_0_1 >= -4
 earns_2_8_0_0_2: - 2 hits_2_1 - gain_2_8_0 - 2 at_2_0_2 >= -4
 earns_2_8_0_0_3: - 2 hits_2_1 - gain_2_8_0 - 2 at_2_0_3 >= -4
 earns_2_8_0_0_4: - hits_2_1 - gain_2_8_0 - 2 at_2_0_4 >= -3
 earns_2_8_0_1_0: - hits_2_1 - gain_2_8_0 - 2 at_2_1_0 >= -3
 earns_2_8_0_1_1: - 2 hits_2_1 - gain_2_8_0 - 2 at_2_1_1 >= -4
 earns_2_8_0_1_2: - 2 hits_2_1 - gain_2_8_0 - 2 at_2_1_2 >= -4
 earns_2_8_0_1_3: - 2 hits_2_1 - gain_2_8_0 - 2 at_2_1_3 >= -4
 earns_2_8_0_1_4: - hits_2_1 - gain_2_8_0 - 2 at_2_1_4 >= -3
 earns_no_more_than_the_best_2_8_0_1: - gain_2_8_0 >= -2
 earns_no_more_than_the_best_2_8_0_2: - gain_2_8_0 - 2 waits_2_2 >= -2
 earns_3_8_0_0_0: - hits_3_1 - gain_3_8_0 - 2 at_3_0_0 >= -3
 earns_3_8_0_0_1: - 2 hits_3_1 - gain_3_8_0 - 2 at_3_0_1 >= -4
 earns_3_8_0_0_2: - 2 hits_3_1 - gain_3_8_0 - 2 at_3_0_2 >= -4
 earns_3_8_0_0_3: - 2 hits_3_1 - gain_3_8_0 - 2 at_3_0_3 >= -4
 earns_3_8_0_0_4: - hits_3_1 - gain_3_8_0 - 2 at_3_0_4 >= -3
 earns_3_8_0_1_0: - hits_3_1 - gain_3_8_0 - 2 at_3_1_0 >= -3
 earns_3_8_0_1_1: - 2 hits_3_1 - gain_3_8_0 - 2 at_3_1_1 >= -4
 earns_3_8_0_1_2: - 2 hits_3_1 - gain_3_8_0 - 2 at_3_1_2 >= -4
 earns_3_8_0_1_3: - 2 hits_3_1 - gain_3_8_0 - 2 at_3_1_3 >= -4
 earns_3_8_0_1_4: - hits_3_1 - gain_3_8_0 - 2 at_3_1_4 >= -3
 earns_no_more_than_the_best_3_8_0_1: - gain_3_8_0 >= -2
 earns_no_more_than_the_best_3_8_0_2: - gain_3_8_0 - 2 waits_3_2 >= -2
 earns_4_8_0_0_0: - hits_4_1 - gain_4_8_0 - 2 at_4_0_0 >= -3
 earns_4_8_0_0_1: - 2 hits_4_1 - gain_4_8_0 - 2 at_4_0_1 >= -4
 earns_4_8_0_0_2: - 2 hits_4_1 - gain_4_8_0 - 2 at_4_0_2 >= -4
 earns_4_8_0_0_3: - 2 hits_4_1 - gain_4_8_0 - 2 at_4_0_3 >= -4
 earns_4_8_0_0_4: - hits_4_1 - gain_4_8_0 - 2 at_4_0_4 >= -3
 earns_4_8_0_1_0: - hits_4_1 - gain_4_8_0 - 2 at_4_1_0 >= -3
 earns_4_8_0_1_1: - 2 hits_4_1 - gain_4_8_0 - 2 at_4_1_1 >= -4
 earns_4_8_0_1_2: - 2 hits_4_1 - gain_4_8_0 - 2 at_4_1_2 >= -4
 earns_4_8_0_1_3: - 2 hits_4_1 - gain_4_8_0 - 2 at_4_1_3 >= -4
 earns_4_8_0_1_4: - hits_4_1 - gain_4_8_0 - 2 at_4_1_4 >= -3
 earns_no_more_than_the_best_4_8_0_1: - gain_4_8_0 >= -2
 earns_no_more_than_the_best_4_8_0_2: - gain_4_8_0 - 2 waits_4_2 >= -2
 earns_5_8_0_0_0: - hits_5_1 - gain_5_8_0 - 2 at_5_0_0 >= -3
 earns_5_8_0_0_1: - 2 hits_5_1 - gain_5_8_0 - 2 at_5_0_1 >= -4
 earns_5_8_0_0_2: - 2 hits_5_1 - gain_5_8_0 - 2 at_5_0_2 >= -4
 earns_5_8_0_0_3: - 2 hits_5_1 - gain_5_8_0 - 2 at_5_0_3 >= -4
 earns_5_8_0_0_4: - hits_5_1 - gain_5_8_0 - 2 at_5_0_4 >= -3
 earns_5_8_0_1_0: - hits_5_1 - gain_5_8_0 - 2 at_5_1_0 >= -3
 earns_5_8_0_1_1: - 2 hits_5_1 - gain_5_8_0 - 2 at_5_1_1 >= -4
 earns_5_8_0_1_2: - 2 hits_5_1 - gain_5_8_0 - 2 at_5_1_2 >= -4
 earns_5_8_0_1_3: - 2 hits_5_1 - gain_5_8_0 - 2 at_5_1_3 >= -4
 earns_5_8_0_1_4: - hits_5_1 - gain_5_8_0 - 2 at_5_1_4 >= -3
 earns_no_more_than_the_best_5_8_0_1: - gain_5_8_0 >= -2
 earns_no_more_than_the_best_5_8_0_2: - gain_5_8_0 - 2 waits_5_2 >= -2
 earns_6_8_0_0_0: - gain_6_8_0 >= 0
 earns_6_8_0_0_1: - gain_6_8_0 >= 0
 earns_6_8_0_0_2: - gain_6_8_0 >= 0
 earns_6_8_0_0_3: - gain_6_8_0 >= 0
 earns_6_8_0_0_4: - gain_6_8_0 >= 0
 earns_6_8_0_1_0: - gain_6_8_0 >= 0
 earns_6_8_0_1_1: - gain_6_8_0 >= 0
 earns_6_8_0_1_2: - gain_6_8_0 >= 0
 earns_6_8_0_1_3: - gain_6_8_0 >= 0
 earns_6_8_0_1_4: - gain_6_8_0 >= 0
 earns_no_more_than_the_best_6_8_0_2: - gain_6_8_0 >= 0
 earns_7_8_0_0_0: - gain_7_8_0 >= 0
 earns_7_8_0_0_1: - gain_7_8_0 >= 0
 earns_7_8_0_0_2: - gain_7_8_0 >= 0
 earns_7_8_0_0_3: - gain_7_8_0 >= 0
 earns_7_8_0_0_4: - gain_7_8_0 >= 0
 earns_7_8_0_1_0: - gain_7_8_0 >= 0
 earns_7_8_0_1_1: - gain_7_8_0 >= 0
 earns_7_8_0_1_2: - gain_7_8_0 >= 0
 earns_7_8_0_1_3: - gain_7_8_0 >= 0
 earns_7_8_0_1_4: - gain_7_8_0 >= 0
 earns_no_more_than_the_best_7_8_0_2: - gain_7_8_0 >= 0
 bill_8_0: + site_count_8 - surcharge_8_0 <= 4
 stock_8_0: + gain_0_8_0 + gain_1_8_0 + gain_2_8_0 + gain_3_8_0
   + gain_4_8_0 + gain_5_8_0 + gain_6_8_0 + gain_7_8_0
   - surcharge_8_0 - exchanges_8 >= 4
 count_sites_9: + site_count_9 - is_new_9 - site_count_8 = 0
 cities_are_sites_9: + site_count_9 >= 4
 view_891: + paved_9_7 + paved_9_8 + paved_9_9 - road_count_9 = -6
 sites_need_roads_9: + 3 road_count_9 - 4 site_count_9 >= 0
 purchases_are_exchanges_9: + purchases_9_1 + purchases_9_2 + purchases_9_3 + purchases_9_4
   - exchanges_9 <= 0
 exchanges_are_sales_9: + exchanges_9 - sales_9_1 - sales_9_2 - sales_9_3
   - sales_9_4 <= 0
 sales_are_exchanges_9_1: + sales_9_1 - exchanges_9 <= 0
 sales_stay_9_1: + sales_8_1 - sales_9_1 <= 0
 purchases_stay_9_1: + purchases_8_1 - purchases_9_1 <= 0
 sales_are_exchanges_9_2: + sales_9_2 - exchanges_9 <= 0
 sales_stay_9_2: + sales_8_2 - sales_9_2 <= 0
 purchases_stay_9_2: + purchases_8_2 - purchases_9_2 <= 0
 sales_are_exchanges_9_3: + sales_9_3 - exchanges_9 <= 0
 sales_stay_9_3: + sales_8_3 - sales_9_3 <= 0
 purchases_stay_9_3: + purchases_8_3 - purchases_9_3 <= 0
 sales_are_exchanges_9_4: + sales_9_4 - exchanges_9 <= 0
 sales_stay_9_4: + sales_8_4 - sales_9_4 <= 0
 purchases_stay_9_4: + purchases_8_4 - purchases_9_4 <= 0
 exchanges_stay_9: + exchanges_8 - exchanges_9 <= 0
 earns_0_9_1_0_0: - gain_0_9_1 - 2 at_0_0_0 >= -4
 earns_0_9_1_0_1: - gain_0_9_1 >= -4
 earns_0_9_1_0_2: - gain_0_9_1 >= -4
 earns_0_9_1_0_3: - gain_0_9_1 >= -4
 earns_0_9_1_0_4: - gain_0_9_1 - 2 at_0_0_4 >= -4
 earns_0_9_1_1_0: - gain_0_9_1 - 2 at_0_1_0 >= -4
 earns_0_9_1_1_1: - gain_0_9_1 >= -4
 earns_0_9_1_1_2: - gain_0_9_1 >= -4
 earns_0_9_1_1_3: - gain_0_9_1 >= -4
 earns_0_9_1_1_4: - gain_0_9_1 - 2 at_0_1_4 >= -4
 earns_1_9_1_0_0: - hits_1_1 - gain_1_9_1 - 2 at_1_0_0 >= -3
 earns_1_9_1_0_1: - 2 hits_1_1 - gain_1_9_1 - 2 at_1_0_1 >= -4
 earns_1_9_1_0_2: - 2 hits_1_1 - gain_1_9_1 - 2 at_1_0_2 >= -4
 earns_1_9_1_0_3: - 2 hits_1_1 - gain_1_9_1 - 2 at_1_0_3 >= -4
 earns_1_9_1_0_4: - hits_1_1 - gain_1_9_1 - 2 at_1_0_4 >= -3
 earns_1_9_1_1_0: - hits_1_1 - gain_1_9_1 - 2 at_1_1_0 >= -3
 earns_1_9_1_1_1: - 2 hits_1_1 - gain_1_9_1 - 2 at_1_1_1 >= -4
 earns_1_9_1_1_2: - 2 hits_1_1 - gain_1_9_1 - 2 at_1_1_2 >= -4
 earns_1_9_1_1_3: - 2 hits_1_1 - gain_1_9_1 - 2 at_1_1_3 >= -4
 earns_1_9_1_1_4: - hits_1_1 - gain_1_9_1 - 2 at_1_1_4 >= -3
 earns_no_more_than_the_best_1_9_1_1: - gain_1_9_1 >= -2
 earns_no_more_than_the_best_1_9_1_2: - gain_1_9_1 - 2 waits_1_2 >= -2
 earns_2_9_1_0_0: - hits_2_1 - gain_2_9_1 - 2 at_2_0_0 >= -3
 earns_2_9_1_0_1: - 2 hits_2_1 - gain_2_9_1 - 2 at_2_0_1 >= -4
 earns_2_9_1_0_2: - 2 hits_2_1 - gain_2_9_1 - 2 at_2_0_2 >= -4
 earns_2_9_1_0_3: - 2 hits_2_1 - gain_2_9_1 - 2 at_2_0_3 >= -4
 earns_2_9_1_0_4: - hits_2_1 - gain_2_9_1 - 2 at_2_0_4 >= -3
 earns_2_9_1_1_0: - hits_2_1 - gain_2_9_1 - 2 at_2_1_0 >= -3
 earns_2_9_1_1_1: - 2 hits_2_1 - gain_2_9_1 - 2 at_2_1_1 >= -4
 earns_2_9_1_1_2: - 2 hits_2_1 - gain_2_9_1 - 2 at_2_1_2 >= -4
 earns_2_9_1_1_3: - 2 hits_2_1 - gain_2_9_1 - 2 at_2_1_3 >= -4
 earns_2_9_1_1_4: - hits_2_1 - gain_2_9_1 - 2 at_2_1_4 >= -3
 earns_no_more_than_the_best_2_9_1_1: - gain_2_9_1 >= -2
 earns_no_more_than_the_best_2_9_1_2: - gain_2_9_1 - 2 waits_2_2 >= -2
 earns_3_9_1_0_0: - hits_3_1 - gain_3_9_1 - 2 at_3_0_0 >= -3
 earns_3_9_1_0_1: - 2 hits_3_1 - gain_3_9_1 - 2 at_3_0_1 >= -4
 earns_3_9_1_0_2: - 2 hits_3_1 - gain_3_9_1 - 2 at_3_0_2 >= -4
 earns_3_9_1_0_3: - 2 hits_3_1 - gain_3_9_1 - 2 at_3_0_3 >= -4
 earns_3_9_1_0_4: - hits_3_1 - gain_3_9_1 - 2 at_3_0_4 >= -3
 earns_3_9_1_1_0: - hits_3_1 - gain_3_9_1 - 2 at_3_1_0 >= -3
 earns_3_9_1_1_1: - 2 hits_3_1 - gain_3_9_1 - 2 at_3_1_1 >= -4
 earns_3_9_1_1_2: - 2 hits_3_1 - gain_3_9_1 - 2 at_3_1_2 >= -4
 earns_3_9_1_1_3: - 2 hits_3_1 - gain_3_9_1 - 2 at_3_1_3 >= -4
 earns_3_9_1_1_4: - hits_3_1 - gain_3_9_1 - 2 at_3_1_4 >= -3
 earns_no_more_than_the_best_3_9_1_1: - gain_3_9_1 >= -2
 earns_no_more_than_the_best_3_9_1_2: - gain_3_9_1 - 2 waits_3_2 >= -2
 earns_4_9_1_0_0: - hits_4_1 - gain_4_9_1 - 2 at_4_0_0 >= -3
 earns_4_9_1_0_1: - 2 hits_4_1 - gain_4_9_1 - 2 at_4_0_1 >= -4
 earns_4_9_1_0_2: - 2 hits_4_1 - gain_4_9_1 - 2 at_4_0_2 >= -4
 earns_4_9_1_0_3: - 2 hits_4_1 - gain_4_9_1 - 2 at_4_0_3 >= -4
 earns_4_9_1_0_4: - hits_4_1 - gain_4_9_1 - 2 at_4_0_4 >= -3
 earns_4_9_1_1_0: - hits_4_1 - gain_4_9_1 - 2 at_4_1_0 >= -3
 earns_4_9_1_1_1: - 2 hits_4_1 - gain_4_9_1 - 2 at_4_1_1 >= -4
 earns_4_9_1_1_2: - 2 hits_4_1 - gain_4_9_1 - 2 at_4_1_2 >= -4
 earns_4_9_1_1_3: - 2 hits_4_1 - gain_4_9_1 - 2 at_4_1_3 >= -4
 earns_4_9_1_1_4: - hits_4_1 - gain_4_9_1 - 2 at_4_1_4 >= -3
 earns_no_more_than_the_best_4_9_1_1: - gain_4_9_1 >= -2
 earns_no_more_than_the_best_4_9_1_2: - gain_4_9_1 - 2 waits_4_2 >= -2
 earns_5_9_1_0_0: - hits_5_1 - gain_5_9_1 - 2 at_5_0_0 >= -3
 earns_5_9_1_0_1: - 2 hits_5_1 - gain_5_9_1 - 2 at_5_0_1 >= -4
 earns_5_9_1_0_2: - 2 hits_5_1 - gain_5_9_1 - 2 at_5_0_2 >= -4
 earns_5_9_1_0_3: - 2 hits_5_1 - gain_5_9_1 - 2 at_5_0_3 >= -4
 earns_5_9_1_0_4: - hits_5_1 - gain_5_9_1 - 2 at_5_0_4 >= -3
 earns_5_9_1_1_0: - hits_5_1 - gain_5_9_1 - 2 at_5_1_0 >= -3
 earns_5_9_1_1_1: - 2 hits_5_1 - gain_5_9_1 - 2 at_5_1_1 >= -4
 earns_5_9_1_1_2: - 2 hits_5_1 - gain_5_9_1 - 2 at_5_1_2 >= -4
 earns_5_9_1_1_3: - 2 hits_5_1 - gain_5_9_1 - 2 at_5_1_3 >= -4
 earns_5_9_1_1_4: - hits_5_1 - gain_5_9_1 - 2 at_5_1_4 >= -3
 earns_no_more_than_the_best_5_9_1_1: - gain_5_9_1 >= -2
 earns_no_more_than_the_best_5_9_1_2: - gain_5_9_1 - 2 waits_5_2 >= -2
 earns_6_9_1_0_0: - gain_6_9_1 >= 0
 earns_6_9_1_0_1: - gain_6_9_1 >= 0
 earns_6_9_1_0_2: - gain_6_9_1 >= 0
 earns_6_9_1_0_3: - gain_6_9_1 >= 0
 earns_6_9_1_0_4: - gain_6_9_1 >= 0
 earns_6_9_1_1_0: - gain_6_9_1 >= 0
 earns_6_9_1_1_1: - gain_6_9_1 >= 0
 earns_6_9_1_1_2: - gain_6_9_1 >= 0
 earns_6_9_1_1_3: - gain_6_9_1 >= 0
 earns_6_9_1_1_4: - gain_6_9_1 >= 0
 earns_no_more_than_the_best_6_9_1_2: - gain_6_9_1 >= 0
 earns_7_9_1_0_0: - gain_7_9_1 >= 0
 earns_7_9_1_0_1: - gain_7_9_1 >= 0
 earns_7_9_1_0_2: - gain_7_9_1 >= 0
 earns_7_9_1_0_3: - gain_7_9_1 >= 0
 earns_7_9_1_0_4: - gain_7_9_1 >= 0
 earns_7_9_1_1_0: - gain_7_9_1 >= 0
 earns_7_9_1_1_1: - gain_7_9_1 >= 0
 earns_7_9_1_1_2: - gain_7_9_1 >= 0
 earns_7_9_1_1_3: - gain_7_9_1 >= 0
 earns_7_9_1_1_4: - gain_7_9_1 >= 0
 earns_no_more_than_the_best_7_9_1_2: - gain_7_9_1 >= 0
 earns_8_9_1_0_0: - gain_8_9_1 >= 0
 earns_8_9_1_0_1: - gain_8_9_1 >= 0
 earns_8_9_1_0_2: - gain_8_9_1 >= 0
 earns_8_9_1_0_3: - gain_8_9_1 >= 0
 earns_8_9_1_0_4: - gain_8_9_1 >= 0
 earns_8_9_1_1_0: - gain_8_9_1 >= 0
 earns_8_9_1_1_1: - gain_8_9_1 >= 0
 earns_8_9_1_1_2: - gain_8_9_1 >= 0
 earns_8_9_1_1_3: - gain_8_9_1 >= 0
 earns_8_9_1_1_4: - gain_8_9_1 >= 0
 earns_no_more_than_the_best_8_9_1_2: - gain_8_9_1 >= 0
 bill_9_1: + site_count_9 - surcharge_9_1 <= 4
 stock_9_1: + gain_0_9_1 + gain_1_9_1 + gain_2_9_1 + gain_3_9_1
   + gain_4_9_1 + gain_5_9_1 + gain_6_9_1 + gain_7_9_1
   + gain_8_9_1 - surcharge_9_1 - 2 sales_9_1 + purchases_9_1 >= 4
 earns_0_9_2_0_0: - gain_0_9_2 >= 0
 earns_0_9_2_0_1: - gain_0_9_2 >= 0
 earns_0_9_2_0_2: - gain_0_9_2 >= 0
 earns_0_9_2_0_3: - gain_0_9_2 >= 0
 earns_0_9_2_0_4: - gain_0_9_2 >= 0
 earns_0_9_2_1_0: - gain_0_9_2 >= 0
 earns_0_9_2_1_1: - gain_0_9_2 >= 0
 earns_0_9_2_1_2: - gain_0_9_2 >= 0
 earns_0_9_2_1_3: - gain_0_9_2 >= 0
 earns_0_9_2_1_4: - gain_0_9_2 >= 0
 earns_1_9_2_0_0: - gain_1_9_2 >= 0
 earns_1_9_2_0_1: - gain_1_9_2 >= 0
 earns_1_9_2_0_2: - gain_1_9_2 >= 0
 earns_1_9_2_0_3: - gain_1_9_2 >= 0
 earns_1_9_2_0_4: - gain_1_9_2 >= 0
 earns_1_9_2_1_0: - gain_1_9_2 >= 0
 earns_1_9_2_1_1: - gain_1_9_2 >= 0
 earns_1_9_2_1_2: - gain_1_9_2 >= 0
 earns_1_9_2_1_3: - gain_1_9_2 >= 0
 earns_1_9_2_1_4: - gain_1_9_2 >= 0
 earns_no_more_than_the_best_1_9_2_1: - gain_1_9_2 >= 0
 earns_no_more_than_the_best_1_9_2_2: - gain_1_9_2 >= 0
 earns_2_9_2_0_0: - gain_2_9_2 >= 0
 earns_2_9_2_0_1: - gain_2_9_2 >= 0
 earns_2_9_2_0_2: - gain_2_9_2 >= 0
 earns_2_9_2_0_3: - gain_2_9_2 >= 0
 earns_2_9_2_0_4: - gain_2_9_2 >= 0
 earns_2_9_2_1_0: - gain_2_9_2 >= 0
 earns_2_9_2_1_1: - gain_2_9_2 >= 0
 earns_2_9_2_1_2: - gain_2_9_2 >= 0
 earns_2_9_2_1_3: - gain_2_9_2 >= 0
 earns_2_9_2_1_4: - gain_2_9_2 >= 0
 earns_no_more_than_the_best_2_9_2_1: - gain_2_9_2 >= 0
 earns_no_more_than_the_best_2_9_2_2: - gain_2_9_2 >= 0
 earns_3_9_2_0_0: - gain_3_9_2 >= 0
 earns_3_9_2_0_1: - gain_3_9_2 >= 0
 earns_3_9_2_0_2: - gain_3_9_2 >= 0
 earns_3_9_2_0_3: - gain_3_9_2 >= 0
 earns_3_9_2_0_4: - gain_3_9_2 >= 0
 earns_3_9_2_1_0: - gain_3_9_2 >= 0
 earns_3_9_2_1_1: - gain_3_9_2 >= 0
 earns_3_9_2_1_2: - gain_3_9_2 >= 0
 earns_3_9_2_1_3: - gain_3_9_2 >= 0
 earns_3_9_2_1_4: - gain_3_9_2 >= 0
 earns_no_more_than_the_best_3_9_2_1: - gain_3_9_2 >= 0
 earns_no_more_than_the_best_3_9_2_2: - gain_3_9_2 >= 0
 earns_4_9_2_0_0: - gain_4_9_2 >= 0
 earns_4_9_2_0_1: - gain_4_9_2 >= 0
 earns_4_9_2_0_2: - gain_4_9_2 >= 0
 earns_4_9_2_0_3: - gain_4_9_2 >= 0
 earns_4_9_2_0_4: - gain_4_9_2 >= 0
 earns_4_9_2_1_0: - gain_4_9_2 >= 0
 earns_4_9_2_1_1: - gain_4_9_2 >= 0
 earns_4_9_2_1_2: - gain_4_9_2 >= 0
 earns_4_9_2_1_3: - gain_4_9_2 >= 0
 earns_4_9_2_1_4: - gain_4_9_2 >= 0
 earns_no_more_than_the_best_4_9_2_1: - gain_4_9_2 >= 0
 earns_no_more_than_the_best_4_9_2_2: - gain_4_9_2 >= 0
 earns_5_9_2_0_0: - gain_5_9_2 >= 0
 earns_5_9_2_0_1: - gain_5_9_2 >= 0
 earns_5_9_2_0_2: - gain_5_9_2 >= 0
 earns_5_9_2_0_3: - gain_5_9_2 >= 0
 earns_5_9_2_0_4: - gain_5_9_2 >= 0
 earns_5_9_2_1_0: - gain_5_9_2 >= 0
 earns_5_9_2_1_1: - gain_5_9_2 >= 0
 earns_5_9_2_1_2: - gain_5_9_2 >= 0
 earns_5_9_2_1_3: - gain_5_9_2 >= 0
 earns_5_9_2_1_4: - gain_5_9_2 >= 0
 earns_no_more_than_the_best_5_9_2_1: - gain_5_9_2 >= 0
 earns_no_more_than_the_best_5_9_2_2: - gain_5_9_2 >= 0
 earns_6_9_2_0_0: - gain_6_9_2 >= 0
 earns_6_9_2_0_1: - gain_6_9_2 >= 0
 earns_6_9_2_0_2: - gain_6_9_2 >= 0
 earns_6_9_2_0_3: - gain_6_9_2 >= 0
 earns_6_9_2_0_4: - gain_6_9_2 >= 0
 earns_6_9_2_1_0: - gain_6_9_2 >= 0
 earns_6_9_2_1_1: - gain_6_9_2 >= 0
 earns_6_9_2_1_2: - gain_6_9_2 >= 0
 earns_6_9_2_1_3: - gain_6_9_2 >= 0
 earns_6_9_2_1_4: - gain_6_9_2 >= 0
 earns_no_more_than_the_best_6_9_2_2: - gain_6_9_2 >= 0
 earns_7_9_2_0_0: - gain_7_9_2 >= 0
 earns_7_9_2_0_1: - gain_7_9_2 >= 0
 earns_7_9_2_0_2: - gain_7_9_2 >= 0
 earns_7_9_2_0_3: - gain_7_9_2 >= 0
 earns_7_9_2_0_4: - gain_7_9_2 >= 0
 earns_7_9_2_1_0: - gain_7_9_2 >= 0
 earns_7_9_2_1_1: - gain_7_9_2 >= 0
 earns_7_9_2_1_2: - gain_7_9_2 >= 0
 earns_7_9_2_1_3: - gain_7_9_2 >= 0
 earns_7_9_2_1_4: - gain_7_9_2 >= 0
 earns_no_more_than_the_best_7_9_2_2: - gain_7_9_2 >= 0
 earns_8_9_2_0_0: - gain_8_9_2 >= 0
 earns_8_9_2_0_1: - gain_8_9_2 >= 0
 earns_8_9_2_0_2: - gain_8_9_2 >= 0
 earns_8_9_2_0_3: - gain_8_9_2 >= 0
 earns_8_9_2_0_4: - gain_8_9_2 >= 0
 earns_8_9_2_1_0: - gain_8_9_2 >= 0
 earns_8_9_2_1_1: - gain_8_9_2 >= 0
 earns_8_9_2_1_2: - gain_8_9_2 >= 0
 earns_8_9_2_1_3: - gain_8_9_2 >= 0
 earns_8_9_2_1_4: - gain_8_9_2 >= 0
 earns_no_more_than_the_best_8_9_2_2: - gain_8_9_2 >= 0
 bill_9_2: - surcharge_9_2 <= 0
 stock_9_2: + gain_0_9_2 + gain_1_9_2 + gain_2_9_2 + gain_3_9_2
   + gain_4_9_2 + gain_5_9_2 + gain_6_9_2 + gain_7_9_2
   + gain_8_9_2 - surcharge_9_2 - 2 sales_9_2 + purchases_9_2 >= 0
 earns_0_9_3_0_0: - gain_0_9_3 >= 0
 earns_0_9_3_0_1: - gain_0_9_3 >= 0
 earns_0_9_3_0_2: - gain_0_9_3 >= 0
 earns_0_9_3_0_3: - gain_0_9_3 >= 0
 earns_0_9_3_0_4: - gain_0_9_3 >= 0
 earns_0_9_3_1_0: - gain_0_9_3 >= 0
 earns_0_9_3_1_1: - gain_0_9_3 >= 0
 earns_0_9_3_1_2: - gain_0_9_3 >= 0
 earns_0_9_3_1_3: - gain_0_9_3 >= 0
 earns_0_9_3_1_4: - gain_0_9_3 >= 0
 earns_1_9_3_0_0: - gain_1_9_3 >= 0
 earns_1_9_3_0_1: - gain_1_9_3 >= 0
 earns_1_9_3_0_2: - gain_1_9_3 >= 0
 earns_1_9_3_0_3: - gain_1_9_3 >= 0
 earns_1_9_3_0_4: - gain_1_9_3 >= 0
 earns_1_9_3_1_0: - gain_1_9_3 >= 0
 earns_1_9_3_1_1: - gain_1_9_3 >= 0
 earns_1_9_3_1_2: - gain_1_9_3 >= 0
 earns_1_9_3_1_3: - gain_1_9_3 >= 0
 earns_1_9_3_1_4: - gain_1_9_3 >= 0
 earns_no_more_than_the_best_1_9_3_1: - gain_1_9_3 >= 0
 earns_no_more_than_the_best_1_9_3_2: - gain_1_9_3 >= 0
 earns_2_9_3_0_0: - gain_2_9_3 >= 0
 earns_2_9_3_0_1: - gain_2_9_3 >= 0
 earns_2_9_3_0_2: - gain_2_9_3 >= 0
 earns_2_9_3_0_3: - gain_2_9_3 >= 0
 earns_2_9_3_0_4: - gain_2_9_3 >= 0
 earns_2_9_3_1_0: - gain_2_9_3 >= 0
 earns_2_9_3_1_1: - gain_2_9_3 >= 0
 earns_2_9_3_1_2: - gain_2_9_3 >= 0
 earns_2_9_3_1_3: - gain_2_9_3 >= 0
 earns_2_9_3_1_4: - gain_2_9_3 >= 0
 earns_no_more_than_the_best_2_9_3_1: - gain_2_9_3 >= 0
 earns_no_more_than_the_best_2_9_3_2: - gain_2_9_3 >= 0
 earns_3_9_3_0_0: - gain_3_9_3 >= 0
 earns_3_9_3_0_1: - gain_3_9_3 >= 0
 earns_3_9_3_0_2: - gain_3_9_3 >= 0
 earns_3_9_3_0_3: - gain_3_9_3 >= 0
 earns_3_9_3_0_4: - gain_3_9_3 >= 0
 earns_3_9_3_1_0: - gain_3_9_3 >= 0
 earns_3_9_3_1_1: - gain_3_9_3 >= 0
 earns_3_9_3_1_2: - gain_3_9_3 >= 0
 earns_3_9_3_1_3: - gain_3_9_3 >= 0
 earns_3_9_3_1_4: - gain_3_9_3 >= 0
 earns_no_more_than_the_best_3_9_3_1: - gain_3_9_3 >= 0
 earns_no_more_than_the_best_3_9_3_2: - gain_3_9_3 >= 0
 earns_4_9_3_0_0: - gain_4_9_3 >= 0
 earns_4_9_3_0_1: - gain_4_9_3 >= 0
 earns_4_9_3_0_2: - gain_4_9_3 >= 0
 earns_4_9_3_0_3: - gain_4_9_3 >= 0
 earns_4_9_3_0_4: - gain_4_9_3 >= 0
 earns_4_9_3_1_0: - gain_4_9_3 >= 0
 earns_4_9_3_1_1: - gain_4_9_3 >= 0
 earns_4_9_3_1_2: - gain_4_9_3 >= 0
 earns_4_9_3_1_3: - gain_4_9_3 >= 0
 earns_4_9_3_1_4: - gain_4_9_3 >= 0
 earns_no_more_than_the_best_4_9_3_1: - gain_4_9_3 >= 0
 earns_no_more_than_the_best_4_9_3_2: - gain_4_9_3 >= 0
 earns_5_9_3_0_0: - gain_5_9_3 >= 0
 earns_5_9_3_0_1: - gain_5_9_3 >= 0
 earns_5_9_3_0_2: - gain_5_9_3 >= 0
 earns_5_9_3_0_3: - gain_5_9_3 >= 0
 earns_5_9_3_0_4: - gain_5_9_3 >= 0
 earns_5_9_3_1_0: - gain_5_9_3 >= 0
 earns_5_9_3_1_1: - gain_5_9_3 >= 0
 earns_5_9_3_1_2: - gain_5_9_3 >= 0
 earns_5_9_3_1_3: - gain_5_9_3 >= 0
 earns_5_9_3_1_4: - gain_5_9_3 >= 0
 earns_no_more_than_the_best_5_9_3_1: - gain_5_9_3 >= 0
 earns_no_more_than_the_best_5_9_3_2: - gain_5_9_3 >= 0
 earns_6_9_3_0_0: - gain_6_9_3 >= 0
 earns_6_9_3_0_1: - gain_6_9_3 >= 0
 earns_6_9_3_0_2: - gain_6_9_3 >= 0
 earns_6_9_3_0_3: - gain_6_9_3 >= 0
 earns_6_9_3_0_4: - gain_6_9_3 >= 0
 earns_6_9_3_1_0: - gain_6_9_3 >= 0
 earns_6_9_3_1_1: - gain_6_9_3 >= 0
 earns_6_9_3_1_2: - gain_6_9_3 >= 0
 earns_6_9_3_1_3: - gain_6_9_3 >= 0
 earns_6_9_3_1_4: - gain_6_9_3 >= 0
 earns_no_more_than_the_best_6_9_3_2: - gain_6_9_3 >= 0
 earns_7_9_3_0_0: - gain_7_9_3 >= 0
 earns_7_9_3_0_1: - gain_7_9_3 >= 0
 earns_7_9_3_0_2: - gain_7_9_3 >= 0
 earns_7_9_3_0_3: - gain_7_9_3 >= 0
 earns_7_9_3_0_4: - gain_7_9_3 >= 0
 earns_7_9_3_1_0: - gain_7_9_3 >= 0
 earns_7_9_3_1_1: - gain_7_9_3 >= 0
 earns_7_9_3_1_2: - gain_7_9_3 >= 0
 earns_7_9_3_1_3: - gain_7_9_3 >= 0
 earns_7_9_3_1_4: - gain_7_9_3 >= 0
 earns_no_more_than_the_best_7_9_3_2: - gain_7_9_3 >= 0
 earns_8_9_3_0_0: - gain_8_9_3 >= 0
 earns_8_9_3_0_1: - gain_8_9_3 >= 0
 earns_8_9_3_0_2: - gain_8_9_3 >= 0
 earns_8_9_3_0_3: - gain_8_9_3 >= 0
 earns_8_9_3_0_4: - gain_8_9_3 >= 0
 earns_8_9_3_1_0: - gain_8_9_3 >= 0
 earns_8_9_3_1_1: - gain_8_9_3 >= 0
 earns_8_9_3_1_2: - gain_8_9_3 >= 0
 earns_8_9_3_1_3: - gain_8_9_3 >= 0
 earns_8_9_3_1_4: - gain_8_9_3 >= 0
 earns_no_more_than_the_best_8_9_3_2: - gain_8_9_3 >= 0
 bill_9_3: - surcharge_9_3 <= 0
 stock_9_3: + gain_0_9_3 + gain_1_9_3 + gain_2_9_3 + gain_3_9_3
   + gain_4_9_3 + gain_5_9_3 + gain_6_9_3 + gain_7_9_3
   + gain_8_9_3 - surcharge_9_3 - 2 sales_9_3 + purchases_9_3 >= 0
 earns_0_9_4_0_0: - gain_0_9_4 >= 0
 earns_0_9_4_0_1: - gain_0_9_4 >= 0
 earns_0_9_4_0_2: - gain_0_9_4 >= 0
 earns_0_9_4_0_3: - gain_0_9_4 >= 0
 earns_0_9_4_0_4: - gain_0_9_4 >= 0
 earns_0_9_4_1_0: - gain_0_9_4 >= 0
 earns_0_9_4_1_1: - gain_0_9_4 >= 0
 earns_0_9_4_1_2: - gain_0_9_4 >= 0
 earns_0_9_4_1_3: - gain_0_9_4 >= 0
 earns_0_9_4_1_4: - gain_0_9_4 >= 0
 earns_1_9_4_0_0: - gain_1_9_4 >= 0
 earns_1_9_4_0_1: - gain_1_9_4 >= 0
 earns_1_9_4_0_2: - gain_1_9_4 >= 0
 earns_1_9_4_0_3: - gain_1_9_4 >= 0
 earns_1_9_4_0_4: - gain_1_9_4 >= 0
 earns_1_9_4_1_0: - gain_1_9_4 >= 0
 earns_1_9_4_1_1: - gain_1_9_4 >= 0
 earns_1_9_4_1_2: - gain_1_9_4 >= 0
 earns_1_9_4_1_3: - gain_1_9_4 >= 0
 earns_1_9_4_1_4: - gain_1_9_4 >= 0
 earns_no_more_than_the_best_1_9_4_1: - gain_1_9_4 >= 0
 earns_no_more_than_the_best_1_9_4_2: - gain_1_9_4 >= 0
 earns_2_9_4_0_0: - gain_2_9_4 >= 0
 earns_2_9_4_0_1: - gain_2_9_4 >= 0
 earns_2_9_4_0_2: - gain_2_9_4 >= 0
 earns_2_9_4_0_3: - gain_2_9_4 >= 0
 earns_2_9_4_0_4: - gain_2_9_4 >= 0
 earns_2_9_4_1_0: - gain_2_9_4 >= 0
 earns_2_9_4_1_1: - gain_2_9_4 >= 0
 earns_2_9_4_1_2: - gain_2_9_4 >= 0
 earns_2_9_4_1_3: - gain_2_9_4 >= 0
 earns_2_9_4_1_4: - gain_2_9_4 >= 0
 earns_no_more_than_the_best_2_9_4_1: - gain_2_9_4 >= 0
 earns_no_more_than_the_best_2_9_4_2: - gain_2_9_4 >= 0
 earns_3_9_4_0_0: - gain_3_9_4 >= 0
 earns_3_9_4_0_1: - gain_3_9_4 >= 0
 earns_3_9_4_0_2: - gain_3_9_4 >= 0
 earns_3_9_4_0_3: - gain_3_9_4 >= 0
 earns_3_9_4_0_4: - gain_3_9_4 >= 0
 earns_3_9_4_1_0: - gain_3_9_4 >= 0
 earns_3_9_4_1_1: - gain_3_9_4 >= 0
 earns_3_9_4_1_2: - gain_3_9_4 >= 0
 earns_3_9_4_1_3: - gain_3_9_4 >= 0
 earns_3_9_4_1_4: - gain_3_9_4 >= 0
 earns_no_more_than_the_best_3_9_4_1: - gain_3_9_4 >= 0
 earns_no_more_than_the_best_3_9_4_2: - gain_3_9_4 >= 0
 earns_4_9_4_0_0: - gain_4_9_4 >= 0
 earns_4_9_4_0_1: - gain_4_9_4 >= 0
 earns_4_9_4_0_2: - gain_4_9_4 >= 0
 earns_4_9_4_0_3: - gain_4_9_4 >= 0
 earns_4_9_4_0_4: - gain_4_9_4 >= 0
 earns_4_9_4_1_0: - gain_4_9_4 >= 0
 earns_4_9_4_1_1: - gain_4_9_4 >= 0
 earns_4_9_4_1_2: - gain_4_9_4 >= 0
 earns_4_9_4_1_3: - gain_4_9_4 >= 0
 earns_4_9_4_1_4: - gain_4_9_4 >= 0
 earns_no_more_than_the_best_4_9_4_1: - gain_4_9_4 >= 0
 earns_no_more_than_the_best_4_9_4_2: - gain_4_9_4 >= 0
 earns_5_9_4_0_0: - gain_5_9_4 >= 0
 earns_5_9_4_0_1: - gain_5_9_4 >= 0
 earns_5_9_4_0_2: - gain_5_9_4 >= 0
 earns_5_9_4_0_3: - gain_5_9_4 >= 0
 earns_5_9_4_0_4: - gain_5_9_4 >= 0
 earns_5_9_4_1_0: - gain_5_9_4 >= 0
 earns_5_9_4_1_1: - gain_5_9_4 >= 0
 earns_5_9_4_1_2: - gain_5_9_4 >= 0
 earns_5_9_4_1_3: - gain_5_9_4 >= 0
 earns_5_9_4_1_4: - gain_5_9_4 >= 0
 earns_no_more_than_the_best_5_9_4_1: - gain_5_9_4 >= 0
 earns_no_more_than_the_best_5_9_4_2: - gain_5_9_4 >= 0
 earns_6_9_4_0_0: - gain_6_9_4 >= 0
 earns_6_9_4_0_1: - gain_6_9_4 >= 0
 earns_6_9_4_0_2: - gain_6_9_4 >= 0
 earns_6_9_4_0_3: - gain_6_9_4 >= 0
 earns_6_9_4_0_4: - gain_6_9_4 >= 0
 earns_6_9_4_1_0: - gain_6_9_4 >= 0
 earns_6_9_4_1_1: - gain_6_9_4 >= 0
 earns_6_9_4_1_2: - gain_6_9_4 >= 0
 earns_6_9_4_1_3: - gain_6_9_4 >= 0
 earns_6_9_4_1_4: - gain_6_9_4 >= 0
 earns_no_more_than_the_best_6_9_4_2: - gain_6_9_4 >= 0
 earns_7_9_4_0_0: - gain_7_9_4 >= 0
 earns_7_9_4_0_1: - gain_7_9_4 >= 0
 earns_7_9_4_0_2: - gain_7_9_4 >= 0
 earns_7_9_4_0_3: - gain_7_9_4 >= 0
 earns_7_9_4_0_4: - gain_7_9_4 >= 0
 earns_7_9_4_1_0: - gain_7_9_4 >= 0
 earns_7_9_4_1_1: - gain_7_9_4 >= 0
 earns_7_9_4_1_2: - gain_7_9_4 >= 0
 earns_7_9_4_1_3: - gain_7_9_4 >= 0
 earns_7_9_4_1_4: - gain_7_9_4 >= 0
 earns_no_more_than_the_best_7_9_4_2: - gain_7_9_4 >= 0
 earns_8_9_4_0_0: - gain_8_9_4 >= 0
 earns_8_9_4_0_1: - gain_8_9_4 >= 0
 earns_8_9_4_0_2: - gain_8_9_4 >= 0
 earns_8_9_4_0_3: - gain_8_9_4 >= 0
 earns_8_9_4_0_4: - gain_8_9_4 >= 0
 earns_8_9_4_1_0: - gain_8_9_4 >= 0
 earns_8_9_4_1_1: - gain_8_9_4 >= 0
 earns_8_9_4_1_2: - gain_8_9_4 >= 0
 earns_8_9_4_1_3: - gain_8_9_4 >= 0
 earns_8_9_4_1_4: - gain_8_9_4 >= 0
 earns_no_more_than_the_best_8_9_4_2: - gain_8_9_4 >= 0
 bill_9_4: - surcharge_9_4 <= 0
 stock_9_4: + gain_0_9_4 + gain_1_9_4 + gain_2_9_4 + gain_3_9_4
   + gain_4_9_4 + gain_5_9_4 + gain_6_9_4 + gain_7_9_4
   + gain_8_9_4 - surcharge_9_4 - 2 sales_9_4 + purchases_9_4 >= 0
 earns_0_9_0_0_0: - gain_0_9_0 - 2 at_0_0_0 >= -4
 earns_0_9_0_0_1: - gain_0_9_0 >= -4
 earns_0_9_0_0_2: - gain_0_9_0 >= -4
 earns_0_9_0_0_3: - gain_0_9_0 >= -4
 earns_0_9_0_0_4: - gain_0_9_0 - 2 at_0_0_4 >= -4
 earns_0_9_0_1_0: - gain_0_9_0 - 2 at_0_1_0 >= -4
 earns_0_9_0_1_1: - gain_0_9_0 >= -4
 earns_0_9_0_1_2: - gain_0_9_0 >= -4
 earns_0_9_0_1_3: - gain_0_9_0 >= -4
 earns_0_9_0_1_4: - gain_0_9_0 - 2 at_0_1_4 >= -4
 earns_1_9_0_0_0: - hits_1_1 - gain_1_9_0 - 2 at_1_0_0 >= -3
 earns_1_9_0_0_1: - 2 hits_1_1 - gain_1_9_0 - 2 at_1_0_1 >= -4
 earns_1_9_0_0_2: - 2 hits_1_1 - gain_1_9_0 - 2 at_1_0_2 >= -4
 earns_1_9_0_0_3: - 2 hits_1_1 - gain_1_9_0 - 2 at_1_0_3 >= -4
 earns_1_9_0_0_4: - hits_1_1 - gain_1_9_0 - 2 at_1_0_4 >= -3
 earns_1_9_0_1_0: - hits_1_1 - gain_1_9_0 - 2 at_1_1_0 >= -3
 earns_1_9_0_1_1: - 2 hits_1_1 - gain_1_9_0 - 2 at_1_1_1 >= -4
 earns_1_9_0_1_2: - 2 hits_1_1 - gain_1_9_0 - 2 at_1_1_2 >= -4
 earns_1_9_0_1_3: - 2 hits_1_1 - gain_1_9_0 - 2 at_1_1_3 >= -4
 earns_1_9_0_1_4: - hits_1_1 - gain_1_9_0 - 2 at_1_1_4 >= -3
 earns_no_more_than_the_best_1_9_0_1: - gain_1_9_0 >= -2
 earns_no_more_than_the_best_1_9_0_2: - gain_1_9_0 - 2 waits_1_2 >= -2
 earns_2_9_0_0_0: - hits_2_1 - gain_2_9_0 - 2 at_2_0_0 >= -3
 earns_2_9_0_0_1: - 2 hits_2_1 - gain_2_9_0 - 2 at_2_0_1 >= -4
 earns_2_9_0_0_2: - 2 hits_2_1 - gain_2_9_0 - 2 at_2_0_2 >= -4
 earns_2_9_0_0_3: - 2 hits_2_1 - gain_2_9_0 - 2 at_2_0_3 >= -4
 earns_2_9_0_0_4: - hits_2_1 - gain_2_9_0 - 2 at_2_0_4 >= -3
 earns_2_9_0_1_0: - hits_2_1 - gain_2_9_0 - 2 at_2_1_0 >= -3
 earns_2_9_0_1_1: - 2 hits_2_1 - gain_2_9_0 - 2 at_2_1_1 >= -4
 earns_2_9_0_1_2: - 2 hits_2_1 - gain_2_9_0 - 2 at_2_1_2 >= -4
 earns_2_9_0_1_3: - 2 hits_2_1 - gain_2_9_0 - 2 at_2_1_3 >= -4
 earns_2_9_0_1_4: - hits_2_1 - gain_2_9_0 - 2 at_2_1_4 >= -3
 earns_no_more_than_the_best_2_9_0_1: - gain_2_9_0 >= -2
 earns_no_more_than_the_best_2_9_0_2: - gain_2_9_0 - 2 waits_2_2 >= -2
 earns_3_9_0_0_0: - hits_3_1 - gain_3_9_0 - 2 at_3_0_0 >= -3
 earns_3_9_0_0_1: - 2 hits_3_1 - gain_3_9_0 - 2 at_3_0_1 >= -4
 earns_3_9_0_0_2: - 2 hits_3_1 - gain_3_9_0 - 2 at_3_0_2 >= -4
 earns_3_9_0_0_3: - 2 hits_3_1 - gain_3_9_0 - 2 at_3_0_3 >= -4
 earns_3_9_0_0_4: - hits_3_1 - gain_3_9_0 - 2 at_3_0_4 >= -3
 earns_3_9_0_1_0: - hits_3_1 - gain_3_9_0 - 2 at_3_1_0 >= -3
 earns_3_9_0_1_1: - 2 hits_3_1 - gain_3_9_0 - 2 at_3_1_1 >= -4
 earns_3_9_0_1_2: - 2 hits_3_1 - gain_3_9_0 - 2 at_3_1_2 >= -4
 earns_3_9_0_1_3: - 2 hits_3_1 - gain_3_9_0 - 2 at_3_1_3 >= -4
 earns_3_9_0_1_4: - hits_3_1 - gain_3_9_0 - 2 at_3_1_4 >= -3
 earns_no_more_than_the_best_3_9_0_1: - gain_3_9_0 >= -2
 earns_no_more_than_the_best_3_9_0_2: - gain_3_9_0 - 2 waits_3_2 >= -2
 earns_4_9_0_0_0: - hits_4_1 - gain_4_9_0 - 2 at_4_0_0 >= -3
 earns_4_9_0_0_1: - 2 hits_4_1 - gain_4_9_0 - 2 at_4_0_1 >= -4
 earns_4_9_0_0_2: - 2 hits_4_1 - gain_4_9_0 - 2 at_4_0_2 >= -4
 earns_4_9_0_0_3: - 2 hits_4_1 - gain_4_9_0 - 2 at_4_0_3 >= -4
 earns_4_9_0_0_4: - hits_4_1 - gain_4_9_0 - 2 at_4_0_4 >= -3
 earns_4_9_0_1_0: - hits_4_1 - gain_4_9_0 - 2 at_4_1_0 >= -3
 earns_4_9_0_1_1: - 2 hits_4_1 - gain_4_9_0 - 2 at_4_1_1 >= -4
 earns_4_9_0_1_2: - 2 hits_4_1 - gain_4_9_0 - 2 at_4_1_2 >= -4
 earns_4_9_0_1_3: - 2 hits_4_1 - gain_4_9_0 - 2 at_4_1_3 >= -4
 earns_4_9_0_1_4: - hits_4_1 - gain_4_9_0 - 2 at_4_1_4 >= -3
 earns_no_more_than_the_best_4_9_0_1: - gain_4_9_0 >= -2
 earns_no_more_than_the_best_4_9_0_2: - gain_4_9_0 - 2 waits_4_2 >= -2
 earns_5_9_0_0_0: - hits_5_1 - gain_5_9_0 - 2 at_5_0_0 >= -3
 earns_5_9_0_0_1: - 2 hits_5_1 - gain_5_9_0 - 2 at_5_0_1 >= -4
 earns_5_9_0_0_2: - 2 hits_5_1 - gain_5_9_0 - 2 at_5_0_2 >= -4
 earns_5_9_0_0_3: - 2 hits_5_1 - gain_5_9_0 - 2 at_5_0_3 >= -4
 earns_5_9_0_0_4: - hits_5_1 - gain_5_9_0 - 2 at_5_0_4 >= -3
 earns_5_9_0_1_0: - hits_5_1 - gain_5_9_0 - 2 at_5_1_0 >= -3
 earns_5_9_0_1_1: - 2 hits_5_1 - gain_5_9_0 - 2 at_5_1_1 >= -4
 earns_5_9_0_1_2: - 2 hits_5_1 - gain_5_9_0 - 2 at_5_1_2 >= -4
 earns_5_9_0_1_3: - 2 hits_5_1 - gain_5_9_0 - 2 at_5_1_3 >= -4
 earns_5_9_0_1_4: - hits_5_1 - gain_5_9_0 - 2 at_5_1_4 >= -3
 earns_no_more_than_the_best_5_9_0_1: - gain_5_9_0 >= -2
 earns_no_more_than_the_best_5_9_0_2: - gain_5_9_0 - 2 waits_5_2 >= -2
 earns_6_9_0_0_0: - gain_6_9_0 >= 0
 earns_6_9_0_0_1: - gain_6_9_0 >= 0
 earns_6_9_0_0_2: - gain_6_9_0 >= 0
 earns_6_9_0_0_3: - gain_6_9_0 >= 0
 earns_6_9_0_0_4: - gain_6_9_0 >= 0
 earns_6_9_0_1_0: - gain_6_9_0 >= 0
 earns_6_9_0_1_1: - gain_6_9_0 >= 0
 earns_6_9_0_1_2: - gain_6_9_0 >= 0
 earns_6_9_0_1_3: - gain_6_9_0 >= 0
 earns_6_9_0_1_4: - gain_6_9_0 >= 0
 earns_no_more_than_the_best_6_9_0_2: - gain_6_9_0 >= 0
 earns_7_9_0_0_0: - gain_7_9_0 >= 0
 earns_7_9_0_0_1: - gain_7_9_0 >= 0
 earns_7_9_0_0_2: - gain_7_9_0 >= 0
 earns_7_9_0_0_3: - gain_7_9_0 >= 0
 earns_7_9_0_0_4: - gain_7_9_0 >= 0
 earns_7_9_0_1_0: - gain_7_9_0 >= 0
 earns_7_9_0_1_1: - gain_7_9_0 >= 0
 earns_7_9_0_1_2: - gain_7_9_0 >= 0
 earns_7_9_0_1_3: - gain_7_9_0 >= 0
 earns_7_9_0_1_4: - gain_7_9_0 >= 0
 earns_no_more_than_the_best_7_9_0_2: - gain_7_9_0 >= 0
 earns_8_9_0_0_0: - gain_8_9_0 >= 0
 earns_8_9_0_0_1: - gain_8_9_0 >= 0
 earns_8_9_0_0_2: - gain_8_9_0 >= 0
 earns_8_9_0_0_3: - gain_8_9_0 >= 0
 earns_8_9_0_0_4: - gain_8_9_0 >= 0
 earns_8_9_0_1_0: - gain_8_9_0 >= 0
 earns_8_9_0_1_1: - gain_8_9_0 >= 0
 earns_8_9_0_1_2: - gain_8_9_0 >= 0
 earns_8_9_0_1_3: - gain_8_9_0 >= 0
 earns_8_9_0_1_4: - gain_8_9_0 >= 0
 earns_no_more_than_the_best_8_9_0_2: - gain_8_9_0 >= 0
 bill_9_0: + site_count_9 - surcharge_9_0 <= 4
 stock_9_0: + gain_0_9_0 + gain_1_9_0 + gain_2_9_0 + gain_3_9_0
   + gain_4_9_0 + gain_5_9_0 + gain_6_9_0 + gain_7_9_0
   + gain_8_9_0 - surcharge_9_0 - exchanges_9 >= 4
Bounds
 0 <= steps <= 2
 0 <= step_0 <= 0
 0 <= step_1 <= 2
 0 <= step_2 <= 2
 0 <= step_3 <= 2
 0 <= step_4 <= 2
 0 <= step_5 <= 2
 0 <= step_6 <= 2
 0 <= step_7 <= 2
 0 <= step_8 <= 2
 0 <= step_9 <= 2
 0 <= road_count_1 <= 9
 0 <= gain_0_1_1 <= 4
 0 <= gain_0_1_2 <= 0
 0 <= surcharge_1_2 <= 0
 0 <= gain_0_1_3 <= 0
 0 <= surcharge_1_3 <= 0
 0 <= gain_0_1_4 <= 0
 0 <= surcharge_1_4 <= 0
 0 <= gain_0_1_0 <= 4
 0 <= site_count_2 <= 2
 0 <= road_count_2 <= 9
 0 <= exchanges_2 <= 2
 0 <= sales_2_1 <= 2
 0 <= sales_2_2 <= 2
 0 <= sales_2_3 <= 2
 0 <= sales_2_4 <= 2
 0 <= purchases_2_1 <= 2
 0 <= purchases_2_2 <= 2
 0 <= purchases_2_3 <= 2
 0 <= purchases_2_4 <= 2
 0 <= gain_0_2_1 <= 4
 0 <= gain_1_2_1 <= 2
 0 <= best_gain_1_2_1_1 <= 2
 0 <= gain_0_2_2 <= 0
 0 <= gain_1_2_2 <= 0
 0 <= surcharge_2_2 <= 0
 0 <= gain_0_2_3 <= 0
 0 <= gain_1_2_3 <= 0
 0 <= surcharge_2_3 <= 0
 0 <= gain_0_2_4 <= 0
 0 <= gain_1_2_4 <= 0
 0 <= surcharge_2_4 <= 0
 0 <= gain_0_2_0 <= 4
 0 <= gain_1_2_0 <= 2
 0 <= best_gain_1_2_0_1 <= 2
 0 <= site_count_3 <= 3
 0 <= road_count_3 <= 9
 0 <= exchanges_3 <= 3
 0 <= sales_3_1 <= 3
 0 <= sales_3_2 <= 3
 0 <= sales_3_3 <= 3
 0 <= sales_3_4 <= 3
 0 <= purchases_3_1 <= 3
 0 <= purchases_3_2 <= 3
 0 <= purchases_3_3 <= 3
 0 <= purchases_3_4 <= 3
 0 <= gain_0_3_1 <= 4
 0 <= gain_1_3_1 <= 2
 0 <= best_gain_1_3_1_1 <= 2
 0 <= gain_2_3_1 <= 2
 0 <= best_gain_2_3_1_1 <= 2
 0 <= surcharge_3_1 <= 2
 0 <= gain_0_3_2 <= 0
 0 <= gain_1_3_2 <= 0
 0 <= gain_2_3_2 <= 0
 0 <= surcharge_3_2 <= 0
 0 <= gain_0_3_3 <= 0
 0 <= gain_1_3_3 <= 0
 0 <= gain_2_3_3 <= 0
 0 <= surcharge_3_3 <= 0
 0 <= gain_0_3_4 <= 0
 0 <= gain_1_3_4 <= 0
 0 <= gain_2_3_4 <= 0
 0 <= surcharge_3_4 <= 0
 0 <= gain_0_3_0 <= 4
 0 <= gain_1_3_0 <= 2
 0 <= best_gain_1_3_0_1 <= 2
 0 <= gain_2_3_0 <= 2
 0 <= best_gain_2_3_0_1 <= 2
 0 <= surcharge_3_0 <= 2
 0 <= site_count_4 <= 4
 0 <= road_count_4 <= 9
 0 <= exchanges_4 <= 4
 0 <= sales_4_1 <= 4
 0 <= sales_4_2 <= 4
 0 <= sales_4_3 <= 4
 0 <= sales_4_4 <= 4
 0 <= purchases_4_1 <= 4
 0 <= purchases_4_2 <= 4
 0 <= purchases_4_3 <= 4
 0 <= purchases_4_4 <= 4
 0 <= gain_0_4_1 <= 4
 0 <= gain_1_4_1 <= 2
 0 <= best_gain_1_4_1_1 <= 2
 0 <= gain_2_4_1 <= 2
 0 <= best_gain_2_4_1_1 <= 2
 0 <= gain_3_4_1 <= 2
 0 <= best_gain_3_4_1_1 <= 2
 0 <= surcharge_4_1 <= 2
 0 <= gain_0_4_2 <= 0
 0 <= gain_1_4_2 <= 0
 0 <= gain_2_4_2 <= 0
 0 <= gain_3_4_2 <= 0
 0 <= surcharge_4_2 <= 0
 0 <= gain_0_4_3 <= 0
 0 <= gain_1_4_3 <= 0
 0 <= gain_2_4_3 <= 0
 0 <= gain_3_4_3 <= 0
 0 <= surcharge_4_3 <= 0
 0 <= gain_0_4_4 <= 0
 0 <= gain_1_4_4 <= 0
 0 <= gain_2_4_4 <= 0
 0 <= gain_3_4_4 <= 0
 0 <= surcharge_4_4 <= 0
 0 <= gain_0_4_0 <= 4
 0 <= gain_1_4_0 <= 2
 0 <= best_gain_1_4_0_1 <= 2
 0 <= gain_2_4_0 <= 2
 0 <= best_gain_2_4_0_1 <= 2
 0 <= gain_3_4_0 <= 2
 0 <= best_gain_3_4_0_1 <= 2
 0 <= surcharge_4_0 <= 2
 0 <= site_count_5 <= 5
 0 <= road_count_5 <= 9
 0 <= exchanges_5 <= 5
 0 <= sales_5_1 <= 5
 0 <= sales_5_2 <= 5
 0 <= sales_5_3 <= 5
 0 <= sales_5_4 <= 5
 0 <= purchases_5_1 <= 5
 0 <= purchases_5_2 <= 5
 0 <= purchases_5_3 <= 5
 0 <= purchases_5_4 <= 5
 0 <= gain_0_5_1 <= 4
 0 <= gain_1_5_1 <= 2
 0 <= best_gain_1_5_1_1 <= 2
 0 <= gain_2_5_1 <= 2
 0 <= best_gain_2_5_1_1 <= 2
 0 <= gain_3_5_1 <= 2
 0 <= best_gain_3_5_1_1 <= 2
 0 <= gain_4_5_1 <= 2
 0 <= best_gain_4_5_1_1 <= 2
 0 <= surcharge_5_1 <= 3
 0 <= gain_0_5_2 <= 0
 0 <= gain_1_5_2 <= 0
 0 <= gain_2_5_2 <= 0
 0 <= gain_3_5_2 <= 0
 0 <= gain_4_5_2 <= 0
 0 <= surcharge_5_2 <= 0
 0 <= gain_0_5_3 <= 0
 0 <= gain_1_5_3 <= 0
 0 <= gain_2_5_3 <= 0
 0 <= gain_3_5_3 <= 0
 0 <= gain_4_5_3 <= 0
 0 <= surcharge_5_3 <= 0
 0 <= gain_0_5_4 <= 0
 0 <= gain_1_5_4 <= 0
 0 <= gain_2_5_4 <= 0
 0 <= gain_3_5_4 <= 0
 0 <= gain_4_5_4 <= 0
 0 <= surcharge_5_4 <= 0
 0 <= gain_0_5_0 <= 4
 0 <= gain_1_5_0 <= 2
 0 <= best_gain_1_5_0_1 <= 2
 0 <= gain_2_5_0 <= 2
 0 <= best_gain_2_5_0_1 <= 2
 0 <= gain_3_5_0 <= 2
 0 <= best_gain_3_5_0_1 <= 2
 0 <= gain_4_5_0 <= 2
 0 <= best_gain_4_5_0_1 <= 2
 0 <= surcharge_5_0 <= 3
 0 <= site_count_6 <= 6
 0 <= road_count_6 <= 9
 0 <= exchanges_6 <= 6
 0 <= sales_6_1 <= 6
 0 <= sales_6_2 <= 6
 0 <= sales_6_3 <= 6
 0 <= sales_6_4 <= 6
 0 <= purchases_6_1 <= 6
 0 <= purchases_6_2 <= 6
 0 <= purchases_6_3 <= 6
 0 <= purchases_6_4 <= 6
 0 <= gain_0_6_1 <= 4
 0 <= gain_1_6_1 <= 2
 0 <= gain_2_6_1 <= 2
 0 <= gain_3_6_1 <= 2
 0 <= gain_4_6_1 <= 2
 0 <= gain_5_6_1 <= 2
 0 <= surcharge_6_1 <= 3
 0 <= gain_0_6_2 <= 0
 0 <= gain_1_6_2 <= 0
 0 <= gain_2_6_2 <= 0
 0 <= gain_3_6_2 <= 0
 0 <= gain_4_6_2 <= 0
 0 <= gain_5_6_2 <= 0
 0 <= surcharge_6_2 <= 0
 0 <= gain_0_6_3 <= 0
 0 <= gain_1_6_3 <= 0
 0 <= gain_2_6_3 <= 0
 0 <= gain_3_6_3 <= 0
 0 <= gain_4_6_3 <= 0
 0 <= gain_5_6_3 <= 0
 0 <= surcharge_6_3 <= 0
 0 <= gain_0_6_4 <= 0
 0 <= gain_1_6_4 <= 0
 0 <= gain_2_6_4 <= 0
 0 <= gain_3_6_4 <= 0
 0 <= gain_4_6_4 <= 0
 0 <= gain_5_6_4 <= 0
 0 <= surcharge_6_4 <= 0
 0 <= gain_0_6_0 <= 4
 0 <= gain_1_6_0 <= 2
 0 <= gain_2_6_0 <= 2
 0 <= gain_3_6_0 <= 2
 0 <= gain_4_6_0 <= 2
 0 <= gain_5_6_0 <= 2
 0 <= surcharge_6_0 <= 3
 0 <= site_count_7 <= 7
 0 <= road_count_7 <= 9
 0 <= exchanges_7 <= 7
 0 <= sales_7_1 <= 7
 0 <= sales_7_2 <= 7
 0 <= sales_7_3 <= 7
 0 <= sales_7_4 <= 7
 0 <= purchases_7_1 <= 7
 0 <= purchases_7_2 <= 7
 0 <= purchases_7_3 <= 7
 0 <= purchases_7_4 <= 7
 0 <= gain_0_7_1 <= 4
 0 <= gain_1_7_1 <= 2
 0 <= gain_2_7_1 <= 2
 0 <= gain_3_7_1 <= 2
 0 <= gain_4_7_1 <= 2
 0 <= gain_5_7_1 <= 2
 0 <= gain_6_7_1 <= 0
 0 <= surcharge_7_1 <= 4
 0 <= gain_0_7_2 <= 0
 0 <= gain_1_7_2 <= 0
 0 <= gain_2_7_2 <= 0
 0 <= gain_3_7_2 <= 0
 0 <= gain_4_7_2 <= 0
 0 <= gain_5_7_2 <= 0
 0 <= gain_6_7_2 <= 0
 0 <= surcharge_7_2 <= 0
 0 <= gain_0_7_3 <= 0
 0 <= gain_1_7_3 <= 0
 0 <= gain_2_7_3 <= 0
 0 <= gain_3_7_3 <= 0
 0 <= gain_4_7_3 <= 0
 0 <= gain_5_7_3 <= 0
 0 <= gain_6_7_3 <= 0
 0 <= surcharge_7_3 <= 0
 0 <= gain_0_7_4 <= 0
 0 <= gain_1_7_4 <= 0
 0 <= gain_2_7_4 <= 0
 0 <= gain_3_7_4 <= 0
 0 <= gain_4_7_4 <= 0
 0 <= gain_5_7_4 <= 0
 0 <= gain_6_7_4 <= 0
 0 <= surcharge_7_4 <= 0
 0 <= gain_0_7_0 <= 4
 0 <= gain_1_7_0 <= 2
 0 <= gain_2_7_0 <= 2
 0 <= gain_3_7_0 <= 2
 0 <= gain_4_7_0 <= 2
 0 <= gain_5_7_0 <= 2
 0 <= gain_6_7_0 <= 0
 0 <= surcharge_7_0 <= 4
 0 <= site_count_8 <= 8
 0 <= road_count_8 <= 9
 0 <= exchanges_8 <= 7
 0 <= sales_8_1 <= 7
 0 <= sales_8_2 <= 7
 0 <= sales_8_3 <= 7
 0 <= sales_8_4 <= 7
 0 <= purchases_8_1 <= 7
 0 <= purchases_8_2 <= 7
 0 <= purchases_8_3 <= 7
 0 <= purchases_8_4 <= 7
 0 <= gain_0_8_1 <= 4
 0 <= gain_1_8_1 <= 2
 0 <= gain_2_8_1 <= 2
 0 <= gain_3_8_1 <= 2
 0 <= gain_4_8_1 <= 2
 0 <= gain_5_8_1 <= 2
 0 <= gain_6_8_1 <= 0
 0 <= gain_7_8_1 <= 0
 0 <= surcharge_8_1 <= 4
 0 <= gain_0_8_2 <= 0
 0 <= gain_1_8_2 <= 0
 0 <= gain_2_8_2 <= 0
 0 <= gain_3_8_2 <= 0
 0 <= gain_4_8_2 <= 0
 0 <= gain_5_8_2 <= 0
 0 <= gain_6_8_2 <= 0
 0 <= gain_7_8_2 <= 0
 0 <= surcharge_8_2 <= 0
 0 <= gain_0_8_3 <= 0
 0 <= gain_1_8_3 <= 0
 0 <= gain_2_8_3 <= 0
 0 <= gain_3_8_3 <= 0
 0 <= gain_4_8_3 <= 0
 0 <= gain_5_8_3 <= 0
 0 <= gain_6_8_3 <= 0
 0 <= gain_7_8_3 <= 0
 0 <= surcharge_8_3 <= 0
 0 <= gain_0_8_4 <= 0
 0 <= gain_1_8_4 <= 0
 0 <= gain_2_8_4 <= 0
 0 <= gain_3_8_4 <= 0
 0 <= gain_4_8_4 <= 0
 0 <= gain_5_8_4 <= 0
 0 <= gain_6_8_4 <= 0
 0 <= gain_7_8_4 <= 0
 0 <= surcharge_8_4 <= 0
 0 <= gain_0_8_0 <= 4
 0 <= gain_1_8_0 <= 2
 0 <= gain_2_8_0 <= 2
 0 <= gain_3_8_0 <= 2
 0 <= gain_4_8_0 <= 2
 0 <= gain_5_8_0 <= 2
 0 <= gain_6_8_0 <= 0
 0 <= gain_7_8_0 <= 0
 0 <= surcharge_8_0 <= 4
 0 <= site_count_9 <= 9
 0 <= road_count_9 <= 9
 0 <= exchanges_9 <= 7
 0 <= sales_9_1 <= 7
 0 <= sales_9_2 <= 7
 0 <= sales_9_3 <= 7
 0 <= sales_9_4 <= 7
 0 <= purchases_9_1 <= 7
 0 <= purchases_9_2 <= 7
 0 <= purchases_9_3 <= 7
 0 <= purchases_9_4 <= 7
 0 <= gain_0_9_1 <= 4
 0 <= gain_1_9_1 <= 2
 0 <= gain_2_9_1 <= 2
 0 <= gain_3_9_1 <= 2
 0 <= gain_4_9_1 <= 2
 0 <= gain_5_9_1 <= 2
 0 <= gain_6_9_1 <= 0
 0 <= gain_7_9_1 <= 0
 0 <= gain_8_9_1 <= 0
 0 <= surcharge_9_1 <= 5
 0 <= gain_0_9_2 <= 0
 0 <= gain_1_9_2 <= 0
 0 <= gain_2_9_2 <= 0
 0 <= gain_3_9_2 <= 0
 0 <= gain_4_9_2 <= 0
 0 <= gain_5_9_2 <= 0
 0 <= gain_6_9_2 <= 0
 0 <= gain_7_9_2 <= 0
 0 <= gain_8_9_2 <= 0
 0 <= surcharge_9_2 <= 0
 0 <= gain_0_9_3 <= 0
 0 <= gain_1_9_3 <= 0
 0 <= gain_2_9_3 <= 0
 0 <= gain_3_9_3 <= 0
 0 <= gain_4_9_3 <= 0
 0 <= gain_5_9_3 <= 0
 0 <= gain_6_9_3 <= 0
 0 <= gain_7_9_3 <= 0
 0 <= gain_8_9_3 <= 0
 0 <= surcharge_9_3 <= 0
 0 <= gain_0_9_4 <= 0
 0 <= gain_1_9_4 <= 0
 0 <= gain_2_9_4 <= 0
 0 <= gain_3_9_4 <= 0
 0 <= gain_4_9_4 <= 0
 0 <= gain_5_9_4 <= 0
 0 <= gain_6_9_4 <= 0
 0 <= gain_7_9_4 <= 0
 0 <= gain_8_9_4 <= 0
 0 <= surcharge_9_4 <= 0
 0 <= gain_0_9_0 <= 4
 0 <= gain_1_9_0 <= 2
 0 <= gain_2_9_0 <= 2
 0 <= gain_3_9_0 <= 2
 0 <= gain_4_9_0 <= 2
 0 <= gain_5_9_0 <= 2
 0 <= gain_6_9_0 <= 0
 0 <= gain_7_9_0 <= 0
 0 <= gain_8_9_0 <= 0
 0 <= surcharge_9_0 <= 5
General
 steps
 step_0
 step_1
 step_2
 step_3
 step_4
 step_5
 step_6
 step_7
 step_8
 step_9
 road_count_1
 gain_0_1_1
 gain_0_1_2
 surcharge_1_2
 gain_0_1_3
 surcharge_1_3
 gain_0_1_4
 surcharge_1_4
 gain_0_1_0
 site_count_2
 road_count_2
 exchanges_2
 sales_2_1
 sales_2_2
 sales_2_3
 sales_2_4
 purchases_2_1
 purchases_2_2
 purchases_2_3
 purchases_2_4
 gain_0_2_1
 gain_1_2_1
 best_gain_1_2_1_1
 gain_0_2_2
 gain_1_2_2
 surcharge_2_2
 gain_0_2_3
 gain_1_2_3
 surcharge_2_3
 gain_0_2_4
 gain_1_2_4
 surcharge_2_4
 gain_0_2_0
 gain_1_2_0
 best_gain_1_2_0_1
 site_count_3
 road_count_3
 exchanges_3
 sales_3_1
 sales_3_2
 sales_3_3
 sales_3_4
 purchases_3_1
 purchases_3_2
 purchases_3_3
 purchases_3_4
 gain_0_3_1
 gain_1_3_1
 best_gain_1_3_1_1
 gain_2_3_1
 best_gain_2_3_1_1
 surcharge_3_1
 gain_0_3_2
 gain_1_3_2
 gain_2_3_2
 surcharge_3_2
 gain_0_3_3
 gain_1_3_3
 gain_2_3_3
 surcharge_3_3
 gain_0_3_4
 gain_1_3_4
 gain_2_3_4
 surcharge_3_4
 gain_0_3_0
 gain_1_3_0
 best_gain_1_3_0_1
 gain_2_3_0
 best_gain_2_3_0_1
 surcharge_3_0
 site_count_4
 road_count_4
 exchanges_4
 sales_4_1
 sales_4_2
 sales_4_3
 sales_4_4
 purchases_4_1
 purchases_4_2
 purchases_4_3
 purchases_4_4
 gain_0_4_1
 gain_1_4_1
 best_gain_1_4_1_1
 gain_2_4_1
 best_gain_2_4_1_1
 gain_3_4_1
 best_gain_3_4_1_1
 surcharge_4_1
 gain_0_4_2
 gain_1_4_2
 gain_2_4_2
 gain_3_4_2
 surcharge_4_2
 gain_0_4_3
 gain_1_4_3
 gain_2_4_3
 gain_3_4_3
 surcharge_4_3
 gain_0_4_4
 gain_1_4_4
 gain_2_4_4
 gain_3_4_4
 surcharge_4_4
 gain_0_4_0
 gain_1_4_0
 best_gain_1_4_0_1
 gain_2_4_0
 best_gain_2_4_0_1
 gain_3_4_0
 best_gain_3_4_0_1
 surcharge_4_0
 site_count_5
 road_count_5
 exchanges_5
 sales_5_1
 sales_5_2
 sales_5_3
 sales_5_4
 purchases_5_1
 purchases_5_2
 purchases_5_3
 purchases_5_4
 gain_0_5_1
 gain_1_5_1
 best_gain_1_5_1_1
 gain_2_5_1
 best_gain_2_5_1_1
 gain_3_5_1
 best_gain_3_5_1_1
 gain_4_5_1
 best_gain_4_5_1_1
 surcharge_5_1
 gain_0_5_2
 gain_1_5_2
 gain_2_5_2
 gain_3_5_2
 gain_4_5_2
 surcharge_5_2
 gain_0_5_3
 gain_1_5_3
 gain_2_5_3
 gain_3_5_3
 gain_4_5_3
 surcharge_5_3
 gain_0_5_4
 gain_1_5_4
 gain_2_5_4
 gain_3_5_4
 gain_4_5_4
 surcharge_5_4
 gain_0_5_0
 gain_1_5_0
 best_gain_1_5_0_1
 gain_2_5_0
 best_gain_2_5_0_1
 gain_3_5_0
 best_gain_3_5_0_1
 gain_4_5_0
 best_gain_4_5_0_1
 surcharge_5_0
 site_count_6
 road_count_6
 exchanges_6
 sales_6_1
 sales_6_2
 sales_6_3
 sales_6_4
 purchases_6_1
 purchases_6_2
 purchases_6_3
 purchases_6_4
 gain_0_6_1
 gain_1_6_1
 gain_2_6_1
 gain_3_6_1
 gain_4_6_1
 gain_5_6_1
 surcharge_6_1
 gain_0_6_2
 gain_1_6_2
 gain_2_6_2
 gain_3_6_2
 gain_4_6_2
 gain_5_6_2
 surcharge_6_2
 gain_0_6_3
 gain_1_6_3
 gain_2_6_3
 gain_3_6_3
 gain_4_6_3
 gain_5_6_3
 surcharge_6_3
 gain_0_6_4
 gain_1_6_4
 gain_2_6_4
 gain_3_6_4
 gain_4_6_4
 gain_5_6_4
 surcharge_6_4
 gain_0_6_0
 gain_1_6_0
 gain_2_6_0
 gain_3_6_0
 gain_4_6_0
 gain_5_6_0
 surcharge_6_0
 site_count_7
 road_count_7
 exchanges_7
 sales_7_1
 sales_7_2
 sales_7_3
 sales_7_4
 purchases_7_1
 purchases_7_2
 purchases_7_3
 purchases_7_4
 gain_0_7_1
 gain_1_7_1
 gain_2_7_1
 gain_3_7_1
 gain_4_7_1
 gain_5_7_1
 gain_6_7_1
 surcharge_7_1
 gain_0_7_2
 gain_1_7_2
 gain_2_7_2
 gain_3_7_2
 gain_4_7_2
 gain_5_7_2
 gain_6_7_2
 surcharge_7_2
 gain_0_7_3
 gain_1_7_3
 gain_2_7_3
 gain_3_7_3
 gain_4_7_3
 gain_5_7_3
 gain_6_7_3
 surcharge_7_3
 gain_0_7_4
 gain_1_7_4
 gain_2_7_4
 gain_3_7_4
 gain_4_7_4
 gain_5_7_4
 gain_6_7_4
 surcharge_7_4
 gain_0_7_0
 gain_1_7_0
 gain_2_7_0
 gain_3_7_0
 gain_4_7_0
 gain_5_7_0
 gain_6_7_0
 surcharge_7_0
 site_count_8
 road_count_8
 exchanges_8
 sales_8_1
 sales_8_2
 sales_8_3
 sales_8_4
 purchases_8_1
 purchases_8_2
 purchases_8_3
 purchases_8_4
 gain_0_8_1
 gain_1_8_1
 gain_2_8_1
 gain_3_8_1
 gain_4_8_1
 gain_5_8_1
 gain_6_8_1
 gain_7_8_1
 surcharge_8_1
 gain_0_8_2
 gain_1_8_2
 gain_2_8_2
 gain_3_8_2
 gain_4_8_2
 gain_5_8_2
 gain_6_8_2
 gain_7_8_2
 surcharge_8_2
 gain_0_8_3
 gain_1_8_3
 gain_2_8_3
 gain_3_8_3
 gain_4_8_3
 gain_5_8_3
 gain_6_8_3
 gain_7_8_3
 surcharge_8_3
 gain_0_8_4
 gain_1_8_4
 gain_2_8_4
 gain_3_8_4
 gain_4_8_4
 gain_5_8_4
 gain_6_8_4
 gain_7_8_4
 surcharge_8_4
 gain_0_8_0
 gain_1_8_0
 gain_2_8_0
 gain_3_8_0
 gain_4_8_0
 gain_5_8_0
 gain_6_8_0
 gain_7_8_0
 surcharge_8_0
 site_count_9
 road_count_9
 exchanges_9
 sales_9_1
 sales_9_2
 sales_9_3
 sales_9_4
 purchases_9_1
 purchases_9_2
 purchases_9_3
 purchases_9_4
 gain_0_9_1
 gain_1_9_1
 gain_2_9_1
 gain_3_9_1
 gain_4_9_1
 gain_5_9_1
 gain_6_9_1
 gain_7_9_1
 gain_8_9_1
 surcharge_9_1
 gain_0_9_2
 gain_1_9_2
 gain_2_9_2
 gain_3_9_2
 gain_4_9_2
 gain_5_9_2
 gain_6_9_2
 gain_7_9_2
 gain_8_9_2
 surcharge_9_2
 gain_0_9_3
 gain_1_9_3
 gain_2_9_3
 gain_3_9_3
 gain_4_9_3
 gain_5_9_3
 gain_6_9_3
 gain_7_9_3
 gain_8_9_3
 surcharge_9_3
 gain_0_9_4
 gain_1_9_4
 gain_2_9_4
 gain_3_9_4
 gain_4_9_4
 gain_5_9_4
 gain_6_9_4
 gain_7_9_4
 gain_8_9_4
 surcharge_9_4
 gain_0_9_0
 gain_1_9_0
 gain_2_9_0
 gain_3_9_0
 gain_4_9_0
 gain_5_9_0
 gain_6_9_0
 gain_7_9_0
 gain_8_9_0
 surcharge_9_0
Binary
 waits_1_2
 waits_2_2
 waits_3_2
 waits_4_2
 waits_5_2
 is_new_0
 at_0_0_0
 at_0_0_1
 at_0_0_2
 at_0_0_3
 at_0_0_4
 at_0_1_0
 at_0_1_1
 at_0_1_2
 at_0_1_3
 at_0_1_4
 stands_0_0_0
 stands_0_0_1
 stands_0_0_2
 stands_0_0_3
 stands_0_0_4
 stands_0_1_0
 stands_0_1_1
 stands_0_1_2
 stands_0_1_3
 stands_0_1_4
 upgraded_0_0_0
 upgraded_0_0_1
 upgraded_0_0_2
 upgraded_0_0_3
 upgraded_0_0_4
 upgraded_0_1_0
 upgraded_0_1_1
 upgraded_0_1_2
 upgraded_0_1_3
 upgraded_0_1_4
 is_new_1
 at_1_0_0
 at_1_0_1
 at_1_0_2
 at_1_0_3
 at_1_0_4
 at_1_1_0
 at_1_1_1
 at_1_1_2
 at_1_1_3
 at_1_1_4
 stands_1_0_0
 stands_1_0_1
 stands_1_0_2
 stands_1_0_3
 stands_1_0_4
 stands_1_1_0
 stands_1_1_1
 stands_1_1_2
 stands_1_1_3
 stands_1_1_4
 upgraded_1_0_0
 upgraded_1_0_1
 upgraded_1_0_2
 upgraded_1_0_3
 upgraded_1_0_4
 upgraded_1_1_0
 upgraded_1_1_1
 upgraded_1_1_2
 upgraded_1_1_3
 upgraded_1_1_4
 is_new_2
 at_2_0_0
 at_2_0_1
 at_2_0_2
 at_2_0_3
 at_2_0_4
 at_2_1_0
 at_2_1_1
 at_2_1_2
 at_2_1_3
 at_2_1_4
 stands_2_0_0
 stands_2_0_1
 stands_2_0_2
 stands_2_0_3
 stands_2_0_4
 stands_2_1_0
 stands_2_1_1
 stands_2_1_2
 stands_2_1_3
 stands_2_1_4
 upgraded_2_0_0
 upgraded_2_0_1
 upgraded_2_0_2
 upgraded_2_0_3
 upgraded_2_0_4
 upgraded_2_1_0
 upgraded_2_1_1
 upgraded_2_1_2
 upgraded_2_1_3
 upgraded_2_1_4
 is_new_3
 at_3_0_0
 at_3_0_1
 at_3_0_2
 at_3_0_3
 at_3_0_4
 at_3_1_0
 at_3_1_1
 at_3_1_2
 at_3_1_3
 at_3_1_4
 stands_3_0_0
 stands_3_0_1
 stands_3_0_2
 stands_3_0_3
 stands_3_0_4
 stands_3_1_0
 stands_3_1_1
 stands_3_1_2
 stands_3_1_3
 stands_3_1_4
 upgraded_3_0_0
 upgraded_3_0_1
 upgraded_3_0_2
 upgraded_3_0_3
 upgraded_3_0_4
 upgraded_3_1_0
 upgraded_3_1_1
 upgraded_3_1_2
 upgraded_3_1_3
 upgraded_3_1_4
 is_new_4
 at_4_0_0
 at_4_0_1
 at_4_0_2
 at_4_0_3
 at_4_0_4
 at_4_1_0
 at_4_1_1
 at_4_1_2
 at_4_1_3
 at_4_1_4
 stands_4_0_0
 stands_4_0_1
 stands_4_0_2
 stands_4_0_3
 stands_4_0_4
 stands_4_1_0
 stands_4_1_1
 stands_4_1_2
 stands_4_1_3
 stands_4_1_4
 upgraded_4_0_0
 upgraded_4_0_1
 upgraded_4_0_2
 upgraded_4_0_3
 upgraded_4_0_4
 upgraded_4_1_0
 upgraded_4_1_1
 upgraded_4_1_2
 upgraded_4_1_3
 upgraded_4_1_4
 is_new_5
 at_5_0_0
 at_5_0_1
 at_5_0_2
 at_5_0_3
 at_5_0_4
 at_5_1_0
 at_5_1_1
 at_5_1_2
 at_5_1_3
 at_5_1_4
 stands_5_0_0
 stands_5_0_1
 stands_5_0_2
 stands_5_0_3
 stands_5_0_4
 stands_5_1_0
 stands_5_1_1
 stands_5_1_2
 stands_5_1_3
 stands_5_1_4
 upgraded_5_0_0
 upgraded_5_0_1
 upgraded_5_0_2
 upgraded_5_0_3
 upgraded_5_0_4
 upgraded_5_1_0
 upgraded_5_1_1
 upgraded_5_1_2
 upgraded_5_1_3
 upgraded_5_1_4
 is_new_6
 at_6_0_0
 at_6_0_1
 at_6_0_2
 at_6_0_3
 at_6_0_4
 at_6_1_0
 at_6_1_1
 at_6_1_2
 at_6_1_3
 at_6_1_4
 stands_6_0_0
 stands_6_0_1
 stands_6_0_2
 stands_6_0_3
 stands_6_0_4
 stands_6_1_0
 stands_6_1_1
 stands_6_1_2
 stands_6_1_3
 stands_6_1_4
 upgraded_6_0_0
 upgraded_6_0_1
 upgraded_6_0_2
 upgraded_6_0_3
 upgraded_6_0_4
 upgraded_6_1_0
 upgraded_6_1_1
 upgraded_6_1_2
 upgraded_6_1_3
 upgraded_6_1_4
 is_new_7
 at_7_0_0
 at_7_0_1
 at_7_0_2
 at_7_0_3
 at_7_0_4
 at_7_1_0
 at_7_1_1
 at_7_1_2
 at_7_1_3
 at_7_1_4
 stands_7_0_0
 stands_7_0_1
 stands_7_0_2
 stands_7_0_3
 stands_7_0_4
 stands_7_1_0
 stands_7_1_1
 stands_7_1_2
 stands_7_1_3
 stands_7_1_4
 upgraded_7_0_0
 upgraded_7_0_1
 upgraded_7_0_2
 upgraded_7_0_3
 upgraded_7_0_4
 upgraded_7_1_0
 upgraded_7_1_1
 upgraded_7_1_2
 upgraded_7_1_3
 upgraded_7_1_4
 is_new_8
 at_8_0_0
 at_8_0_1
 at_8_0_2
 at_8_0_3
 at_8_0_4
 at_8_1_0
 at_8_1_1
 at_8_1_2
 at_8_1_3
 at_8_1_4
 stands_8_0_0
 stands_8_0_1
 stands_8_0_2
 stands_8_0_3
 stands_8_0_4
 stands_8_1_0
 stands_8_1_1
 stands_8_1_2
 stands_8_1_3
 stands_8_1_4
 upgraded_8_0_0
 upgraded_8_0_1
 upgraded_8_0_2
 upgraded_8_0_3
 upgraded_8_0_4
 upgraded_8_1_0
 upgraded_8_1_1
 upgraded_8_1_2
 upgraded_8_1_3
 upgraded_8_1_4
 is_new_9
 at_9_0_0
 at_9_0_1
 at_9_0_2
 at_9_0_3
 at_9_0_4
 at_9_1_0
 at_9_1_1
 at_9_1_2
 at_9_1_3
 at_9_1_4
 stands_9_0_0
 stands_9_0_1
 stands_9_0_2
 stands_9_0_3
 stands_9_0_4
 stands_9_1_0
 stands_9_1_1
 stands_9_1_2
 stands_9_1_3
 stands_9_1_4
 upgraded_9_0_0
 upgraded_9_0_1
 upgraded_9_0_2
 upgraded_9_0_3
 upgraded_9_0_4
 upgraded_9_1_0
 upgraded_9_1_1
 upgraded_9_1_2
 upgraded_9_1_3
 upgraded_9_1_4
 paved_1_1
 paved_1_2
 paved_1_3
 paved_1_4
 paved_1_5
 paved_1_6
 paved_1_7
 paved_1_8
 paved_1_9
 paved_2_3
 paved_2_4
 paved_2_5
 paved_2_6
 paved_2_7
 paved_2_8
 paved_2_9
 paved_3_3
 paved_3_4
 paved_3_5
 paved_3_6
 paved_3_7
 paved_3_8
 paved_3_9
 paved_4_4
 paved_4_5
 paved_4_6
 paved_4_7
 paved_4_8
 paved_4_9
 paved_5_4
 paved_5_5
 paved_5_6
 paved_5_7
 paved_5_8
 paved_5_9
 paved_6_5
 paved_6_6
 paved_6_7
 paved_6_8
 paved_6_9
 paved_7_5
 paved_7_6
 paved_7_7
 paved_7_8
 paved_7_9
 paved_8_7
 paved_8_8
 paved_8_9
 paved_9_7
 paved_9_8
 paved_9_9
 tip_1_0_0
 tip_1_0_1
 tip_1_0_2
 tip_1_0_3
 tip_1_0_4
 tip_1_1_0
 tip_1_1_1
 tip_1_1_2
 tip_1_1_3
 tip_1_1_4
 within_1_0_0
 within_1_0_1
 within_1_0_2
 within_1_0_3
 within_1_0_4
 within_1_1_0
 within_1_1_1
 within_1_1_2
 within_1_1_3
 within_1_1_4
 tip_2_0_0
 tip_2_0_1
 tip_2_0_2
 tip_2_0_3
 tip_2_0_4
 tip_2_1_0
 tip_2_1_1
 tip_2_1_2
 tip_2_1_3
 tip_2_1_4
 within_2_0_0
 within_2_0_1
 within_2_0_2
 within_2_0_3
 within_2_0_4
 within_2_1_0
 within_2_1_1
 within_2_1_2
 within_2_1_3
 within_2_1_4
 tip_3_0_0
 tip_3_0_1
 tip_3_0_2
 tip_3_0_3
 tip_3_0_4
 tip_3_1_0
 tip_3_1_1
 tip_3_1_2
 tip_3_1_3
 tip_3_1_4
 within_3_0_0
 within_3_0_1
 within_3_0_2
 within_3_0_3
 within_3_0_4
 within_3_1_0
 within_3_1_1
 within_3_1_2
 within_3_1_3
 within_3_1_4
 tip_4_0_0
 tip_4_0_1
 tip_4_0_2
 tip_4_0_3
 tip_4_0_4
 tip_4_1_0
 tip_4_1_1
 tip_4_1_2
 tip_4_1_3
 tip_4_1_4
 within_4_0_0
 within_4_0_1
 within_4_0_2
 within_4_0_3
 within_4_0_4
 within_4_1_0
 within_4_1_1
 within_4_1_2
 within_4_1_3
 within_4_1_4
 tip_5_0_0
 tip_5_0_1
 tip_5_0_2
 tip_5_0_3
 tip_5_0_4
 tip_5_1_0
 tip_5_1_1
 tip_5_1_2
 tip_5_1_3
 tip_5_1_4
 within_5_0_0
 within_5_0_1
 within_5_0_2
 within_5_0_3
 within_5_0_4
 within_5_1_0
 within_5_1_1
 within_5_1_2
 within_5_1_3
 within_5_1_4
 tip_6_0_0
 tip_6_0_1
 tip_6_0_2
 tip_6_0_3
 tip_6_0_4
 tip_6_1_0
 tip_6_1_1
 tip_6_1_2
 tip_6_1_3
 tip_6_1_4
 within_6_0_0
 within_6_0_1
 within_6_0_2
 within_6_0_3
 within_6_0_4
 within_6_1_0
 within_6_1_1
 within_6_1_2
 within_6_1_3
 within_6_1_4
 tip_7_0_0
 tip_7_0_1
 tip_7_0_2
 tip_7_0_3
 tip_7_0_4
 tip_7_1_0
 tip_7_1_1
 tip_7_1_2
 tip_7_1_3
 tip_7_1_4
 within_7_0_0
 within_7_0_1
 within_7_0_2
 within_7_0_3
 within_7_0_4
 within_7_1_0
 within_7_1_1
 within_7_1_2
 within_7_1_3
 within_7_1_4
 tip_8_0_0
 tip_8_0_1
 tip_8_0_2
 tip_8_0_3
 tip_8_0_4
 tip_8_1_0
 tip_8_1_1
 tip_8_1_2
 tip_8_1_3
 tip_8_1_4
 within_8_0_0
 within_8_0_1
 within_8_0_2
 within_8_0_3
 within_8_0_4
 within_8_1_0
 within_8_1_1
 within_8_1_2
 within_8_1_3
 within_8_1_4
 tip_9_0_0
 tip_9_0_1
 tip_9_0_2
 tip_9_0_3
 tip_9_0_4
 tip_9_1_0
 tip_9_1_1
 tip_9_1_2
 tip_9_1_3
 tip_9_1_4
 within_9_0_0
 within_9_0_1
 within_9_0_2
 within_9_0_3
 within_9_0_4
 within_9_1_0
 within_9_1_1
 within_9_1_2
 within_9_1_3
 within_9_1_4
 hits_1_1
 hits_2_1
 hits_3_1
 hits_4_1
 hits_5_1
 site_count_1
 exchanges_1
 sales_1_1
 sales_1_2
 sales_1_3
 sales_1_4
 purchases_1_1
 purchases_1_2
 purchases_1_3
 purchases_1_4
 surcharge_1_1
 surcharge_1_0
 surcharge_2_1
 surcharge_2_0
End
