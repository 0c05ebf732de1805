\ gapless 0.2.0: catan model `rings-1-1-2`, exact
\ input catan.in, case 1
\ instance hash dc993dee0e825e5fd1240c85c2e31f89
\ steps at most 2
\ It assumes that limit, and that
\ - the plan stops at ten points, and its roads form a tree
\ - it buys only what it spends at once
\ - it acts only at step 1 and at steps that produce something
\ Rows that you add may need more: give them with --constraints.
Minimize
 objective: steps
Subject To
 one_opening: + settled_0_0_0 + settled_0_0_1 + settled_0_0_2 + settled_0_0_3
   + settled_0_0_4 + settled_0_1_0 + settled_0_1_1 + settled_0_1_2
   + settled_0_1_3 + settled_0_1_4 = 1
 opens_here: + settled_0_1_1 >= 1
 tree_goes_deeper_0_0_0_1: + depth_0_1 - depth_0_0 - 10 tree_0_0_0_1 >= -9
 tree_goes_deeper_0_1_0_0: + depth_0_0 - depth_0_1 - 10 tree_0_1_0_0 >= -9
 tree_goes_deeper_0_0_1_0: + depth_1_0 - depth_0_0 - 10 tree_0_0_1_0 >= -9
 tree_goes_deeper_1_0_0_0: + depth_0_0 - depth_1_0 - 10 tree_1_0_0_0 >= -9
 tree_goes_deeper_0_1_0_2: + depth_0_2 - depth_0_1 - 10 tree_0_1_0_2 >= -9
 tree_goes_deeper_0_2_0_1: + depth_0_1 - depth_0_2 - 10 tree_0_2_0_1 >= -9
 tree_goes_deeper_0_1_1_1: + depth_1_1 - depth_0_1 - 10 tree_0_1_1_1 >= -9
 tree_goes_deeper_1_1_0_1: + depth_0_1 - depth_1_1 - 10 tree_1_1_0_1 >= -9
 tree_goes_deeper_0_2_0_3: + depth_0_3 - depth_0_2 - 10 tree_0_2_0_3 >= -9
 tree_goes_deeper_0_3_0_2: + depth_0_2 - depth_0_3 - 10 tree_0_3_0_2 >= -9
 tree_goes_deeper_0_2_1_2: + depth_1_2 - depth_0_2 - 10 tree_0_2_1_2 >= -9
 tree_goes_deeper_1_2_0_2: + depth_0_2 - depth_1_2 - 10 tree_1_2_0_2 >= -9
 tree_goes_deeper_0_3_0_4: + depth_0_4 - depth_0_3 - 10 tree_0_3_0_4 >= -9
 tree_goes_deeper_0_4_0_3: + depth_0_3 - depth_0_4 - 10 tree_0_4_0_3 >= -9
 tree_goes_deeper_0_3_1_3: + depth_1_3 - depth_0_3 - 10 tree_0_3_1_3 >= -9
 tree_goes_deeper_1_3_0_3: + depth_0_3 - depth_1_3 - 10 tree_1_3_0_3 >= -9
 tree_goes_deeper_0_4_1_4: + depth_1_4 - depth_0_4 - 10 tree_0_4_1_4 >= -9
 tree_goes_deeper_1_4_0_4: + depth_0_4 - depth_1_4 - 10 tree_1_4_0_4 >= -9
 tree_goes_deeper_1_0_1_1: + depth_1_1 - depth_1_0 - 10 tree_1_0_1_1 >= -9
 tree_goes_deeper_1_1_1_0: + depth_1_0 - depth_1_1 - 10 tree_1_1_1_0 >= -9
 tree_goes_deeper_1_1_1_2: + depth_1_2 - depth_1_1 - 10 tree_1_1_1_2 >= -9
 tree_goes_deeper_1_2_1_1: + depth_1_1 - depth_1_2 - 10 tree_1_2_1_1 >= -9
 tree_goes_deeper_1_2_1_3: + depth_1_3 - depth_1_2 - 10 tree_1_2_1_3 >= -9
 tree_goes_deeper_1_3_1_2: + depth_1_2 - depth_1_3 - 10 tree_1_3_1_2 >= -9
 tree_goes_deeper_1_3_1_4: + depth_1_4 - depth_1_3 - 10 tree_1_3_1_4 >= -9
 tree_goes_deeper_1_4_1_3: + depth_1_3 - depth_1_4 - 10 tree_1_4_1_3 >= -9
 one_way_in_0_0: + settled_0_0_0 + tree_0_1_0_0 + tree_1_0_0_0 = 1
 one_way_in_0_1: + settled_0_0_1 + tree_0_0_0_1 + tree_0_2_0_1 + tree_1_1_0_1 = 1
 one_way_in_0_2: + settled_0_0_2 + tree_0_1_0_2 + tree_0_3_0_2 + tree_1_2_0_2 = 1
 one_way_in_0_3: + settled_0_0_3 + tree_0_2_0_3 + tree_0_4_0_3 + tree_1_3_0_3 = 1
 one_way_in_0_4: + settled_0_0_4 + tree_0_3_0_4 + tree_1_4_0_4 = 1
 one_way_in_1_0: + settled_0_1_0 + tree_0_0_1_0 + tree_1_1_1_0 = 1
 one_way_in_1_1: + settled_0_1_1 + tree_0_1_1_1 + tree_1_0_1_1 + tree_1_2_1_1 = 1
 one_way_in_1_2: + settled_0_1_2 + tree_0_2_1_2 + tree_1_1_1_2 + tree_1_3_1_2 = 1
 one_way_in_1_3: + settled_0_1_3 + tree_0_3_1_3 + tree_1_2_1_3 + tree_1_4_1_3 = 1
 one_way_in_1_4: + settled_0_1_4 + tree_0_4_1_4 + tree_1_3_1_4 = 1
 stays_settled_1_0_0: - settled_0_0_0 + settled_1_0_0 >= 0
 city_is_settled_1_0_0: - city_1_0_0 + settled_1_0_0 >= 0
 stays_settled_1_0_1: - settled_0_0_1 + settled_1_0_1 >= 0
 city_is_settled_1_0_1: - city_1_0_1 + settled_1_0_1 >= 0
 stays_settled_1_0_2: - settled_0_0_2 + settled_1_0_2 >= 0
 city_is_settled_1_0_2: - city_1_0_2 + settled_1_0_2 >= 0
 stays_settled_1_0_3: - settled_0_0_3 + settled_1_0_3 >= 0
 city_is_settled_1_0_3: - city_1_0_3 + settled_1_0_3 >= 0
 stays_settled_1_0_4: - settled_0_0_4 + settled_1_0_4 >= 0
 city_is_settled_1_0_4: - city_1_0_4 + settled_1_0_4 >= 0
 stays_settled_1_1_0: - settled_0_1_0 + settled_1_1_0 >= 0
 city_is_settled_1_1_0: - city_1_1_0 + settled_1_1_0 >= 0
 stays_settled_1_1_1: - settled_0_1_1 + settled_1_1_1 >= 0
 city_is_settled_1_1_1: - city_1_1_1 + settled_1_1_1 >= 0
 stays_settled_1_1_2: - settled_0_1_2 + settled_1_1_2 >= 0
 city_is_settled_1_1_2: - city_1_1_2 + settled_1_1_2 >= 0
 stays_settled_1_1_3: - settled_0_1_3 + settled_1_1_3 >= 0
 city_is_settled_1_1_3: - city_1_1_3 + settled_1_1_3 >= 0
 stays_settled_1_1_4: - settled_0_1_4 + settled_1_1_4 >= 0
 city_is_settled_1_1_4: - city_1_1_4 + settled_1_1_4 >= 0
 count_sites_1: + settled_1_0_0 + settled_1_0_1 + settled_1_0_2 + settled_1_0_3
   + settled_1_0_4 + settled_1_1_0 + settled_1_1_1 + settled_1_1_2
   + settled_1_1_3 + settled_1_1_4 - new_sites_1 = 1
 count_cities_1: + city_1_0_0 + city_1_0_1 + city_1_0_2 + city_1_0_3
   + city_1_0_4 + city_1_1_0 + city_1_1_1 + city_1_1_2
   + city_1_1_3 + city_1_1_4 - cities_1 = 0
 cities_are_sites_1: + cities_1 - new_sites_1 <= 1
 sites_need_roads_1: + 3 roads_1 - 4 new_sites_1 >= 0
 stays_reached_1_0_0: - settled_0_0_0 + reached_1_0_0 >= 0
 site_is_reached_1_0_0: - settled_1_0_0 + reached_1_0_0 >= 0
 stays_reached_1_0_1: - settled_0_0_1 + reached_1_0_1 >= 0
 site_is_reached_1_0_1: - settled_1_0_1 + reached_1_0_1 >= 0
 stays_reached_1_0_2: - settled_0_0_2 + reached_1_0_2 >= 0
 site_is_reached_1_0_2: - settled_1_0_2 + reached_1_0_2 >= 0
 stays_reached_1_0_3: - settled_0_0_3 + reached_1_0_3 >= 0
 site_is_reached_1_0_3: - settled_1_0_3 + reached_1_0_3 >= 0
 stays_reached_1_0_4: - settled_0_0_4 + reached_1_0_4 >= 0
 site_is_reached_1_0_4: - settled_1_0_4 + reached_1_0_4 >= 0
 stays_reached_1_1_0: - settled_0_1_0 + reached_1_1_0 >= 0
 site_is_reached_1_1_0: - settled_1_1_0 + reached_1_1_0 >= 0
 stays_reached_1_1_1: - settled_0_1_1 + reached_1_1_1 >= 0
 site_is_reached_1_1_1: - settled_1_1_1 + reached_1_1_1 >= 0
 stays_reached_1_1_2: - settled_0_1_2 + reached_1_1_2 >= 0
 site_is_reached_1_1_2: - settled_1_1_2 + reached_1_1_2 >= 0
 stays_reached_1_1_3: - settled_0_1_3 + reached_1_1_3 >= 0
 site_is_reached_1_1_3: - settled_1_1_3 + reached_1_1_3 >= 0
 stays_reached_1_1_4: - settled_0_1_4 + reached_1_1_4 >= 0
 site_is_reached_1_1_4: - settled_1_1_4 + reached_1_1_4 >= 0
 road_starts_reached_1_0_0_0_1: - tree_0_0_0_1 - reached_1_0_1 + reached_1_0_0 >= -1
 road_starts_reached_1_0_1_0_0: - tree_0_1_0_0 - reached_1_0_0 + reached_1_0_1 >= -1
 road_starts_reached_1_0_0_1_0: - tree_0_0_1_0 - reached_1_1_0 + reached_1_0_0 >= -1
 road_starts_reached_1_1_0_0_0: - tree_1_0_0_0 - reached_1_0_0 + reached_1_1_0 >= -1
 road_starts_reached_1_0_1_0_2: - tree_0_1_0_2 - reached_1_0_2 + reached_1_0_1 >= -1
 road_starts_reached_1_0_2_0_1: - tree_0_2_0_1 - reached_1_0_1 + reached_1_0_2 >= -1
 road_starts_reached_1_0_1_1_1: - tree_0_1_1_1 - reached_1_1_1 + reached_1_0_1 >= -1
 road_starts_reached_1_1_1_0_1: - tree_1_1_0_1 - reached_1_0_1 + reached_1_1_1 >= -1
 road_starts_reached_1_0_2_0_3: - tree_0_2_0_3 - reached_1_0_3 + reached_1_0_2 >= -1
 road_starts_reached_1_0_3_0_2: - tree_0_3_0_2 - reached_1_0_2 + reached_1_0_3 >= -1
 road_starts_reached_1_0_2_1_2: - tree_0_2_1_2 - reached_1_1_2 + reached_1_0_2 >= -1
 road_starts_reached_1_1_2_0_2: - tree_1_2_0_2 - reached_1_0_2 + reached_1_1_2 >= -1
 road_starts_reached_1_0_3_0_4: - tree_0_3_0_4 - reached_1_0_4 + reached_1_0_3 >= -1
 road_starts_reached_1_0_4_0_3: - tree_0_4_0_3 - reached_1_0_3 + reached_1_0_4 >= -1
 road_starts_reached_1_0_3_1_3: - tree_0_3_1_3 - reached_1_1_3 + reached_1_0_3 >= -1
 road_starts_reached_1_1_3_0_3: - tree_1_3_0_3 - reached_1_0_3 + reached_1_1_3 >= -1
 road_starts_reached_1_0_4_1_4: - tree_0_4_1_4 - reached_1_1_4 + reached_1_0_4 >= -1
 road_starts_reached_1_1_4_0_4: - tree_1_4_0_4 - reached_1_0_4 + reached_1_1_4 >= -1
 road_starts_reached_1_1_0_1_1: - tree_1_0_1_1 - reached_1_1_1 + reached_1_1_0 >= -1
 road_starts_reached_1_1_1_1_0: - tree_1_1_1_0 - reached_1_1_0 + reached_1_1_1 >= -1
 road_starts_reached_1_1_1_1_2: - tree_1_1_1_2 - reached_1_1_2 + reached_1_1_1 >= -1
 road_starts_reached_1_1_2_1_1: - tree_1_2_1_1 - reached_1_1_1 + reached_1_1_2 >= -1
 road_starts_reached_1_1_2_1_3: - tree_1_2_1_3 - reached_1_1_3 + reached_1_1_2 >= -1
 road_starts_reached_1_1_3_1_2: - tree_1_3_1_2 - reached_1_1_2 + reached_1_1_3 >= -1
 road_starts_reached_1_1_3_1_4: - tree_1_3_1_4 - reached_1_1_4 + reached_1_1_3 >= -1
 road_starts_reached_1_1_4_1_3: - tree_1_4_1_3 - reached_1_1_3 + reached_1_1_4 >= -1
 count_roads_1: + reached_1_0_0 + reached_1_0_1 + reached_1_0_2 + reached_1_0_3
   + reached_1_0_4 + reached_1_1_0 + reached_1_1_1 + reached_1_1_2
   + reached_1_1_3 + reached_1_1_4 - roads_1 = 1
 yield_1_1: + settled_0_0_0 + 2 settled_0_0_1 + 2 settled_0_0_2 + 2 settled_0_0_3
   + settled_0_0_4 + settled_0_1_0 + 2 settled_0_1_1 + 2 settled_0_1_2
   + 2 settled_0_1_3 + settled_0_1_4 - income_1_1 >= 0
 earn_1_1: + earned_1_1 - income_1_1 <= 0
 yield_1_2: - income_1_2 >= 0
 earn_1_2: + earned_1_2 - income_1_2 <= 0
 yield_1_3: - income_1_3 >= 0
 earn_1_3: + earned_1_3 - income_1_3 <= 0
 yield_1_4: - income_1_4 >= 0
 earn_1_4: + earned_1_4 - income_1_4 <= 0
 has_fewer_too_1_3: - has_points_1_3 + has_points_1_2 >= 0
 has_fewer_too_1_4: - has_points_1_4 + has_points_1_3 >= 0
 has_fewer_too_1_5: - has_points_1_5 + has_points_1_4 >= 0
 has_fewer_too_1_6: - has_points_1_6 + has_points_1_5 >= 0
 count_points_1: + has_points_1_2 + has_points_1_3 + has_points_1_4 + has_points_1_5
   + has_points_1_6 - new_sites_1 - cities_1 = 0
 exchanges_pair_up_1: + sold_1_1 + sold_1_2 + sold_1_3 + sold_1_4
   - bought_1_1 - bought_1_2 - bought_1_3 - bought_1_4 = 0
 bill_1_1: + new_sites_1 - spent_1_1 <= 0
 stock_1_1: + bought_1_1 - 2 sold_1_1 + earned_1_1 - spent_1_1 >= 0
 bill_1_2: - spent_1_2 <= 0
 stock_1_2: + bought_1_2 - 2 sold_1_2 + earned_1_2 - spent_1_2 >= 0
 bill_1_3: - spent_1_3 <= 0
 stock_1_3: + bought_1_3 - 2 sold_1_3 + earned_1_3 - spent_1_3 >= 0
 bill_1_4: - spent_1_4 <= 0
 stock_1_4: + bought_1_4 - 2 sold_1_4 + earned_1_4 - spent_1_4 >= 0
 points_need_sites_1: + new_sites_1 - has_points_1_3 - has_points_1_5 >= 0
 points_need_roads_1: + roads_1 - 2 has_points_1_3 - has_points_1_5 >= 0
 crosses_ring_1_1_0_0: + reached_1_0_1 + reached_1_1_0 + reached_1_1_2 - reached_1_0_0 >= 0
 crosses_ring_1_1_0_2: + reached_1_0_1 + reached_1_1_0 + reached_1_1_2 - reached_1_0_2 >= 0
 crosses_ring_1_1_0_3: + reached_1_0_1 + reached_1_1_0 + reached_1_1_2 - reached_1_0_3 >= 0
 crosses_ring_1_1_0_4: + reached_1_0_1 + reached_1_1_0 + reached_1_1_2 - reached_1_0_4 >= 0
 crosses_ring_1_1_1_3: + reached_1_0_1 + reached_1_1_0 + reached_1_1_2 - reached_1_1_3 >= 0
 crosses_ring_1_1_1_4: + reached_1_0_1 + reached_1_1_0 + reached_1_1_2 - reached_1_1_4 >= 0
 crosses_ring_1_2_0_3: + reached_1_0_0 + reached_1_0_2 + reached_1_1_3 - reached_1_0_3 >= 0
 crosses_ring_1_2_0_4: + reached_1_0_0 + reached_1_0_2 + reached_1_1_3 - reached_1_0_4 >= 0
 crosses_ring_1_2_1_4: + reached_1_0_0 + reached_1_0_2 + reached_1_1_3 - reached_1_1_4 >= 0
 crosses_ring_1_3_0_4: + reached_1_0_3 + reached_1_1_4 - reached_1_0_4 >= 0
 stays_settled_2_0_0: - settled_1_0_0 + settled_2_0_0 >= 0
 city_is_settled_2_0_0: - city_2_0_0 + settled_2_0_0 >= 0
 stays_city_2_0_0: - city_1_0_0 + city_2_0_0 >= 0
 stays_settled_2_0_1: - settled_1_0_1 + settled_2_0_1 >= 0
 city_is_settled_2_0_1: - city_2_0_1 + settled_2_0_1 >= 0
 stays_city_2_0_1: - city_1_0_1 + city_2_0_1 >= 0
 stays_settled_2_0_2: - settled_1_0_2 + settled_2_0_2 >= 0
 city_is_settled_2_0_2: - city_2_0_2 + settled_2_0_2 >= 0
 stays_city_2_0_2: - city_1_0_2 + city_2_0_2 >= 0
 stays_settled_2_0_3: - settled_1_0_3 + settled_2_0_3 >= 0
 city_is_settled_2_0_3: - city_2_0_3 + settled_2_0_3 >= 0
 stays_city_2_0_3: - city_1_0_3 + city_2_0_3 >= 0
 stays_settled_2_0_4: - settled_1_0_4 + settled_2_0_4 >= 0
 city_is_settled_2_0_4: - city_2_0_4 + settled_2_0_4 >= 0
 stays_city_2_0_4: - city_1_0_4 + city_2_0_4 >= 0
 stays_settled_2_1_0: - settled_1_1_0 + settled_2_1_0 >= 0
 city_is_settled_2_1_0: - city_2_1_0 + settled_2_1_0 >= 0
 stays_city_2_1_0: - city_1_1_0 + city_2_1_0 >= 0
 stays_settled_2_1_1: - settled_1_1_1 + settled_2_1_1 >= 0
 city_is_settled_2_1_1: - city_2_1_1 + settled_2_1_1 >= 0
 stays_city_2_1_1: - city_1_1_1 + city_2_1_1 >= 0
 stays_settled_2_1_2: - settled_1_1_2 + settled_2_1_2 >= 0
 city_is_settled_2_1_2: - city_2_1_2 + settled_2_1_2 >= 0
 stays_city_2_1_2: - city_1_1_2 + city_2_1_2 >= 0
 stays_settled_2_1_3: - settled_1_1_3 + settled_2_1_3 >= 0
 city_is_settled_2_1_3: - city_2_1_3 + settled_2_1_3 >= 0
 stays_city_2_1_3: - city_1_1_3 + city_2_1_3 >= 0
 stays_settled_2_1_4: - settled_1_1_4 + settled_2_1_4 >= 0
 city_is_settled_2_1_4: - city_2_1_4 + settled_2_1_4 >= 0
 stays_city_2_1_4: - city_1_1_4 + city_2_1_4 >= 0
 count_sites_2: + settled_2_0_0 + settled_2_0_1 + settled_2_0_2 + settled_2_0_3
   + settled_2_0_4 + settled_2_1_0 + settled_2_1_1 + settled_2_1_2
   + settled_2_1_3 + settled_2_1_4 - new_sites_2 = 1
 count_cities_2: + city_2_0_0 + city_2_0_1 + city_2_0_2 + city_2_0_3
   + city_2_0_4 + city_2_1_0 + city_2_1_1 + city_2_1_2
   + city_2_1_3 + city_2_1_4 - cities_2 = 0
 cities_are_sites_2: + cities_2 - new_sites_2 <= 1
 sites_stay_2: + new_sites_2 - new_sites_1 >= 0
 cities_stay_2: + cities_2 - cities_1 >= 0
 sites_need_roads_2: + 3 roads_2 - 4 new_sites_2 >= 0
 roads_stay_2: + roads_2 - roads_1 >= 0
 stays_reached_2_0_0: - reached_1_0_0 + reached_2_0_0 >= 0
 site_is_reached_2_0_0: - settled_2_0_0 + reached_2_0_0 >= 0
 stays_reached_2_0_1: - reached_1_0_1 + reached_2_0_1 >= 0
 site_is_reached_2_0_1: - settled_2_0_1 + reached_2_0_1 >= 0
 stays_reached_2_0_2: - reached_1_0_2 + reached_2_0_2 >= 0
 site_is_reached_2_0_2: - settled_2_0_2 + reached_2_0_2 >= 0
 stays_reached_2_0_3: - reached_1_0_3 + reached_2_0_3 >= 0
 site_is_reached_2_0_3: - settled_2_0_3 + reached_2_0_3 >= 0
 stays_reached_2_0_4: - reached_1_0_4 + reached_2_0_4 >= 0
 site_is_reached_2_0_4: - settled_2_0_4 + reached_2_0_4 >= 0
 stays_reached_2_1_0: - reached_1_1_0 + reached_2_1_0 >= 0
 site_is_reached_2_1_0: - settled_2_1_0 + reached_2_1_0 >= 0
 stays_reached_2_1_1: - reached_1_1_1 + reached_2_1_1 >= 0
 site_is_reached_2_1_1: - settled_2_1_1 + reached_2_1_1 >= 0
 stays_reached_2_1_2: - reached_1_1_2 + reached_2_1_2 >= 0
 site_is_reached_2_1_2: - settled_2_1_2 + reached_2_1_2 >= 0
 stays_reached_2_1_3: - reached_1_1_3 + reached_2_1_3 >= 0
 site_is_reached_2_1_3: - settled_2_1_3 + reached_2_1_3 >= 0
 stays_reached_2_1_4: - reached_1_1_4 + reached_2_1_4 >= 0
 site_is_reached_2_1_4: - settled_2_1_4 + reached_2_1_4 >= 0
 road_starts_reached_2_0_0_0_1: - tree_0_0_0_1 - reached_2_0_1 + reached_2_0_0 >= -1
 road_starts_reached_2_0_1_0_0: - tree_0_1_0_0 - reached_2_0_0 + reached_2_0_1 >= -1
 road_starts_reached_2_0_0_1_0: - tree_0_0_1_0 - reached_2_1_0 + reached_2_0_0 >= -1
 road_starts_reached_2_1_0_0_0: - tree_1_0_0_0 - reached_2_0_0 + reached_2_1_0 >= -1
 road_starts_reached_2_0_1_0_2: - tree_0_1_0_2 - reached_2_0_2 + reached_2_0_1 >= -1
 road_starts_reached_2_0_2_0_1: - tree_0_2_0_1 - reached_2_0_1 + reached_2_0_2 >= -1
 road_starts_reached_2_0_1_1_1: - tree_0_1_1_1 - reached_2_1_1 + reached_2_0_1 >= -1
 road_starts_reached_2_1_1_0_1: - tree_1_1_0_1 - reached_2_0_1 + reached_2_1_1 >= -1
 road_starts_reached_2_0_2_0_3: - tree_0_2_0_3 - reached_2_0_3 + reached_2_0_2 >= -1
 road_starts_reached_2_0_3_0_2: - tree_0_3_0_2 - reached_2_0_2 + reached_2_0_3 >= -1
 road_starts_reached_2_0_2_1_2: - tree_0_2_1_2 - reached_2_1_2 + reached_2_0_2 >= -1
 road_starts_reached_2_1_2_0_2: - tree_1_2_0_2 - reached_2_0_2 + reached_2_1_2 >= -1
 road_starts_reached_2_0_3_0_4: - tree_0_3_0_4 - reached_2_0_4 + reached_2_0_3 >= -1
 road_starts_reached_2_0_4_0_3: - tree_0_4_0_3 - reached_2_0_3 + reached_2_0_4 >= -1
 road_starts_reached_2_0_3_1_3: - tree_0_3_1_3 - reached_2_1_3 + reached_2_0_3 >= -1
 road_starts_reached_2_1_3_0_3: - tree_1_3_0_3 - reached_2_0_3 + reached_2_1_3 >= -1
 road_starts_reached_2_0_4_1_4: - tree_0_4_1_4 - reached_2_1_4 + reached_2_0_4 >= -1
 road_starts_reached_2_1_4_0_4: - tree_1_4_0_4 - reached_2_0_4 + reached_2_1_4 >= -1
 road_starts_reached_2_1_0_1_1: - tree_1_0_1_1 - reached_2_1_1 + reached_2_1_0 >= -1
 road_starts_reached_2_1_1_1_0: - tree_1_1_1_0 - reached_2_1_0 + reached_2_1_1 >= -1
 road_starts_reached_2_1_1_1_2: - tree_1_1_1_2 - reached_2_1_2 + reached_2_1_1 >= -1
 road_starts_reached_2_1_2_1_1: - tree_1_2_1_1 - reached_2_1_1 + reached_2_1_2 >= -1
 road_starts_reached_2_1_2_1_3: - tree_1_2_1_3 - reached_2_1_3 + reached_2_1_2 >= -1
 road_starts_reached_2_1_3_1_2: - tree_1_3_1_2 - reached_2_1_2 + reached_2_1_3 >= -1
 road_starts_reached_2_1_3_1_4: - tree_1_3_1_4 - reached_2_1_4 + reached_2_1_3 >= -1
 road_starts_reached_2_1_4_1_3: - tree_1_4_1_3 - reached_2_1_3 + reached_2_1_4 >= -1
 count_roads_2: + reached_2_0_0 + reached_2_0_1 + reached_2_0_2 + reached_2_0_3
   + reached_2_0_4 + reached_2_1_0 + reached_2_1_1 + reached_2_1_2
   + reached_2_1_3 + reached_2_1_4 - roads_2 = 1
 yield_2_1: + settled_1_0_0 + 2 settled_1_0_1 + 2 settled_1_0_2 + 2 settled_1_0_3
   + settled_1_0_4 + settled_1_1_0 + 2 settled_1_1_1 + 2 settled_1_1_2
   + 2 settled_1_1_3 + settled_1_1_4 + city_1_0_0 + 2 city_1_0_1
   + 2 city_1_0_2 + 2 city_1_0_3 + city_1_0_4 + city_1_1_0
   + 2 city_1_1_1 + 2 city_1_1_2 + 2 city_1_1_3 + city_1_1_4
   - income_2_1 >= 0
 earn_2_1: + earned_2_1 - income_2_1 - earned_1_1 <= 0
 points_stay_2_2: - has_points_1_2 + has_points_2_2 >= 0
 has_fewer_too_2_3: - has_points_2_3 + has_points_2_2 >= 0
 points_stay_2_3: - has_points_1_3 + has_points_2_3 >= 0
 has_fewer_too_2_4: - has_points_2_4 + has_points_2_3 >= 0
 points_stay_2_4: - has_points_1_4 + has_points_2_4 >= 0
 has_fewer_too_2_5: - has_points_2_5 + has_points_2_4 >= 0
 points_stay_2_5: - has_points_1_5 + has_points_2_5 >= 0
 has_fewer_too_2_6: - has_points_2_6 + has_points_2_5 >= 0
 points_stay_2_6: - has_points_1_6 + has_points_2_6 >= 0
 has_fewer_too_2_7: - has_points_2_7 + has_points_2_6 >= 0
 has_fewer_too_2_8: - has_points_2_8 + has_points_2_7 >= 0
 has_fewer_too_2_9: - has_points_2_9 + has_points_2_8 >= 0
 has_fewer_too_2_10: - has_points_2_10 + has_points_2_9 >= 0
 keeps_pace_2: + has_points_2_10 >= 1
 count_points_2: + has_points_2_2 + has_points_2_3 + has_points_2_4 + has_points_2_5
   + has_points_2_6 + has_points_2_7 + has_points_2_8 + has_points_2_9
   + has_points_2_10 - new_sites_2 - cities_2 = 0
 sales_stay_2_1: + sold_2_1 - sold_1_1 >= 0
 sales_stay_2_2: + sold_2_2 - sold_1_2 >= 0
 sales_stay_2_3: + sold_2_3 - sold_1_3 >= 0
 sales_stay_2_4: + sold_2_4 - sold_1_4 >= 0
 purchases_stay_2_1: + bought_2_1 - bought_1_1 >= 0
 purchases_stay_2_2: + bought_2_2 - bought_1_2 >= 0
 purchases_stay_2_3: + bought_2_3 - bought_1_3 >= 0
 purchases_stay_2_4: + bought_2_4 - bought_1_4 >= 0
 exchanges_pair_up_2: + sold_2_1 + sold_2_2 + sold_2_3 + sold_2_4
   - bought_2_1 - bought_2_2 - bought_2_3 - bought_2_4 = 0
 bill_2_1: + new_sites_2 - spent_2_1 <= 0
 stock_2_1: + bought_2_1 - 2 sold_2_1 + earned_2_1 - spent_2_1 >= 0
 bill_2_2: - spent_2_2 <= 0
 stock_2_2: + bought_2_2 - 2 sold_2_2 + earned_1_2 - spent_2_2 >= 0
 bill_2_3: - spent_2_3 <= 0
 stock_2_3: + bought_2_3 - 2 sold_2_3 + earned_1_3 - spent_2_3 >= 0
 bill_2_4: - spent_2_4 <= 0
 stock_2_4: + bought_2_4 - 2 sold_2_4 + earned_1_4 - spent_2_4 >= 0
 points_need_sites_2: + new_sites_2 - has_points_2_3 - has_points_2_5 - has_points_2_7
   - has_points_2_9 >= 0
 points_need_roads_2: + roads_2 - 2 has_points_2_3 - has_points_2_5 - has_points_2_7
   - 2 has_points_2_9 >= 0
 crosses_ring_2_1_0_0: + reached_2_0_1 + reached_2_1_0 + reached_2_1_2 - reached_2_0_0 >= 0
 crosses_ring_2_1_0_2: + reached_2_0_1 + reached_2_1_0 + reached_2_1_2 - reached_2_0_2 >= 0
 crosses_ring_2_1_0_3: + reached_2_0_1 + reached_2_1_0 + reached_2_1_2 - reached_2_0_3 >= 0
 crosses_ring_2_1_0_4: + reached_2_0_1 + reached_2_1_0 + reached_2_1_2 - reached_2_0_4 >= 0
 crosses_ring_2_1_1_3: + reached_2_0_1 + reached_2_1_0 + reached_2_1_2 - reached_2_1_3 >= 0
 crosses_ring_2_1_1_4: + reached_2_0_1 + reached_2_1_0 + reached_2_1_2 - reached_2_1_4 >= 0
 crosses_ring_2_2_0_3: + reached_2_0_0 + reached_2_0_2 + reached_2_1_3 - reached_2_0_3 >= 0
 crosses_ring_2_2_0_4: + reached_2_0_0 + reached_2_0_2 + reached_2_1_3 - reached_2_0_4 >= 0
 crosses_ring_2_2_1_4: + reached_2_0_0 + reached_2_0_2 + reached_2_1_3 - reached_2_1_4 >= 0
 crosses_ring_2_3_0_4: + reached_2_0_3 + reached_2_1_4 - reached_2_0_4 >= 0
 apart_0_0_0_1: + settled_2_0_0 + settled_2_0_1 <= 1
 apart_0_0_1_0: + settled_2_0_0 + settled_2_1_0 <= 1
 apart_0_1_0_2: + settled_2_0_1 + settled_2_0_2 <= 1
 apart_0_1_1_1: + settled_2_0_1 + settled_2_1_1 <= 1
 apart_0_2_0_3: + settled_2_0_2 + settled_2_0_3 <= 1
 apart_0_2_1_2: + settled_2_0_2 + settled_2_1_2 <= 1
 apart_0_3_0_4: + settled_2_0_3 + settled_2_0_4 <= 1
 apart_0_3_1_3: + settled_2_0_3 + settled_2_1_3 <= 1
 apart_0_4_1_4: + settled_2_0_4 + settled_2_1_4 <= 1
 apart_1_0_1_1: + settled_2_1_0 + settled_2_1_1 <= 1
 apart_1_1_1_2: + settled_2_1_1 + settled_2_1_2 <= 1
 apart_1_2_1_3: + settled_2_1_2 + settled_2_1_3 <= 1
 apart_1_3_1_4: + settled_2_1_3 + settled_2_1_4 <= 1
 ten_points: + has_points_2_10 >= 1
 count_steps: + steps = 2
