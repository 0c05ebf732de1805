\ gapless 0.2.0: catan model `order-2-1-1-1-1-0-0-0-0-0-2-0-2-1-3-1-3-0-4-0-4`
\ , exact
\ input catan.in, case 1
\ instance hash dc993dee0e825e5fd1240c85c2e31f89
\ steps at most 2
\ It assumes that limit, and that
\ - the plan stops at ten points, and its roads form a tree
\ - it buys only what it spends at once
\ - it lays each road with a settlement
\ Rows that you add may need more: give them with --constraints.
Minimize
 objective: nothing
Subject To
 path_is_on_roads_1_0_0_0_1: + path_1_0_0_0_1 + path_1_0_1_0_0 - road_1_0_0_0_1 <= 0
 path_is_on_roads_1_0_0_1_0: + path_1_0_0_1_0 + path_1_1_0_0_0 - road_1_0_0_1_0 <= 0
 path_is_on_roads_1_0_1_0_2: + path_1_0_1_0_2 + path_1_0_2_0_1 - road_1_0_1_0_2 <= 0
 path_is_on_roads_1_0_1_1_1: + path_1_0_1_1_1 + path_1_1_1_0_1 - road_1_0_1_1_1 <= 0
 path_is_on_roads_1_0_2_0_3: + path_1_0_2_0_3 + path_1_0_3_0_2 - road_1_0_2_0_3 <= 0
 path_is_on_roads_1_0_2_1_2: + path_1_0_2_1_2 + path_1_1_2_0_2 - road_1_0_2_1_2 <= 0
 path_is_on_roads_1_0_3_0_4: + path_1_0_3_0_4 + path_1_0_4_0_3 - road_1_0_3_0_4 <= 0
 path_is_on_roads_1_0_3_1_3: + path_1_0_3_1_3 + path_1_1_3_0_3 - road_1_0_3_1_3 <= 0
 path_is_on_roads_1_0_4_1_4: + path_1_0_4_1_4 + path_1_1_4_0_4 - road_1_0_4_1_4 <= 0
 path_is_on_roads_1_1_0_1_1: + path_1_1_0_1_1 + path_1_1_1_1_0 - road_1_1_0_1_1 <= 0
 path_is_on_roads_1_1_1_1_2: + path_1_1_1_1_2 + path_1_1_2_1_1 - road_1_1_1_1_2 <= 0
 path_is_on_roads_1_1_2_1_3: + path_1_1_2_1_3 + path_1_1_3_1_2 - road_1_1_2_1_3 <= 0
 path_is_on_roads_1_1_3_1_4: + path_1_1_3_1_4 + path_1_1_4_1_3 - road_1_1_3_1_4 <= 0
 path_goes_on_1_0_0: + path_1_0_0_0_1 - path_1_0_1_0_0 + path_1_0_0_1_0 - path_1_1_0_0_0 = -1
 path_goes_on_1_0_1: - path_1_0_0_0_1 + path_1_0_1_0_0 + path_1_0_1_0_2 - path_1_0_2_0_1
   + path_1_0_1_1_1 - path_1_1_1_0_1 = 0
 path_goes_on_1_0_2: - path_1_0_1_0_2 + path_1_0_2_0_1 + path_1_0_2_0_3 - path_1_0_3_0_2
   + path_1_0_2_1_2 - path_1_1_2_0_2 = 0
 path_goes_on_1_0_3: - path_1_0_2_0_3 + path_1_0_3_0_2 + path_1_0_3_0_4 - path_1_0_4_0_3
   + path_1_0_3_1_3 - path_1_1_3_0_3 = 0
 path_goes_on_1_0_4: - path_1_0_3_0_4 + path_1_0_4_0_3 + path_1_0_4_1_4 - path_1_1_4_0_4 = 0
 path_goes_on_1_1_0: - path_1_0_0_1_0 + path_1_1_0_0_0 + path_1_1_0_1_1 - path_1_1_1_1_0 = 0
 path_goes_on_1_1_1: - path_1_0_1_1_1 + path_1_1_1_0_1 - path_1_1_0_1_1 + path_1_1_1_1_0
   + path_1_1_1_1_2 - path_1_1_2_1_1 = 1
 path_goes_on_1_1_2: - path_1_0_2_1_2 + path_1_1_2_0_2 - path_1_1_1_1_2 + path_1_1_2_1_1
   + path_1_1_2_1_3 - path_1_1_3_1_2 = 0
 path_goes_on_1_1_3: - path_1_0_3_1_3 + path_1_1_3_0_3 - path_1_1_2_1_3 + path_1_1_3_1_2
   + path_1_1_3_1_4 - path_1_1_4_1_3 = 0
 path_goes_on_1_1_4: - path_1_0_4_1_4 + path_1_1_4_0_4 - path_1_1_3_1_4 + path_1_1_4_1_3 = 0
 path_is_on_roads_2_0_0_0_1: + path_2_0_0_0_1 + path_2_0_1_0_0 - road_2_0_0_0_1 <= 0
 stays_road_2_0_0_0_1: - road_1_0_0_0_1 + road_2_0_0_0_1 >= 0
 path_is_on_roads_2_0_0_1_0: + path_2_0_0_1_0 + path_2_1_0_0_0 - road_2_0_0_1_0 <= 0
 stays_road_2_0_0_1_0: - road_1_0_0_1_0 + road_2_0_0_1_0 >= 0
 path_is_on_roads_2_0_1_0_2: + path_2_0_1_0_2 + path_2_0_2_0_1 - road_2_0_1_0_2 <= 0
 stays_road_2_0_1_0_2: - road_1_0_1_0_2 + road_2_0_1_0_2 >= 0
 path_is_on_roads_2_0_1_1_1: + path_2_0_1_1_1 + path_2_1_1_0_1 - road_2_0_1_1_1 <= 0
 stays_road_2_0_1_1_1: - road_1_0_1_1_1 + road_2_0_1_1_1 >= 0
 path_is_on_roads_2_0_2_0_3: + path_2_0_2_0_3 + path_2_0_3_0_2 - road_2_0_2_0_3 <= 0
 stays_road_2_0_2_0_3: - road_1_0_2_0_3 + road_2_0_2_0_3 >= 0
 path_is_on_roads_2_0_2_1_2: + path_2_0_2_1_2 + path_2_1_2_0_2 - road_2_0_2_1_2 <= 0
 stays_road_2_0_2_1_2: - road_1_0_2_1_2 + road_2_0_2_1_2 >= 0
 path_is_on_roads_2_0_3_0_4: + path_2_0_3_0_4 + path_2_0_4_0_3 - road_2_0_3_0_4 <= 0
 stays_road_2_0_3_0_4: - road_1_0_3_0_4 + road_2_0_3_0_4 >= 0
 path_is_on_roads_2_0_3_1_3: + path_2_0_3_1_3 + path_2_1_3_0_3 - road_2_0_3_1_3 <= 0
 stays_road_2_0_3_1_3: - road_1_0_3_1_3 + road_2_0_3_1_3 >= 0
 path_is_on_roads_2_0_4_1_4: + path_2_0_4_1_4 + path_2_1_4_0_4 - road_2_0_4_1_4 <= 0
 stays_road_2_0_4_1_4: - road_1_0_4_1_4 + road_2_0_4_1_4 >= 0
 path_is_on_roads_2_1_0_1_1: + path_2_1_0_1_1 + path_2_1_1_1_0 - road_2_1_0_1_1 <= 0
 stays_road_2_1_0_1_1: - road_1_1_0_1_1 + road_2_1_0_1_1 >= 0
 path_is_on_roads_2_1_1_1_2: + path_2_1_1_1_2 + path_2_1_2_1_1 - road_2_1_1_1_2 <= 0
 stays_road_2_1_1_1_2: - road_1_1_1_1_2 + road_2_1_1_1_2 >= 0
 path_is_on_roads_2_1_2_1_3: + path_2_1_2_1_3 + path_2_1_3_1_2 - road_2_1_2_1_3 <= 0
 stays_road_2_1_2_1_3: - road_1_1_2_1_3 + road_2_1_2_1_3 >= 0
 path_is_on_roads_2_1_3_1_4: + path_2_1_3_1_4 + path_2_1_4_1_3 - road_2_1_3_1_4 <= 0
 stays_road_2_1_3_1_4: - road_1_1_3_1_4 + road_2_1_3_1_4 >= 0
 path_goes_on_2_0_0: + path_2_0_0_0_1 - path_2_0_1_0_0 + path_2_0_0_1_0 - path_2_1_0_0_0 = 0
 path_goes_on_2_0_1: - path_2_0_0_0_1 + path_2_0_1_0_0 + path_2_0_1_0_2 - path_2_0_2_0_1
   + path_2_0_1_1_1 - path_2_1_1_0_1 = 0
 path_goes_on_2_0_2: - path_2_0_1_0_2 + path_2_0_2_0_1 + path_2_0_2_0_3 - path_2_0_3_0_2
   + path_2_0_2_1_2 - path_2_1_2_0_2 = -1
 path_goes_on_2_0_3: - path_2_0_2_0_3 + path_2_0_3_0_2 + path_2_0_3_0_4 - path_2_0_4_0_3
   + path_2_0_3_1_3 - path_2_1_3_0_3 = 0
 path_goes_on_2_0_4: - path_2_0_3_0_4 + path_2_0_4_0_3 + path_2_0_4_1_4 - path_2_1_4_0_4 = 0
 path_goes_on_2_1_0: - path_2_0_0_1_0 + path_2_1_0_0_0 + path_2_1_0_1_1 - path_2_1_1_1_0 = 0
 path_goes_on_2_1_1: - path_2_0_1_1_1 + path_2_1_1_0_1 - path_2_1_0_1_1 + path_2_1_1_1_0
   + path_2_1_1_1_2 - path_2_1_2_1_1 = 1
 path_goes_on_2_1_2: - path_2_0_2_1_2 + path_2_1_2_0_2 - path_2_1_1_1_2 + path_2_1_2_1_1
   + path_2_1_2_1_3 - path_2_1_3_1_2 = 0
 path_goes_on_2_1_3: - path_2_0_3_1_3 + path_2_1_3_0_3 - path_2_1_2_1_3 + path_2_1_3_1_2
   + path_2_1_3_1_4 - path_2_1_4_1_3 = 0
 path_goes_on_2_1_4: - path_2_0_4_1_4 + path_2_1_4_0_4 - path_2_1_3_1_4 + path_2_1_4_1_3 = 0
 path_is_on_roads_3_0_0_0_1: + path_3_0_0_0_1 + path_3_0_1_0_0 - road_3_0_0_0_1 <= 0
 stays_road_3_0_0_0_1: - road_2_0_0_0_1 + road_3_0_0_0_1 >= 0
 path_is_on_roads_3_0_0_1_0: + path_3_0_0_1_0 + path_3_1_0_0_0 - road_3_0_0_1_0 <= 0
 stays_road_3_0_0_1_0: - road_2_0_0_1_0 + road_3_0_0_1_0 >= 0
 path_is_on_roads_3_0_1_0_2: + path_3_0_1_0_2 + path_3_0_2_0_1 - road_3_0_1_0_2 <= 0
 stays_road_3_0_1_0_2: - road_2_0_1_0_2 + road_3_0_1_0_2 >= 0
 path_is_on_roads_3_0_1_1_1: + path_3_0_1_1_1 + path_3_1_1_0_1 - road_3_0_1_1_1 <= 0
 stays_road_3_0_1_1_1: - road_2_0_1_1_1 + road_3_0_1_1_1 >= 0
 path_is_on_roads_3_0_2_0_3: + path_3_0_2_0_3 + path_3_0_3_0_2 - road_3_0_2_0_3 <= 0
 stays_road_3_0_2_0_3: - road_2_0_2_0_3 + road_3_0_2_0_3 >= 0
 path_is_on_roads_3_0_2_1_2: + path_3_0_2_1_2 + path_3_1_2_0_2 - road_3_0_2_1_2 <= 0
 stays_road_3_0_2_1_2: - road_2_0_2_1_2 + road_3_0_2_1_2 >= 0
 path_is_on_roads_3_0_3_0_4: + path_3_0_3_0_4 + path_3_0_4_0_3 - road_3_0_3_0_4 <= 0
 stays_road_3_0_3_0_4: - road_2_0_3_0_4 + road_3_0_3_0_4 >= 0
 path_is_on_roads_3_0_3_1_3: + path_3_0_3_1_3 + path_3_1_3_0_3 - road_3_0_3_1_3 <= 0
 stays_road_3_0_3_1_3: - road_2_0_3_1_3 + road_3_0_3_1_3 >= 0
 path_is_on_roads_3_0_4_1_4: + path_3_0_4_1_4 + path_3_1_4_0_4 - road_3_0_4_1_4 <= 0
 stays_road_3_0_4_1_4: - road_2_0_4_1_4 + road_3_0_4_1_4 >= 0
 path_is_on_roads_3_1_0_1_1: + path_3_1_0_1_1 + path_3_1_1_1_0 - road_3_1_0_1_1 <= 0
 stays_road_3_1_0_1_1: - road_2_1_0_1_1 + road_3_1_0_1_1 >= 0
 path_is_on_roads_3_1_1_1_2: + path_3_1_1_1_2 + path_3_1_2_1_1 - road_3_1_1_1_2 <= 0
 stays_road_3_1_1_1_2: - road_2_1_1_1_2 + road_3_1_1_1_2 >= 0
 path_is_on_roads_3_1_2_1_3: + path_3_1_2_1_3 + path_3_1_3_1_2 - road_3_1_2_1_3 <= 0
 stays_road_3_1_2_1_3: - road_2_1_2_1_3 + road_3_1_2_1_3 >= 0
 path_is_on_roads_3_1_3_1_4: + path_3_1_3_1_4 + path_3_1_4_1_3 - road_3_1_3_1_4 <= 0
 stays_road_3_1_3_1_4: - road_2_1_3_1_4 + road_3_1_3_1_4 >= 0
 path_goes_on_3_0_0: + path_3_0_0_0_1 - path_3_0_1_0_0 + path_3_0_0_1_0 - path_3_1_0_0_0 = 0
 path_goes_on_3_0_1: - path_3_0_0_0_1 + path_3_0_1_0_0 + path_3_0_1_0_2 - path_3_0_2_0_1
   + path_3_0_1_1_1 - path_3_1_1_0_1 = 0
 path_goes_on_3_0_2: - path_3_0_1_0_2 + path_3_0_2_0_1 + path_3_0_2_0_3 - path_3_0_3_0_2
   + path_3_0_2_1_2 - path_3_1_2_0_2 = 0
 path_goes_on_3_0_3: - path_3_0_2_0_3 + path_3_0_3_0_2 + path_3_0_3_0_4 - path_3_0_4_0_3
   + path_3_0_3_1_3 - path_3_1_3_0_3 = 0
 path_goes_on_3_0_4: - path_3_0_3_0_4 + path_3_0_4_0_3 + path_3_0_4_1_4 - path_3_1_4_0_4 = 0
 path_goes_on_3_1_0: - path_3_0_0_1_0 + path_3_1_0_0_0 + path_3_1_0_1_1 - path_3_1_1_1_0 = 0
 path_goes_on_3_1_1: - path_3_0_1_1_1 + path_3_1_1_0_1 - path_3_1_0_1_1 + path_3_1_1_1_0
   + path_3_1_1_1_2 - path_3_1_2_1_1 = 1
 path_goes_on_3_1_2: - path_3_0_2_1_2 + path_3_1_2_0_2 - path_3_1_1_1_2 + path_3_1_2_1_1
   + path_3_1_2_1_3 - path_3_1_3_1_2 = 0
 path_goes_on_3_1_3: - path_3_0_3_1_3 + path_3_1_3_0_3 - path_3_1_2_1_3 + path_3_1_3_1_2
   + path_3_1_3_1_4 - path_3_1_4_1_3 = -1
 path_goes_on_3_1_4: - path_3_0_4_1_4 + path_3_1_4_0_4 - path_3_1_3_1_4 + path_3_1_4_1_3 = 0
 path_is_on_roads_4_0_0_0_1: + path_4_0_0_0_1 + path_4_0_1_0_0 - road_4_0_0_0_1 <= 0
 stays_road_4_0_0_0_1: - road_3_0_0_0_1 + road_4_0_0_0_1 >= 0
 path_is_on_roads_4_0_0_1_0: + path_4_0_0_1_0 + path_4_1_0_0_0 - road_4_0_0_1_0 <= 0
 stays_road_4_0_0_1_0: - road_3_0_0_1_0 + road_4_0_0_1_0 >= 0
 path_is_on_roads_4_0_1_0_2: + path_4_0_1_0_2 + path_4_0_2_0_1 - road_4_0_1_0_2 <= 0
 stays_road_4_0_1_0_2: - road_3_0_1_0_2 + road_4_0_1_0_2 >= 0
 path_is_on_roads_4_0_1_1_1: + path_4_0_1_1_1 + path_4_1_1_0_1 - road_4_0_1_1_1 <= 0
 stays_road_4_0_1_1_1: - road_3_0_1_1_1 + road_4_0_1_1_1 >= 0
 path_is_on_roads_4_0_2_0_3: + path_4_0_2_0_3 + path_4_0_3_0_2 - road_4_0_2_0_3 <= 0
 stays_road_4_0_2_0_3: - road_3_0_2_0_3 + road_4_0_2_0_3 >= 0
 path_is_on_roads_4_0_2_1_2: + path_4_0_2_1_2 + path_4_1_2_0_2 - road_4_0_2_1_2 <= 0
 stays_road_4_0_2_1_2: - road_3_0_2_1_2 + road_4_0_2_1_2 >= 0
 path_is_on_roads_4_0_3_0_4: + path_4_0_3_0_4 + path_4_0_4_0_3 - road_4_0_3_0_4 <= 0
 stays_road_4_0_3_0_4: - road_3_0_3_0_4 + road_4_0_3_0_4 >= 0
 path_is_on_roads_4_0_3_1_3: + path_4_0_3_1_3 + path_4_1_3_0_3 - road_4_0_3_1_3 <= 0
 stays_road_4_0_3_1_3: - road_3_0_3_1_3 + road_4_0_3_1_3 >= 0
 path_is_on_roads_4_0_4_1_4: + path_4_0_4_1_4 + path_4_1_4_0_4 - road_4_0_4_1_4 <= 0
 stays_road_4_0_4_1_4: - road_3_0_4_1_4 + road_4_0_4_1_4 >= 0
 path_is_on_roads_4_1_0_1_1: + path_4_1_0_1_1 + path_4_1_1_1_0 - road_4_1_0_1_1 <= 0
 stays_road_4_1_0_1_1: - road_3_1_0_1_1 + road_4_1_0_1_1 >= 0
 path_is_on_roads_4_1_1_1_2: + path_4_1_1_1_2 + path_4_1_2_1_1 - road_4_1_1_1_2 <= 0
 stays_road_4_1_1_1_2: - road_3_1_1_1_2 + road_4_1_1_1_2 >= 0
 path_is_on_roads_4_1_2_1_3: + path_4_1_2_1_3 + path_4_1_3_1_2 - road_4_1_2_1_3 <= 0
 stays_road_4_1_2_1_3: - road_3_1_2_1_3 + road_4_1_2_1_3 >= 0
 path_is_on_roads_4_1_3_1_4: + path_4_1_3_1_4 + path_4_1_4_1_3 - road_4_1_3_1_4 <= 0
 stays_road_4_1_3_1_4: - road_3_1_3_1_4 + road_4_1_3_1_4 >= 0
 path_goes_on_4_0_0: + path_4_0_0_0_1 - path_4_0_1_0_0 + path_4_0_0_1_0 - path_4_1_0_0_0 = 0
 path_goes_on_4_0_1: - path_4_0_0_0_1 + path_4_0_1_0_0 + path_4_0_1_0_2 - path_4_0_2_0_1
   + path_4_0_1_1_1 - path_4_1_1_0_1 = 0
 path_goes_on_4_0_2: - path_4_0_1_0_2 + path_4_0_2_0_1 + path_4_0_2_0_3 - path_4_0_3_0_2
   + path_4_0_2_1_2 - path_4_1_2_0_2 = 0
 path_goes_on_4_0_3: - path_4_0_2_0_3 + path_4_0_3_0_2 + path_4_0_3_0_4 - path_4_0_4_0_3
   + path_4_0_3_1_3 - path_4_1_3_0_3 = 0
 path_goes_on_4_0_4: - path_4_0_3_0_4 + path_4_0_4_0_3 + path_4_0_4_1_4 - path_4_1_4_0_4 = -1
 path_goes_on_4_1_0: - path_4_0_0_1_0 + path_4_1_0_0_0 + path_4_1_0_1_1 - path_4_1_1_1_0 = 0
 path_goes_on_4_1_1: - path_4_0_1_1_1 + path_4_1_1_0_1 - path_4_1_0_1_1 + path_4_1_1_1_0
   + path_4_1_1_1_2 - path_4_1_2_1_1 = 1
 path_goes_on_4_1_2: - path_4_0_2_1_2 + path_4_1_2_0_2 - path_4_1_1_1_2 + path_4_1_2_1_1
   + path_4_1_2_1_3 - path_4_1_3_1_2 = 0
 path_goes_on_4_1_3: - path_4_0_3_1_3 + path_4_1_3_0_3 - path_4_1_2_1_3 + path_4_1_3_1_2
   + path_4_1_3_1_4 - path_4_1_4_1_3 = 0
 path_goes_on_4_1_4: - path_4_0_4_1_4 + path_4_1_4_0_4 - path_4_1_3_1_4 + path_4_1_4_1_3 = 0
 keeps_the_order_2_2: - waits_1_2 + waits_2_2 >= 0
 keeps_the_order_3_2: - waits_2_2 + waits_3_2 >= 0
 keeps_the_order_4_2: - waits_3_2 + waits_4_2 >= 0
 keeps_the_order_5_2: - waits_4_2 + waits_5_2 >= 0
 keeps_the_order_6_2: - waits_5_2 + waits_6_2 >= 0
 keeps_the_order_7_2: - waits_6_2 + waits_7_2 >= 0
 keeps_the_order_8_2: - waits_7_2 + waits_8_2 >= 0
 keeps_the_order_9_2: - waits_8_2 + waits_9_2 >= 0
 exchanges_pair_up_1: + sold_1_1 + sold_1_2 + sold_1_3 + sold_1_4
   - bought_1_1 - bought_1_2 - bought_1_3 - bought_1_4 = 0
 stock_1_1: + 2 waits_1_2 + bought_1_1 - 2 sold_1_1 >= -2
 stock_1_2: + bought_1_2 - 2 sold_1_2 >= 0
 stock_1_3: + bought_1_3 - 2 sold_1_3 >= 0
 stock_1_4: + bought_1_4 - 2 sold_1_4 >= 0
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
 stock_2_1: + 4 waits_2_2 + bought_2_1 - 2 sold_2_1 - 2 waits_1_2 >= -1
 stock_2_2: + bought_2_2 - 2 sold_2_2 >= 0
 stock_2_3: + bought_2_3 - 2 sold_2_3 >= 0
 stock_2_4: + bought_2_4 - 2 sold_2_4 >= 0
 sales_stay_3_1: + sold_3_1 - sold_2_1 >= 0
 sales_stay_3_2: + sold_3_2 - sold_2_2 >= 0
 sales_stay_3_3: + sold_3_3 - sold_2_3 >= 0
 sales_stay_3_4: + sold_3_4 - sold_2_4 >= 0
 purchases_stay_3_1: + bought_3_1 - bought_2_1 >= 0
 purchases_stay_3_2: + bought_3_2 - bought_2_2 >= 0
 purchases_stay_3_3: + bought_3_3 - bought_2_3 >= 0
 purchases_stay_3_4: + bought_3_4 - bought_2_4 >= 0
 exchanges_pair_up_3: + sold_3_1 + sold_3_2 + sold_3_3 + sold_3_4
   - bought_3_1 - bought_3_2 - bought_3_3 - bought_3_4 = 0
 stock_3_1: + 5 waits_3_2 + bought_3_1 - 2 sold_3_1 - 2 waits_1_2
   - waits_2_2 >= -1
 stock_3_2: + bought_3_2 - 2 sold_3_2 >= 0
 stock_3_3: + bought_3_3 - 2 sold_3_3 >= 0
 stock_3_4: + bought_3_4 - 2 sold_3_4 >= 0
 sales_stay_4_1: + sold_4_1 - sold_3_1 >= 0
 sales_stay_4_2: + sold_4_2 - sold_3_2 >= 0
 sales_stay_4_3: + sold_4_3 - sold_3_3 >= 0
 sales_stay_4_4: + sold_4_4 - sold_3_4 >= 0
 purchases_stay_4_1: + bought_4_1 - bought_3_1 >= 0
 purchases_stay_4_2: + bought_4_2 - bought_3_2 >= 0
 purchases_stay_4_3: + bought_4_3 - bought_3_3 >= 0
 purchases_stay_4_4: + bought_4_4 - bought_3_4 >= 0
 exchanges_pair_up_4: + sold_4_1 + sold_4_2 + sold_4_3 + sold_4_4
   - bought_4_1 - bought_4_2 - bought_4_3 - bought_4_4 = 0
 stock_4_1: + 6 waits_4_2 + bought_4_1 - 2 sold_4_1 - 2 waits_1_2
   - waits_2_2 - waits_3_2 >= 0
 stock_4_2: + bought_4_2 - 2 sold_4_2 >= 0
 stock_4_3: + bought_4_3 - 2 sold_4_3 >= 0
 stock_4_4: + bought_4_4 - 2 sold_4_4 >= 0
 sales_stay_5_1: + sold_5_1 - sold_4_1 >= 0
 sales_stay_5_2: + sold_5_2 - sold_4_2 >= 0
 sales_stay_5_3: + sold_5_3 - sold_4_3 >= 0
 sales_stay_5_4: + sold_5_4 - sold_4_4 >= 0
 purchases_stay_5_1: + bought_5_1 - bought_4_1 >= 0
 purchases_stay_5_2: + bought_5_2 - bought_4_2 >= 0
 purchases_stay_5_3: + bought_5_3 - bought_4_3 >= 0
 purchases_stay_5_4: + bought_5_4 - bought_4_4 >= 0
 exchanges_pair_up_5: + sold_5_1 + sold_5_2 + sold_5_3 + sold_5_4
   - bought_5_1 - bought_5_2 - bought_5_3 - bought_5_4 = 0
 stock_5_1: + 8 waits_5_2 + bought_5_1 - 2 sold_5_1 - 2 waits_1_2
   - waits_2_2 - waits_3_2 - 2 waits_4_2 >= 0
 stock_5_2: + bought_5_2 - 2 sold_5_2 >= 0
 stock_5_3: + bought_5_3 - 2 sold_5_3 >= 0
 stock_5_4: + bought_5_4 - 2 sold_5_4 >= 0
 sales_stay_6_1: + sold_6_1 - sold_5_1 >= 0
 sales_stay_6_2: + sold_6_2 - sold_5_2 >= 0
 sales_stay_6_3: + sold_6_3 - sold_5_3 >= 0
 sales_stay_6_4: + sold_6_4 - sold_5_4 >= 0
 purchases_stay_6_1: + bought_6_1 - bought_5_1 >= 0
 purchases_stay_6_2: + bought_6_2 - bought_5_2 >= 0
 purchases_stay_6_3: + bought_6_3 - bought_5_3 >= 0
 purchases_stay_6_4: + bought_6_4 - bought_5_4 >= 0
 exchanges_pair_up_6: + sold_6_1 + sold_6_2 + sold_6_3 + sold_6_4
   - bought_6_1 - bought_6_2 - bought_6_3 - bought_6_4 = 0
 stock_6_1: + 10 waits_6_2 + bought_6_1 - 2 sold_6_1 - 2 waits_1_2
   - waits_2_2 - waits_3_2 - 2 waits_4_2 - 2 waits_5_2 >= 1
 stock_6_2: + bought_6_2 - 2 sold_6_2 >= 0
 stock_6_3: + bought_6_3 - 2 sold_6_3 >= 0
 stock_6_4: + bought_6_4 - 2 sold_6_4 >= 0
 sales_stay_7_1: + sold_7_1 - sold_6_1 >= 0
 sales_stay_7_2: + sold_7_2 - sold_6_2 >= 0
 sales_stay_7_3: + sold_7_3 - sold_6_3 >= 0
 sales_stay_7_4: + sold_7_4 - sold_6_4 >= 0
 purchases_stay_7_1: + bought_7_1 - bought_6_1 >= 0
 purchases_stay_7_2: + bought_7_2 - bought_6_2 >= 0
 purchases_stay_7_3: + bought_7_3 - bought_6_3 >= 0
 purchases_stay_7_4: + bought_7_4 - bought_6_4 >= 0
 exchanges_pair_up_7: + sold_7_1 + sold_7_2 + sold_7_3 + sold_7_4
   - bought_7_1 - bought_7_2 - bought_7_3 - bought_7_4 = 0
 stock_7_1: + 12 waits_7_2 + bought_7_1 - 2 sold_7_1 - 2 waits_1_2
   - waits_2_2 - waits_3_2 - 2 waits_4_2 - 2 waits_5_2
   - 2 waits_6_2 >= 1
 stock_7_2: + bought_7_2 - 2 sold_7_2 >= 0
 stock_7_3: + bought_7_3 - 2 sold_7_3 >= 0
 stock_7_4: + bought_7_4 - 2 sold_7_4 >= 0
 sales_stay_8_1: + sold_8_1 - sold_7_1 >= 0
 sales_stay_8_2: + sold_8_2 - sold_7_2 >= 0
 sales_stay_8_3: + sold_8_3 - sold_7_3 >= 0
 sales_stay_8_4: + sold_8_4 - sold_7_4 >= 0
 purchases_stay_8_1: + bought_8_1 - bought_7_1 >= 0
 purchases_stay_8_2: + bought_8_2 - bought_7_2 >= 0
 purchases_stay_8_3: + bought_8_3 - bought_7_3 >= 0
 purchases_stay_8_4: + bought_8_4 - bought_7_4 >= 0
 exchanges_pair_up_8: + sold_8_1 + sold_8_2 + sold_8_3 + sold_8_4
   - bought_8_1 - bought_8_2 - bought_8_3 - bought_8_4 = 0
 stock_8_1: + 14 waits_8_2 + bought_8_1 - 2 sold_8_1 - 2 waits_1_2
   - waits_2_2 - waits_3_2 - 2 waits_4_2 - 2 waits_5_2
   - 2 waits_6_2 - 2 waits_7_2 >= 2
 stock_8_2: + bought_8_2 - 2 sold_8_2 >= 0
 stock_8_3: + bought_8_3 - 2 sold_8_3 >= 0
 stock_8_4: + bought_8_4 - 2 sold_8_4 >= 0
 sales_stay_9_1: + sold_9_1 - sold_8_1 >= 0
 sales_stay_9_2: + sold_9_2 - sold_8_2 >= 0
 sales_stay_9_3: + sold_9_3 - sold_8_3 >= 0
 sales_stay_9_4: + sold_9_4 - sold_8_4 >= 0
 purchases_stay_9_1: + bought_9_1 - bought_8_1 >= 0
 purchases_stay_9_2: + bought_9_2 - bought_8_2 >= 0
 purchases_stay_9_3: + bought_9_3 - bought_8_3 >= 0
 purchases_stay_9_4: + bought_9_4 - bought_8_4 >= 0
 exchanges_pair_up_9: + sold_9_1 + sold_9_2 + sold_9_3 + sold_9_4
   - bought_9_1 - bought_9_2 - bought_9_3 - bought_9_4 = 0
 stock_9_1: + 15 waits_9_2 + bought_9_1 - 2 sold_9_1 - 2 waits_1_2
   - waits_2_2 - waits_3_2 - 2 waits_4_2 - 2 waits_5_2
   - 2 waits_6_2 - 2 waits_7_2 - waits_8_2 >= 2
 stock_9_2: + bought_9_2 - 2 sold_9_2 >= 0
 stock_9_3: + bought_9_3 - 2 sold_9_3 >= 0
 stock_9_4: + bought_9_4 - 2 sold_9_4 >= 0
