\ gapless 0.2.0: catan model `roads-0-0-0-1-2-3-0-3-4`, exact
\ input catan.in, case 1
\ instance hash dc993dee0e825e5fd1240c85c2e31f89
\ steps at most 2
\ It assumes that limit, and that
\ - the roads keep to the sites' bounding box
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
 path_is_on_roads_1_0_3_1_3: + path_1_0_3_1_3 + path_1_1_3_0_3 - road_1_0_3_1_3 <= 0
 path_is_on_roads_1_1_0_1_1: + path_1_1_0_1_1 + path_1_1_1_1_0 - road_1_1_0_1_1 <= 0
 path_is_on_roads_1_1_1_1_2: + path_1_1_1_1_2 + path_1_1_2_1_1 - road_1_1_1_1_2 <= 0
 path_is_on_roads_1_1_2_1_3: + path_1_1_2_1_3 + path_1_1_3_1_2 - road_1_1_2_1_3 <= 0
 path_goes_on_1_0_0: + path_1_0_0_0_1 - path_1_0_1_0_0 + path_1_0_0_1_0 - path_1_1_0_0_0 = 1
 path_goes_on_1_0_1: - path_1_0_0_0_1 + path_1_0_1_0_0 + path_1_0_1_0_2 - path_1_0_2_0_1
   + path_1_0_1_1_1 - path_1_1_1_0_1 = 0
 path_goes_on_1_0_2: - path_1_0_1_0_2 + path_1_0_2_0_1 + path_1_0_2_0_3 - path_1_0_3_0_2
   + path_1_0_2_1_2 - path_1_1_2_0_2 = 0
 path_goes_on_1_0_3: - path_1_0_2_0_3 + path_1_0_3_0_2 + path_1_0_3_1_3 - path_1_1_3_0_3 = 0
 path_goes_on_1_1_0: - path_1_0_0_1_0 + path_1_1_0_0_0 + path_1_1_0_1_1 - path_1_1_1_1_0 = 0
 path_goes_on_1_1_1: - path_1_0_1_1_1 + path_1_1_1_0_1 - path_1_1_0_1_1 + path_1_1_1_1_0
   + path_1_1_1_1_2 - path_1_1_2_1_1 = 0
 path_goes_on_1_1_2: - path_1_0_2_1_2 + path_1_1_2_0_2 - path_1_1_1_1_2 + path_1_1_2_1_1
   + path_1_1_2_1_3 - path_1_1_3_1_2 = -1
 path_goes_on_1_1_3: - path_1_0_3_1_3 + path_1_1_3_0_3 - path_1_1_2_1_3 + path_1_1_3_1_2 = 0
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
 path_is_on_roads_2_0_3_1_3: + path_2_0_3_1_3 + path_2_1_3_0_3 - road_2_0_3_1_3 <= 0
 stays_road_2_0_3_1_3: - road_1_0_3_1_3 + road_2_0_3_1_3 >= 0
 path_is_on_roads_2_1_0_1_1: + path_2_1_0_1_1 + path_2_1_1_1_0 - road_2_1_0_1_1 <= 0
 stays_road_2_1_0_1_1: - road_1_1_0_1_1 + road_2_1_0_1_1 >= 0
 path_is_on_roads_2_1_1_1_2: + path_2_1_1_1_2 + path_2_1_2_1_1 - road_2_1_1_1_2 <= 0
 stays_road_2_1_1_1_2: - road_1_1_1_1_2 + road_2_1_1_1_2 >= 0
 path_is_on_roads_2_1_2_1_3: + path_2_1_2_1_3 + path_2_1_3_1_2 - road_2_1_2_1_3 <= 0
 stays_road_2_1_2_1_3: - road_1_1_2_1_3 + road_2_1_2_1_3 >= 0
 path_goes_on_2_0_0: + path_2_0_0_0_1 - path_2_0_1_0_0 + path_2_0_0_1_0 - path_2_1_0_0_0 = 1
 path_goes_on_2_0_1: - path_2_0_0_0_1 + path_2_0_1_0_0 + path_2_0_1_0_2 - path_2_0_2_0_1
   + path_2_0_1_1_1 - path_2_1_1_0_1 = 0
 path_goes_on_2_0_2: - path_2_0_1_0_2 + path_2_0_2_0_1 + path_2_0_2_0_3 - path_2_0_3_0_2
   + path_2_0_2_1_2 - path_2_1_2_0_2 = 0
 path_goes_on_2_0_3: - path_2_0_2_0_3 + path_2_0_3_0_2 + path_2_0_3_1_3 - path_2_1_3_0_3 = -1
 path_goes_on_2_1_0: - path_2_0_0_1_0 + path_2_1_0_0_0 + path_2_1_0_1_1 - path_2_1_1_1_0 = 0
 path_goes_on_2_1_1: - path_2_0_1_1_1 + path_2_1_1_0_1 - path_2_1_0_1_1 + path_2_1_1_1_0
   + path_2_1_1_1_2 - path_2_1_2_1_1 = 0
 path_goes_on_2_1_2: - path_2_0_2_1_2 + path_2_1_2_0_2 - path_2_1_1_1_2 + path_2_1_2_1_1
   + path_2_1_2_1_3 - path_2_1_3_1_2 = 0
 path_goes_on_2_1_3: - path_2_0_3_1_3 + path_2_1_3_0_3 - path_2_1_2_1_3 + path_2_1_3_1_2 = 0
 few_roads_1: + road_1_0_0_0_1 + road_1_0_0_1_0 + road_1_0_1_0_2 + road_1_0_1_1_1
   + road_1_0_2_0_3 + road_1_0_2_1_2 + road_1_0_3_1_3 + road_1_1_0_1_1
   + road_1_1_1_1_2 + road_1_1_2_1_3 <= 3
 few_roads_2: + road_2_0_0_0_1 + road_2_0_0_1_0 + road_2_0_1_0_2 + road_2_0_1_1_1
   + road_2_0_2_0_3 + road_2_0_2_1_2 + road_2_0_3_1_3 + road_2_1_0_1_1
   + road_2_1_1_1_2 + road_2_1_2_1_3 <= 4
Bounds
 0 <= nothing <= 0
General
 nothing
Binary
 road_1_0_0_0_1
 road_1_0_0_1_0
 road_1_0_1_0_2
 road_1_0_1_1_1
 road_1_0_2_0_3
 road_1_0_2_1_2
 road_1_0_3_1_3
 road_1_1_0_1_1
 road_1_1_1_1_2
 road_1_1_2_1_3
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
 path_1_0_3_1_3
 path_1_1_3_0_3
 path_1_1_0_1_1
 path_1_1_1_1_0
 path_1_1_1_1_2
 path_1_1_2_1_1
 path_1_1_2_1_3
 path_1_1_3_1_2
 road_2_0_0_0_1
 road_2_0_0_1_0
 road_2_0_1_0_2
 road_2_0_1_1_1
 road_2_0_2_0_3
 road_2_0_2_1_2
 road_2_0_3_1_3
 road_2_1_0_1_1
 road_2_1_1_1_2
 road_2_1_2_1_3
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
 path_2_0_3_1_3
 path_2_1_3_0_3
 path_2_1_0_1_1
 path_2_1_1_1_0
 path_2_1_1_1_2
 path_2_1_2_1_1
 path_2_1_2_1_3
 path_2_1_3_1_2
End