Bounds
 0 <= steps <= 2
 0 <= depth_0_0 <= 9
 0 <= depth_0_1 <= 9
 0 <= depth_0_2 <= 9
 0 <= depth_0_3 <= 9
 0 <= depth_0_4 <= 9
 0 <= depth_1_0 <= 9
 0 <= depth_1_1 <= 9
 0 <= depth_1_2 <= 9
 0 <= depth_1_3 <= 9
 0 <= depth_1_4 <= 9
 0 <= new_sites_1 <= 4
 0 <= cities_1 <= 3
 0 <= roads_1 <= 9
 0 <= income_1_1 <= 2
 0 <= earned_1_1 <= 2
 0 <= income_1_2 <= 0
 0 <= earned_1_2 <= 0
 0 <= income_1_3 <= 0
 0 <= earned_1_3 <= 0
 0 <= income_1_4 <= 0
 0 <= earned_1_4 <= 0
 0 <= sold_1_2 <= 0
 0 <= sold_1_3 <= 0
 0 <= sold_1_4 <= 0
 0 <= bought_1_1 <= 0
 0 <= bought_1_2 <= 0
 0 <= bought_1_3 <= 0
 0 <= bought_1_4 <= 0
 0 <= spent_1_1 <= 2
 0 <= spent_1_2 <= 0
 0 <= spent_1_3 <= 0
 0 <= spent_1_4 <= 0
 0 <= new_sites_2 <= 4
 0 <= cities_2 <= 5
 0 <= roads_2 <= 9
 0 <= income_2_1 <= 12
 0 <= earned_2_1 <= 14
 0 <= sold_2_1 <= 7
 0 <= sold_2_2 <= 0
 0 <= sold_2_3 <= 0
 0 <= sold_2_4 <= 0
 0 <= bought_2_1 <= 0
 0 <= bought_2_2 <= 0
 0 <= bought_2_3 <= 0
 0 <= bought_2_4 <= 0
 0 <= spent_2_1 <= 4
 0 <= spent_2_2 <= 0
 0 <= spent_2_3 <= 0
 0 <= spent_2_4 <= 0