Bounds
 0 <= nothing <= 0
 0 <= sold_1_1 <= 15
 0 <= sold_1_2 <= 0
 0 <= sold_1_3 <= 0
 0 <= sold_1_4 <= 0
 0 <= bought_1_1 <= 0
 0 <= bought_1_2 <= 15
 0 <= bought_1_3 <= 15
 0 <= bought_1_4 <= 15
 0 <= sold_2_1 <= 15
 0 <= sold_2_2 <= 0
 0 <= sold_2_3 <= 0
 0 <= sold_2_4 <= 0
 0 <= bought_2_1 <= 0
 0 <= bought_2_2 <= 15
 0 <= bought_2_3 <= 15
 0 <= bought_2_4 <= 15
 0 <= sold_3_1 <= 15
 0 <= sold_3_2 <= 0
 0 <= sold_3_3 <= 0
 0 <= sold_3_4 <= 0
 0 <= bought_3_1 <= 0
 0 <= bought_3_2 <= 15
 0 <= bought_3_3 <= 15
 0 <= bought_3_4 <= 15
 0 <= sold_4_1 <= 15
 0 <= sold_4_2 <= 0
 0 <= sold_4_3 <= 0
 0 <= sold_4_4 <= 0
 0 <= bought_4_1 <= 0
 0 <= bought_4_2 <= 15
 0 <= bought_4_3 <= 15
 0 <= bought_4_4 <= 15
 0 <= sold_5_1 <= 15
 0 <= sold_5_2 <= 0
 0 <= sold_5_3 <= 0
 0 <= sold_5_4 <= 0
 0 <= bought_5_1 <= 0
 0 <= bought_5_2 <= 15
 0 <= bought_5_3 <= 15
 0 <= bought_5_4 <= 15
 0 <= sold_6_1 <= 15
 0 <= sold_6_2 <= 0
 0 <= sold_6_3 <= 0
 0 <= sold_6_4 <= 0
 0 <= bought_6_1 <= 0
 0 <= bought_6_2 <= 15
 0 <= bought_6_3 <= 15
 0 <= bought_6_4 <= 15
 0 <= sold_7_1 <= 15
 0 <= sold_7_2 <= 0
 0 <= sold_7_3 <= 0
 0 <= sold_7_4 <= 0
 0 <= bought_7_1 <= 0
 0 <= bought_7_2 <= 15
 0 <= bought_7_3 <= 15
 0 <= bought_7_4 <= 15
 0 <= sold_8_1 <= 15
 0 <= sold_8_2 <= 0
 0 <= sold_8_3 <= 0
 0 <= sold_8_4 <= 0
 0 <= bought_8_1 <= 0
 0 <= bought_8_2 <= 15
 0 <= bought_8_3 <= 15
 0 <= bought_8_4 <= 15
 0 <= sold_9_1 <= 15
 0 <= sold_9_2 <= 0
 0 <= sold_9_3 <= 0
 0 <= sold_9_4 <= 0
 0 <= bought_9_1 <= 0
 0 <= bought_9_2 <= 15
 0 <= bought_9_3 <= 15
 0 <= bought_9_4 <= 15