General
 steps
 depth_0_0
 depth_0_1
 depth_0_2
 depth_0_3
 depth_0_4
 depth_1_0
 depth_1_1
 depth_1_2
 depth_1_3
 depth_1_4
 new_sites_1
 cities_1
 roads_1
 income_1_1
 earned_1_1
 income_1_2
 earned_1_2
 income_1_3
 earned_1_3
 income_1_4
 earned_1_4
 sold_1_2
 sold_1_3
 sold_1_4
 bought_1_1
 bought_1_2
 bought_1_3
 bought_1_4
 spent_1_1
 spent_1_2
 spent_1_3
 spent_1_4
 new_sites_2
 cities_2
 roads_2
 income_2_1
 earned_2_1
 sold_2_1
 sold_2_2
 sold_2_3
 sold_2_4
 bought_2_1
 bought_2_2
 bought_2_3
 bought_2_4
 spent_2_1
 spent_2_2
 spent_2_3
 spent_2_4
Binary
 settled_0_0_0
 settled_0_0_1
 settled_0_0_2
 settled_0_0_3
 settled_0_0_4
 settled_0_1_0
 settled_0_1_1
 settled_0_1_2
 settled_0_1_3
 settled_0_1_4
 tree_0_0_0_1
 tree_0_1_0_0
 tree_0_0_1_0
 tree_1_0_0_0
 tree_0_1_0_2
 tree_0_2_0_1
 tree_0_1_1_1
 tree_1_1_0_1
 tree_0_2_0_3
 tree_0_3_0_2
 tree_0_2_1_2
 tree_1_2_0_2
 tree_0_3_0_4
 tree_0_4_0_3
 tree_0_3_1_3
 tree_1_3_0_3
 tree_0_4_1_4
 tree_1_4_0_4
 tree_1_0_1_1
 tree_1_1_1_0
 tree_1_1_1_2
 tree_1_2_1_1
 tree_1_2_1_3
 tree_1_3_1_2
 tree_1_3_1_4
 tree_1_4_1_3
 settled_1_0_0
 settled_1_0_1
 settled_1_0_2
 settled_1_0_3
 settled_1_0_4
 settled_1_1_0
 settled_1_1_1
 settled_1_1_2
 settled_1_1_3
 settled_1_1_4
 city_1_0_0
 city_1_0_1
 city_1_0_2
 city_1_0_3
 city_1_0_4
 city_1_1_0
 city_1_1_1
 city_1_1_2
 city_1_1_3
 city_1_1_4
 reached_1_0_0
 reached_1_0_1
 reached_1_0_2
 reached_1_0_3
 reached_1_0_4
 reached_1_1_0
 reached_1_1_1
 reached_1_1_2
 reached_1_1_3
 reached_1_1_4
 has_points_1_2
 has_points_1_3
 has_points_1_4
 has_points_1_5
 has_points_1_6
 sold_1_1
 settled_2_0_0
 settled_2_0_1
 settled_2_0_2
 settled_2_0_3
 settled_2_0_4
 settled_2_1_0
 settled_2_1_1
 settled_2_1_2
 settled_2_1_3
 settled_2_1_4
 city_2_0_0
 city_2_0_1
 city_2_0_2
 city_2_0_3
 city_2_0_4
 city_2_1_0
 city_2_1_1
 city_2_1_2
 city_2_1_3
 city_2_1_4
 reached_2_0_0
 reached_2_0_1
 reached_2_0_2
 reached_2_0_3
 reached_2_0_4
 reached_2_1_0
 reached_2_1_1
 reached_2_1_2
 reached_2_1_3
 reached_2_1_4
 has_points_2_2
 has_points_2_3
 has_points_2_4
 has_points_2_5
 has_points_2_6
 has_points_2_7
 has_points_2_8
 has_points_2_9
 has_points_2_10
End