General
 nothing
 sold_1_1
 sold_1_2
 sold_1_3
 sold_1_4
 bought_1_1
 bought_1_2
 bought_1_3
 bought_1_4
 sold_2_1
 sold_2_2
 sold_2_3
 sold_2_4
 bought_2_1
 bought_2_2
 bought_2_3
 bought_2_4
 sold_3_1
 sold_3_2
 sold_3_3
 sold_3_4
 bought_3_1
 bought_3_2
 bought_3_3
 bought_3_4
 sold_4_1
 sold_4_2
 sold_4_3
 sold_4_4
 bought_4_1
 bought_4_2
 bought_4_3
 bought_4_4
 sold_5_1
 sold_5_2
 sold_5_3
 sold_5_4
 bought_5_1
 bought_5_2
 bought_5_3
 bought_5_4
 sold_6_1
 sold_6_2
 sold_6_3
 sold_6_4
 bought_6_1
 bought_6_2
 bought_6_3
 bought_6_4
 sold_7_1
 sold_7_2
 sold_7_3
 sold_7_4
 bought_7_1
 bought_7_2
 bought_7_3
 bought_7_4
 sold_8_1
 sold_8_2
 sold_8_3
 sold_8_4
 bought_8_1
 bought_8_2
 bought_8_3
 bought_8_4
 sold_9_1
 sold_9_2
 sold_9_3
 sold_9_4
 bought_9_1
 bought_9_2
 bought_9_3
 bought_9_4
Binary
 road_1_0_0_0_1
 road_1_0_0_1_0
 road_1_0_1_0_2
 road_1_0_1_1_1
 road_1_0_2_0_3
 road_1_0_2_1_2
 road_1_0_3_0_4
 road_1_0_3_1_3
 road_1_0_4_1_4
 road_1_1_0_1_1
 road_1_1_1_1_2
 road_1_1_2_1_3
 road_1_1_3_1_4
 path_1_0_0_0_1
 path_1_0_1_0_0
 path_1_0_0_1_0
 path_1_1_0_0_0
 path_1_0_1_0_2
 path_1_0_2_0_1
 path_1_0_1_1_1
 path_1_1_1_0_1
 path_1_0_2_0_3
 path_1_0_3_0_2
 path_1_0_2_1_2
 path_1_1_2_0_2
 path_1_0_3_0_4
 path_1_0_4_0_3
 path_1_0_3_1_3
 path_1_1_3_0_3
 path_1_0_4_1_4
 path_1_1_4_0_4
 path_1_1_0_1_1
 path_1_1_1_1_0
 path_1_1_1_1_2
 path_1_1_2_1_1
 path_1_1_2_1_3
 path_1_1_3_1_2
 path_1_1_3_1_4
 path_1_1_4_1_3
 road_2_0_0_0_1
 road_2_0_0_1_0
 road_2_0_1_0_2
 road_2_0_1_1_1
 road_2_0_2_0_3
 road_2_0_2_1_2
 road_2_0_3_0_4
 road_2_0_3_1_3
 road_2_0_4_1_4
 road_2_1_0_1_1
 road_2_1_1_1_2
 road_2_1_2_1_3
 road_2_1_3_1_4
 path_2_0_0_0_1
 path_2_0_1_0_0
 path_2_0_0_1_0
 path_2_1_0_0_0
 path_2_0_1_0_2
 path_2_0_2_0_1
 path_2_0_1_1_1
 path_2_1_1_0_1
 path_2_0_2_0_3
 path_2_0_3_0_2
 path_2_0_2_1_2
 path_2_1_2_0_2
 path_2_0_3_0_4
 path_2_0_4_0_3
 path_2_0_3_1_3
 path_2_1_3_0_3
 path_2_0_4_1_4
 path_2_1_4_0_4
 path_2_1_0_1_1
 path_2_1_1_1_0
 path_2_1_1_1_2
 path_2_1_2_1_1
 path_2_1_2_1_3
 path_2_1_3_1_2
 path_2_1_3_1_4
 path_2_1_4_1_3
 road_3_0_0_0_1
 road_3_0_0_1_0
 road_3_0_1_0_2
 road_3_0_1_1_1
 road_3_0_2_0_3
 road_3_0_2_1_2
 road_3_0_3_0_4
 road_3_0_3_1_3
 road_3_0_4_1_4
 road_3_1_0_1_1
 road_3_1_1_1_2
 road_3_1_2_1_3
 road_3_1_3_1_4
 path_3_0_0_0_1
 path_3_0_1_0_0
 path_3_0_0_1_0
 path_3_1_0_0_0
 path_3_0_1_0_2
 path_3_0_2_0_1
 path_3_0_1_1_1
 path_3_1_1_0_1
 path_3_0_2_0_3
 path_3_0_3_0_2
 path_3_0_2_1_2
 path_3_1_2_0_2
 path_3_0_3_0_4
 path_3_0_4_0_3
 path_3_0_3_1_3
 path_3_1_3_0_3
 path_3_0_4_1_4
 path_3_1_4_0_4
 path_3_1_0_1_1
 path_3_1_1_1_0
 path_3_1_1_1_2
 path_3_1_2_1_1
 path_3_1_2_1_3
 path_3_1_3_1_2
 path_3_1_3_1_4
 path_3_1_4_1_3
 road_4_0_0_0_1
 road_4_0_0_1_0
 road_4_0_1_0_2
 road_4_0_1_1_1
 road_4_0_2_0_3
 road_4_0_2_1_2
 road_4_0_3_0_4
 road_4_0_3_1_3
 road_4_0_4_1_4
 road_4_1_0_1_1
 road_4_1_1_1_2
 road_4_1_2_1_3
 road_4_1_3_1_4
 path_4_0_0_0_1
 path_4_0_1_0_0
 path_4_0_0_1_0
 path_4_1_0_0_0
 path_4_0_1_0_2
 path_4_0_2_0_1
 path_4_0_1_1_1
 path_4_1_1_0_1
 path_4_0_2_0_3
 path_4_0_3_0_2
 path_4_0_2_1_2
 path_4_1_2_0_2
 path_4_0_3_0_4
 path_4_0_4_0_3
 path_4_0_3_1_3
 path_4_1_3_0_3
 path_4_0_4_1_4
 path_4_1_4_0_4
 path_4_1_0_1_1
 path_4_1_1_1_0
 path_4_1_1_1_2
 path_4_1_2_1_1
 path_4_1_2_1_3
 path_4_1_3_1_2
 path_4_1_3_1_4
 path_4_1_4_1_3
 waits_1_2
 waits_2_2
 waits_3_2
 waits_4_2
 waits_5_2
 waits_6_2
 waits_7_2
 waits_8_2
 waits_9_2
End
