\ gapless 0.2.0: line model `links-5`, relaxation
\ input line.in, case 1
\ instance hash af66ddb5cdb476e4f874e476eb95f9f3
\ segments at most 5
\ It assumes that limit, and that
\ - the line wastes one segment at most
\ - each piece of it may be followed in either direction
\ Rows that you add may need more: give them with --constraints.
Minimize
 objective: segments
Subject To
 one_segment_per_dot: + segments - wasted = 4
 one_state: + state_0_0 = 1
 enter_state_1_1: - state_1_1 + join_1_0_1 = 0
 enter_state_1_2: - state_1_2 + join_1_0_2 = 0
 enter_state_1_3: - state_1_3 = 0
 enter_state_1_4: - state_1_4 = 0
 enter_state_1_5: - state_1_5 = 0
 enter_state_1_6: - state_1_6 = 0
 enter_state_1_7: - state_1_7 = 0
 enter_state_1_8: - state_1_8 = 0
 enter_state_1_9: - state_1_9 = 0
 enter_state_1_10: - state_1_10 = 0
 enter_state_1_11: - state_1_11 = 0
 enter_state_1_12: - state_1_12 = 0
 enter_state_1_13: - state_1_13 = 0
 enter_state_1_14: - state_1_14 = 0
 enter_state_1_15: - state_1_15 = 0
 enter_state_1_16: - state_1_16 = 0
 enter_state_1_17: - state_1_17 = 0
 enter_state_1_18: - state_1_18 = 0
 enter_state_1_19: - state_1_19 = 0
 enter_state_1_20: - state_1_20 = 0
 enter_state_1_21: - state_1_21 = 0
 enter_state_1_22: - state_1_22 = 0
 enter_state_1_23: - state_1_23 = 0
 enter_state_1_24: - state_1_24 = 0
 enter_state_1_25: - state_1_25 = 0
 enter_state_1_26: - state_1_26 = 0
 enter_state_1_27: - state_1_27 = 0
 enter_state_1_28: - state_1_28 = 0
 enter_state_1_29: - state_1_29 = 0
 enter_state_1_30: - state_1_30 = 0
 enter_state_1_31: - state_1_31 = 0
 enter_state_1_32: - state_1_32 = 0
 enter_state_1_33: - state_1_33 = 0
 enter_state_1_34: - state_1_34 = 0
 enter_state_1_35: - state_1_35 = 0
 enter_state_1_36: - state_1_36 = 0
 enter_state_1_37: - state_1_37 = 0
 enter_state_1_38: - state_1_38 = 0
 enter_state_1_39: - state_1_39 = 0
 enter_state_1_40: - state_1_40 = 0
 enter_state_1_41: - state_1_41 = 0
 enter_state_1_42: - state_1_42 = 0
 enter_state_1_43: - state_1_43 = 0
 enter_state_1_44: - state_1_44 = 0
 enter_state_1_45: - state_1_45 = 0
 enter_state_1_46: - state_1_46 = 0
 enter_state_1_47: - state_1_47 = 0
 enter_state_1_48: - state_1_48 = 0
 enter_state_1_49: - state_1_49 = 0
 enter_state_1_50: - state_1_50 = 0
 enter_state_1_51: - state_1_51 = 0
 enter_state_1_52: - state_1_52 = 0
 enter_state_1_53: - state_1_53 = 0
 enter_state_1_54: - state_1_54 = 0
 enter_state_1_55: - state_1_55 = 0
 enter_state_1_56: - state_1_56 = 0
 enter_state_1_57: - state_1_57 = 0
 enter_state_1_58: - state_1_58 = 0
 enter_state_1_59: - state_1_59 = 0
 enter_state_1_60: - state_1_60 = 0
 enter_state_1_61: - state_1_61 = 0
 enter_state_1_62: - state_1_62 = 0
 enter_state_1_63: - state_1_63 = 0
 enter_state_1_64: - state_1_64 = 0
 enter_state_1_65: - state_1_65 = 0
 enter_state_1_66: - state_1_66 = 0
 enter_state_1_67: - state_1_67 = 0
 enter_state_1_68: - state_1_68 = 0
 enter_state_1_69: - state_1_69 = 0
 enter_state_1_70: - state_1_70 = 0
 enter_state_1_71: - state_1_71 = 0
 enter_state_1_72: - state_1_72 = 0
 enter_state_1_73: - state_1_73 = 0
 enter_state_1_74: - state_1_74 = 0
 enter_state_1_75: - state_1_75 = 0
 leave_state_1_0: + join_1_0_1 + join_1_0_2 - state_0_0 = 0
 enter_state_2_1: - state_2_1 + join_2_12_1 = 0
 enter_state_2_2: - state_2_2 + join_2_14_2 = 0
 enter_state_2_3: - state_2_3 + join_2_1_3 + join_2_21_3 = 0
 enter_state_2_4: - state_2_4 + join_2_1_4 + join_2_13_4 + join_2_14_4
   + join_2_28_4 + join_2_32_4 + join_2_50_4 + join_2_66_4 = 0
 enter_state_2_5: - state_2_5 + join_2_1_5 + join_2_2_5 + join_2_22_5
   + join_2_25_5 = 0
 enter_state_2_6: - state_2_6 + join_2_10_6 + join_2_14_6 + join_2_15_6
   + join_2_19_6 + join_2_24_6 + join_2_28_6 + join_2_31_6
   + join_2_36_6 + join_2_46_6 + join_2_53_6 = 0
 enter_state_2_7: - state_2_7 + join_2_1_7 + join_2_3_7 + join_2_12_7
   + join_2_21_7 + join_2_39_7 = 0
 enter_state_2_8: - state_2_8 + join_2_1_8 + join_2_9_8 + join_2_10_8
   + join_2_15_8 + join_2_20_8 + join_2_28_8 + join_2_30_8
   + join_2_33_8 + join_2_34_8 + join_2_52_8 = 0
 enter_state_2_9: - state_2_9 + join_2_8_9 + join_2_10_9 + join_2_12_9
   + join_2_15_9 + join_2_20_9 + join_2_29_9 + join_2_30_9
   + join_2_34_9 + join_2_35_9 + join_2_56_9 = 0
 enter_state_2_10: - state_2_10 + join_2_28_10 + join_2_29_10 = 0
 enter_state_2_11: - state_2_11 + join_2_1_11 + join_2_2_11 + join_2_5_11
   + join_2_12_11 + join_2_14_11 + join_2_22_11 + join_2_25_11
   + join_2_40_11 = 0
 enter_state_2_12: - state_2_12 + join_2_1_12 = 0
 enter_state_2_13: - state_2_13 + join_2_1_13 + join_2_2_13 + join_2_4_13
   + join_2_10_13 + join_2_12_13 + join_2_14_13 + join_2_18_13
   + join_2_32_13 + join_2_50_13 + join_2_51_13 + join_2_67_13 = 0
 enter_state_2_14: - state_2_14 + join_2_2_14 = 0
 enter_state_2_15: - state_2_15 = 0
 enter_state_2_16: - state_2_16 + join_2_2_16 + join_2_26_16 = 0
 enter_state_2_17: - state_2_17 + join_2_2_17 + join_2_14_17 + join_2_16_17
   + join_2_26_17 + join_2_42_17 = 0
 enter_state_2_18: - state_2_18 + join_2_2_18 + join_2_12_18 + join_2_13_18
   + join_2_29_18 + join_2_32_18 + join_2_51_18 + join_2_68_18 = 0
 enter_state_2_19: - state_2_19 + join_2_2_19 + join_2_6_19 + join_2_10_19
   + join_2_15_19 + join_2_24_19 + join_2_29_19 + join_2_31_19
   + join_2_36_19 + join_2_47_19 + join_2_57_19 = 0
 enter_state_2_20: - state_2_20 + join_2_10_20 + join_2_33_20 + join_2_34_20
   + join_2_35_20 = 0
 enter_state_2_21: - state_2_21 + join_2_3_21 + join_2_12_21 + join_2_39_21 = 0
 enter_state_2_22: - state_2_22 + join_2_5_22 + join_2_14_22 + join_2_40_22 = 0
 enter_state_2_23: - state_2_23 + join_2_15_23 + join_2_41_23 = 0
 enter_state_2_24: - state_2_24 + join_2_10_24 + join_2_36_24 + join_2_46_24
   + join_2_47_24 = 0
 enter_state_2_25: - state_2_25 + join_2_5_25 + join_2_12_25 + join_2_40_25 = 0
 enter_state_2_26: - state_2_26 + join_2_14_26 + join_2_16_26 + join_2_42_26 = 0
 enter_state_2_27: - state_2_27 + join_2_15_27 + join_2_44_27 = 0
 enter_state_2_28: - state_2_28 + join_2_10_28 = 0
 enter_state_2_29: - state_2_29 + join_2_10_29 = 0
 enter_state_2_30: - state_2_30 = 0
 enter_state_2_31: - state_2_31 = 0
 enter_state_2_32: - state_2_32 + join_2_50_32 + join_2_51_32 = 0
 enter_state_2_33: - state_2_33 + join_2_20_33 + join_2_28_33 + join_2_52_33 = 0
 enter_state_2_34: - state_2_34 + join_2_20_34 + join_2_52_34 + join_2_56_34 = 0
 enter_state_2_35: - state_2_35 + join_2_20_35 + join_2_29_35 + join_2_56_35 = 0
 enter_state_2_36: - state_2_36 + join_2_24_36 + join_2_53_36 + join_2_57_36 = 0
 enter_state_2_37: - state_2_37 + join_2_54_37 + join_2_58_37 = 0
 enter_state_2_38: - state_2_38 + join_2_30_38 + join_2_60_38 = 0
 enter_state_2_39: - state_2_39 + join_2_21_39 = 0
 enter_state_2_40: - state_2_40 + join_2_22_40 + join_2_25_40 = 0
 enter_state_2_41: - state_2_41 + join_2_23_41 = 0
 enter_state_2_42: - state_2_42 + join_2_26_42 = 0
 enter_state_2_43: - state_2_43 + join_2_31_43 + join_2_63_43 = 0
 enter_state_2_44: - state_2_44 + join_2_27_44 = 0
 enter_state_2_45: - state_2_45 = 0
 enter_state_2_46: - state_2_46 + join_2_24_46 + join_2_28_46 + join_2_53_46 = 0
 enter_state_2_47: - state_2_47 + join_2_24_47 + join_2_29_47 + join_2_57_47 = 0
 enter_state_2_48: - state_2_48 + join_2_30_48 + join_2_61_48 = 0
 enter_state_2_49: - state_2_49 + join_2_31_49 + join_2_64_49 = 0
 enter_state_2_50: - state_2_50 + join_2_32_50 + join_2_66_50 + join_2_67_50 = 0
 enter_state_2_51: - state_2_51 + join_2_32_51 + join_2_67_51 + join_2_68_51 = 0
 enter_state_2_52: - state_2_52 + join_2_33_52 + join_2_34_52 = 0
 enter_state_2_53: - state_2_53 + join_2_36_53 + join_2_46_53 = 0
 enter_state_2_54: - state_2_54 + join_2_37_54 = 0
 enter_state_2_55: - state_2_55 + join_2_69_55 + join_2_71_55 = 0
 enter_state_2_56: - state_2_56 + join_2_34_56 + join_2_35_56 = 0
 enter_state_2_57: - state_2_57 + join_2_36_57 + join_2_47_57 = 0
 enter_state_2_58: - state_2_58 + join_2_37_58 = 0
 enter_state_2_59: - state_2_59 + join_2_70_59 + join_2_72_59 = 0
 enter_state_2_60: - state_2_60 + join_2_38_60 = 0
 enter_state_2_61: - state_2_61 + join_2_48_61 = 0
 enter_state_2_62: - state_2_62 = 0
 enter_state_2_63: - state_2_63 + join_2_43_63 = 0
 enter_state_2_64: - state_2_64 + join_2_49_64 = 0
 enter_state_2_65: - state_2_65 = 0
 enter_state_2_66: - state_2_66 + join_2_50_66 = 0
 enter_state_2_67: - state_2_67 + join_2_50_67 + join_2_51_67 = 0
 enter_state_2_68: - state_2_68 + join_2_51_68 = 0
 enter_state_2_69: - state_2_69 + join_2_55_69 = 0
 enter_state_2_70: - state_2_70 + join_2_59_70 = 0
 enter_state_2_71: - state_2_71 + join_2_55_71 = 0
 enter_state_2_72: - state_2_72 + join_2_59_72 = 0
 enter_state_2_73: - state_2_73 = 0
 enter_state_2_74: - state_2_74 = 0
 enter_state_2_75: - state_2_75 = 0
 leave_state_2_1: + join_2_1_3 + join_2_1_4 + join_2_1_5 + join_2_1_7
   + join_2_1_8 + join_2_1_11 + join_2_1_12 + join_2_1_13
   - state_1_1 = 0
 leave_state_2_2: + join_2_2_5 + join_2_2_11 + join_2_2_13 + join_2_2_14
   + join_2_2_16 + join_2_2_17 + join_2_2_18 + join_2_2_19
   - state_1_2 = 0
 leave_state_2_3: + join_2_3_7 + join_2_3_21 - state_1_3 = 0
 leave_state_2_4: + join_2_4_13 - state_1_4 = 0
 leave_state_2_5: + join_2_5_11 + join_2_5_22 + join_2_5_25 - state_1_5 = 0
 leave_state_2_6: + join_2_6_19 - state_1_6 = 0
 leave_state_2_7: - state_1_7 = 0
 leave_state_2_8: + join_2_8_9 - state_1_8 = 0
 leave_state_2_9: + join_2_9_8 - state_1_9 = 0
 leave_state_2_10: + join_2_10_6 + join_2_10_8 + join_2_10_9 + join_2_10_13
   + join_2_10_19 + join_2_10_20 + join_2_10_24 + join_2_10_28
   + join_2_10_29 - state_1_10 = 0
 leave_state_2_11: - state_1_11 = 0
 leave_state_2_12: + join_2_12_1 + join_2_12_7 + join_2_12_9 + join_2_12_11
   + join_2_12_13 + join_2_12_18 + join_2_12_21 + join_2_12_25
   - state_1_12 = 0
 leave_state_2_13: + join_2_13_4 + join_2_13_18 - state_1_13 = 0
 leave_state_2_14: + join_2_14_2 + join_2_14_4 + join_2_14_6 + join_2_14_11
   + join_2_14_13 + join_2_14_17 + join_2_14_22 + join_2_14_26
   - state_1_14 = 0
 leave_state_2_15: + join_2_15_6 + join_2_15_8 + join_2_15_9 + join_2_15_19
   + join_2_15_23 + join_2_15_27 - state_1_15 = 0
 leave_state_2_16: + join_2_16_17 + join_2_16_26 - state_1_16 = 0
 leave_state_2_17: - state_1_17 = 0
 leave_state_2_18: + join_2_18_13 - state_1_18 = 0
 leave_state_2_19: + join_2_19_6 - state_1_19 = 0
 leave_state_2_20: + join_2_20_8 + join_2_20_9 + join_2_20_33 + join_2_20_34
   + join_2_20_35 - state_1_20 = 0
 leave_state_2_21: + join_2_21_3 + join_2_21_7 + join_2_21_39 - state_1_21 = 0
 leave_state_2_22: + join_2_22_5 + join_2_22_11 + join_2_22_40 - state_1_22 = 0
 leave_state_2_23: + join_2_23_41 - state_1_23 = 0
 leave_state_2_24: + join_2_24_6 + join_2_24_19 + join_2_24_36 + join_2_24_46
   + join_2_24_47 - state_1_24 = 0
 leave_state_2_25: + join_2_25_5 + join_2_25_11 + join_2_25_40 - state_1_25 = 0
 leave_state_2_26: + join_2_26_16 + join_2_26_17 + join_2_26_42 - state_1_26 = 0
 leave_state_2_27: + join_2_27_44 - state_1_27 = 0
 leave_state_2_28: + join_2_28_4 + join_2_28_6 + join_2_28_8 + join_2_28_10
   + join_2_28_33 + join_2_28_46 - state_1_28 = 0
 leave_state_2_29: + join_2_29_9 + join_2_29_10 + join_2_29_18 + join_2_29_19
   + join_2_29_35 + join_2_29_47 - state_1_29 = 0
 leave_state_2_30: + join_2_30_8 + join_2_30_9 + join_2_30_38 + join_2_30_48
   - state_1_30 = 0
 leave_state_2_31: + join_2_31_6 + join_2_31_19 + join_2_31_43 + join_2_31_49
   - state_1_31 = 0
 leave_state_2_32: + join_2_32_4 + join_2_32_13 + join_2_32_18 + join_2_32_50
   + join_2_32_51 - state_1_32 = 0
 leave_state_2_33: + join_2_33_8 + join_2_33_20 + join_2_33_52 - state_1_33 = 0
 leave_state_2_34: + join_2_34_8 + join_2_34_9 + join_2_34_20 + join_2_34_52
   + join_2_34_56 - state_1_34 = 0
 leave_state_2_35: + join_2_35_9 + join_2_35_20 + join_2_35_56 - state_1_35 = 0
 leave_state_2_36: + join_2_36_6 + join_2_36_19 + join_2_36_24 + join_2_36_53
   + join_2_36_57 - state_1_36 = 0
 leave_state_2_37: + join_2_37_54 + join_2_37_58 - state_1_37 = 0
 leave_state_2_38: + join_2_38_60 - state_1_38 = 0
 leave_state_2_39: + join_2_39_7 + join_2_39_21 - state_1_39 = 0
 leave_state_2_40: + join_2_40_11 + join_2_40_22 + join_2_40_25 - state_1_40 = 0
 leave_state_2_41: + join_2_41_23 - state_1_41 = 0
 leave_state_2_42: + join_2_42_17 + join_2_42_26 - state_1_42 = 0
 leave_state_2_43: + join_2_43_63 - state_1_43 = 0
 leave_state_2_44: + join_2_44_27 - state_1_44 = 0
 leave_state_2_45: - state_1_45 = 0
 leave_state_2_46: + join_2_46_6 + join_2_46_24 + join_2_46_53 - state_1_46 = 0
 leave_state_2_47: + join_2_47_19 + join_2_47_24 + join_2_47_57 - state_1_47 = 0
 leave_state_2_48: + join_2_48_61 - state_1_48 = 0
 leave_state_2_49: + join_2_49_64 - state_1_49 = 0
 leave_state_2_50: + join_2_50_4 + join_2_50_13 + join_2_50_32 + join_2_50_66
   + join_2_50_67 - state_1_50 = 0
 leave_state_2_51: + join_2_51_13 + join_2_51_18 + join_2_51_32 + join_2_51_67
   + join_2_51_68 - state_1_51 = 0
 leave_state_2_52: + join_2_52_8 + join_2_52_33 + join_2_52_34 - state_1_52 = 0
 leave_state_2_53: + join_2_53_6 + join_2_53_36 + join_2_53_46 - state_1_53 = 0
 leave_state_2_54: + join_2_54_37 - state_1_54 = 0
 leave_state_2_55: + join_2_55_69 + join_2_55_71 - state_1_55 = 0
 leave_state_2_56: + join_2_56_9 + join_2_56_34 + join_2_56_35 - state_1_56 = 0
 leave_state_2_57: + join_2_57_19 + join_2_57_36 + join_2_57_47 - state_1_57 = 0
 leave_state_2_58: + join_2_58_37 - state_1_58 = 0
 leave_state_2_59: + join_2_59_70 + join_2_59_72 - state_1_59 = 0
 leave_state_2_60: + join_2_60_38 - state_1_60 = 0
 leave_state_2_61: + join_2_61_48 - state_1_61 = 0
 leave_state_2_62: - state_1_62 = 0
 leave_state_2_63: + join_2_63_43 - state_1_63 = 0
 leave_state_2_64: + join_2_64_49 - state_1_64 = 0
 leave_state_2_65: - state_1_65 = 0
 leave_state_2_66: + join_2_66_4 + join_2_66_50 - state_1_66 = 0
 leave_state_2_67: + join_2_67_13 + join_2_67_50 + join_2_67_51 - state_1_67 = 0
 leave_state_2_68: + join_2_68_18 + join_2_68_51 - state_1_68 = 0
 leave_state_2_69: + join_2_69_55 - state_1_69 = 0
 leave_state_2_70: + join_2_70_59 - state_1_70 = 0
 leave_state_2_71: + join_2_71_55 - state_1_71 = 0
 leave_state_2_72: + join_2_72_59 - state_1_72 = 0
 leave_state_2_73: - state_1_73 = 0
 leave_state_2_74: - state_1_74 = 0
 leave_state_2_75: - state_1_75 = 0
 enter_state_3_1: - state_3_1 + join_3_15_1 = 0
 enter_state_3_2: - state_3_2 + join_3_10_2 = 0
 enter_state_3_7: - state_3_7 + join_3_1_7 + join_3_3_7 + join_3_15_7
   + join_3_23_7 + join_3_45_7 = 0
 enter_state_3_8: - state_3_8 + join_3_1_8 + join_3_11_8 + join_3_12_8
   + join_3_14_8 + join_3_22_8 + join_3_28_8 + join_3_30_8
   + join_3_33_8 + join_3_44_8 + join_3_54_8 = 0
 enter_state_3_9: - state_3_9 + join_3_1_9 + join_3_2_9 + join_3_5_9
   + join_3_10_9 + join_3_15_9 + join_3_20_9 + join_3_27_9
   + join_3_37_9 = 0
 enter_state_3_10: - state_3_10 + join_3_2_10 = 0
 enter_state_3_11: - state_3_11 + join_3_8_11 + join_3_12_11 + join_3_14_11
   + join_3_15_11 + join_3_22_11 + join_3_30_11 + join_3_31_11
   + join_3_43_11 + join_3_44_11 + join_3_65_11 = 0
 enter_state_3_12: - state_3_12 = 0
 enter_state_3_13: - state_3_13 + join_3_10_13 + join_3_12_13 + join_3_14_13
   + join_3_19_13 + join_3_26_13 + join_3_28_13 + join_3_29_13
   + join_3_36_13 + join_3_46_13 + join_3_50_13 = 0
 enter_state_3_14: - state_3_14 + join_3_28_14 + join_3_31_14 = 0
 enter_state_3_15: - state_3_15 + join_3_1_15 = 0
 enter_state_3_18: - state_3_18 + join_3_2_18 + join_3_10_18 + join_3_16_18
   + join_3_24_18 + join_3_32_18 = 0
 enter_state_3_19: - state_3_19 + join_3_2_19 + join_3_12_19 + join_3_13_19
   + join_3_14_19 + join_3_26_19 + join_3_29_19 + join_3_31_19
   + join_3_36_19 + join_3_49_19 + join_3_59_19 = 0
 enter_state_3_28: - state_3_28 + join_3_14_28 = 0
 enter_state_3_29: - state_3_29 = 0
 enter_state_3_30: - state_3_30 = 0
 enter_state_3_31: - state_3_31 + join_3_14_31 = 0
 leave_state_3_1: + join_3_1_7 + join_3_1_8 + join_3_1_9 + join_3_1_15
   - state_2_1 = 0
 leave_state_3_2: + join_3_2_9 + join_3_2_10 + join_3_2_18 + join_3_2_19
   - state_2_2 = 0
 leave_state_3_3: + join_3_3_7 - state_2_3 = 0
 leave_state_3_4: - state_2_4 = 0
 leave_state_3_5: + join_3_5_9 - state_2_5 = 0
 leave_state_3_6: - state_2_6 = 0
 leave_state_3_7: - state_2_7 = 0
 leave_state_3_8: + join_3_8_11 - state_2_8 = 0
 leave_state_3_9: - state_2_9 = 0
 leave_state_3_10: + join_3_10_2 + join_3_10_9 + join_3_10_13 + join_3_10_18
   - state_2_10 = 0
 leave_state_3_11: + join_3_11_8 - state_2_11 = 0
 leave_state_3_12: + join_3_12_8 + join_3_12_11 + join_3_12_13 + join_3_12_19
   - state_2_12 = 0
 leave_state_3_13: + join_3_13_19 - state_2_13 = 0
 leave_state_3_14: + join_3_14_8 + join_3_14_11 + join_3_14_13 + join_3_14_19
   + join_3_14_28 + join_3_14_31 - state_2_14 = 0
 leave_state_3_15: + join_3_15_1 + join_3_15_7 + join_3_15_9 + join_3_15_11
   - state_2_15 = 0
 leave_state_3_16: + join_3_16_18 - state_2_16 = 0
 leave_state_3_17: - state_2_17 = 0
 leave_state_3_18: - state_2_18 = 0
 leave_state_3_19: + join_3_19_13 - state_2_19 = 0
 leave_state_3_20: + join_3_20_9 - state_2_20 = 0
 leave_state_3_21: - state_2_21 = 0
 leave_state_3_22: + join_3_22_8 + join_3_22_11 - state_2_22 = 0
 leave_state_3_23: + join_3_23_7 - state_2_23 = 0
 leave_state_3_24: + join_3_24_18 - state_2_24 = 0
 leave_state_3_25: - state_2_25 = 0
 leave_state_3_26: + join_3_26_13 + join_3_26_19 - state_2_26 = 0
 leave_state_3_27: + join_3_27_9 - state_2_27 = 0
 leave_state_3_28: + join_3_28_8 + join_3_28_13 + join_3_28_14 - state_2_28 = 0
 leave_state_3_29: + join_3_29_13 + join_3_29_19 - state_2_29 = 0
 leave_state_3_30: + join_3_30_8 + join_3_30_11 - state_2_30 = 0
 leave_state_3_31: + join_3_31_11 + join_3_31_14 + join_3_31_19 - state_2_31 = 0
 leave_state_3_32: + join_3_32_18 - state_2_32 = 0
 leave_state_3_33: + join_3_33_8 - state_2_33 = 0
 leave_state_3_34: - state_2_34 = 0
 leave_state_3_35: - state_2_35 = 0
 leave_state_3_36: + join_3_36_13 + join_3_36_19 - state_2_36 = 0
 leave_state_3_37: + join_3_37_9 - state_2_37 = 0
 leave_state_3_38: - state_2_38 = 0
 leave_state_3_39: - state_2_39 = 0
 leave_state_3_40: - state_2_40 = 0
 leave_state_3_41: - state_2_41 = 0
 leave_state_3_42: - state_2_42 = 0
 leave_state_3_43: + join_3_43_11 - state_2_43 = 0
 leave_state_3_44: + join_3_44_8 + join_3_44_11 - state_2_44 = 0
 leave_state_3_45: + join_3_45_7 - state_2_45 = 0
 leave_state_3_46: + join_3_46_13 - state_2_46 = 0
 leave_state_3_47: - state_2_47 = 0
 leave_state_3_48: - state_2_48 = 0
 leave_state_3_49: + join_3_49_19 - state_2_49 = 0
 leave_state_3_50: + join_3_50_13 - state_2_50 = 0
 leave_state_3_51: - state_2_51 = 0
 leave_state_3_52: - state_2_52 = 0
 leave_state_3_53: - state_2_53 = 0
 leave_state_3_54: + join_3_54_8 - state_2_54 = 0
 leave_state_3_55: - state_2_55 = 0
 leave_state_3_56: - state_2_56 = 0
 leave_state_3_57: - state_2_57 = 0
 leave_state_3_58: - state_2_58 = 0
 leave_state_3_59: + join_3_59_19 - state_2_59 = 0
 leave_state_3_60: - state_2_60 = 0
 leave_state_3_61: - state_2_61 = 0
 leave_state_3_62: - state_2_62 = 0
 leave_state_3_63: - state_2_63 = 0
 leave_state_3_64: - state_2_64 = 0
 leave_state_3_65: + join_3_65_11 - state_2_65 = 0
 leave_state_3_66: - state_2_66 = 0
 leave_state_3_67: - state_2_67 = 0
 leave_state_3_68: - state_2_68 = 0
 leave_state_3_69: - state_2_69 = 0
 leave_state_3_70: - state_2_70 = 0
 leave_state_3_71: - state_2_71 = 0
 leave_state_3_72: - state_2_72 = 0
 leave_state_3_73: - state_2_73 = 0
 leave_state_3_74: - state_2_74 = 0
 leave_state_3_75: - state_2_75 = 0
 waste: + state_3_7 + state_3_8 + state_3_9 + state_3_11
   + state_3_13 + state_3_14 + state_3_18 + state_3_19
   + state_3_28 + state_3_31 - wasted = 0
Bounds
 0 <= segments <= 5
General
 segments
Binary
 wasted
 state_0_0
 state_1_1
 state_1_2
 state_1_3
 state_1_4
 state_1_5
 state_1_6
 state_1_7
 state_1_8
 state_1_9
 state_1_10
 state_1_11
 state_1_12
 state_1_13
 state_1_14
 state_1_15
 state_1_16
 state_1_17
 state_1_18
 state_1_19
 state_1_20
 state_1_21
 state_1_22
 state_1_23
 state_1_24
 state_1_25
 state_1_26
 state_1_27
 state_1_28
 state_1_29
 state_1_30
 state_1_31
 state_1_32
 state_1_33
 state_1_34
 state_1_35
 state_1_36
 state_1_37
 state_1_38
 state_1_39
 state_1_40
 state_1_41
 state_1_42
 state_1_43
 state_1_44
 state_1_45
 state_1_46
 state_1_47
 state_1_48
 state_1_49
 state_1_50
 state_1_51
 state_1_52
 state_1_53
 state_1_54
 state_1_55
 state_1_56
 state_1_57
 state_1_58
 state_1_59
 state_1_60
 state_1_61
 state_1_62
 state_1_63
 state_1_64
 state_1_65
 state_1_66
 state_1_67
 state_1_68
 state_1_69
 state_1_70
 state_1_71
 state_1_72
 state_1_73
 state_1_74
 state_1_75
 join_1_0_1
 join_1_0_2
 state_2_1
 state_2_2
 state_2_3
 state_2_4
 state_2_5
 state_2_6
 state_2_7
 state_2_8
 state_2_9
 state_2_10
 state_2_11
 state_2_12
 state_2_13
 state_2_14
 state_2_15
 state_2_16
 state_2_17
 state_2_18
 state_2_19
 state_2_20
 state_2_21
 state_2_22
 state_2_23
 state_2_24
 state_2_25
 state_2_26
 state_2_27
 state_2_28
 state_2_29
 state_2_30
 state_2_31
 state_2_32
 state_2_33
 state_2_34
 state_2_35
 state_2_36
 state_2_37
 state_2_38
 state_2_39
 state_2_40
 state_2_41
 state_2_42
 state_2_43
 state_2_44
 state_2_45
 state_2_46
 state_2_47
 state_2_48
 state_2_49
 state_2_50
 state_2_51
 state_2_52
 state_2_53
 state_2_54
 state_2_55
 state_2_56
 state_2_57
 state_2_58
 state_2_59
 state_2_60
 state_2_61
 state_2_62
 state_2_63
 state_2_64
 state_2_65
 state_2_66
 state_2_67
 state_2_68
 state_2_69
 state_2_70
 state_2_71
 state_2_72
 state_2_73
 state_2_74
 state_2_75
 join_2_12_1
 join_2_14_2
 join_2_1_3
 join_2_21_3
 join_2_1_4
 join_2_13_4
 join_2_14_4
 join_2_28_4
 join_2_32_4
 join_2_50_4
 join_2_66_4
 join_2_1_5
 join_2_2_5
 join_2_22_5
 join_2_25_5
 join_2_10_6
 join_2_14_6
 join_2_15_6
 join_2_19_6
 join_2_24_6
 join_2_28_6
 join_2_31_6
 join_2_36_6
 join_2_46_6
 join_2_53_6
 join_2_1_7
 join_2_3_7
 join_2_12_7
 join_2_21_7
 join_2_39_7
 join_2_1_8
 join_2_9_8
 join_2_10_8
 join_2_15_8
 join_2_20_8
 join_2_28_8
 join_2_30_8
 join_2_33_8
 join_2_34_8
 join_2_52_8
 join_2_8_9
 join_2_10_9
 join_2_12_9
 join_2_15_9
 join_2_20_9
 join_2_29_9
 join_2_30_9
 join_2_34_9
 join_2_35_9
 join_2_56_9
 join_2_28_10
 join_2_29_10
 join_2_1_11
 join_2_2_11
 join_2_5_11
 join_2_12_11
 join_2_14_11
 join_2_22_11
 join_2_25_11
 join_2_40_11
 join_2_1_12
 join_2_1_13
 join_2_2_13
 join_2_4_13
 join_2_10_13
 join_2_12_13
 join_2_14_13
 join_2_18_13
 join_2_32_13
 join_2_50_13
 join_2_51_13
 join_2_67_13
 join_2_2_14
 join_2_2_16
 join_2_26_16
 join_2_2_17
 join_2_14_17
 join_2_16_17
 join_2_26_17
 join_2_42_17
 join_2_2_18
 join_2_12_18
 join_2_13_18
 join_2_29_18
 join_2_32_18
 join_2_51_18
 join_2_68_18
 join_2_2_19
 join_2_6_19
 join_2_10_19
 join_2_15_19
 join_2_24_19
 join_2_29_19
 join_2_31_19
 join_2_36_19
 join_2_47_19
 join_2_57_19
 join_2_10_20
 join_2_33_20
 join_2_34_20
 join_2_35_20
 join_2_3_21
 join_2_12_21
 join_2_39_21
 join_2_5_22
 join_2_14_22
 join_2_40_22
 join_2_15_23
 join_2_41_23
 join_2_10_24
 join_2_36_24
 join_2_46_24
 join_2_47_24
 join_2_5_25
 join_2_12_25
 join_2_40_25
 join_2_14_26
 join_2_16_26
 join_2_42_26
 join_2_15_27
 join_2_44_27
 join_2_10_28
 join_2_10_29
 join_2_50_32
 join_2_51_32
 join_2_20_33
 join_2_28_33
 join_2_52_33
 join_2_20_34
 join_2_52_34
 join_2_56_34
 join_2_20_35
 join_2_29_35
 join_2_56_35
 join_2_24_36
 join_2_53_36
 join_2_57_36
 join_2_54_37
 join_2_58_37
 join_2_30_38
 join_2_60_38
 join_2_21_39
 join_2_22_40
 join_2_25_40
 join_2_23_41
 join_2_26_42
 join_2_31_43
 join_2_63_43
 join_2_27_44
 join_2_24_46
 join_2_28_46
 join_2_53_46
 join_2_24_47
 join_2_29_47
 join_2_57_47
 join_2_30_48
 join_2_61_48
 join_2_31_49
 join_2_64_49
 join_2_32_50
 join_2_66_50
 join_2_67_50
 join_2_32_51
 join_2_67_51
 join_2_68_51
 join_2_33_52
 join_2_34_52
 join_2_36_53
 join_2_46_53
 join_2_37_54
 join_2_69_55
 join_2_71_55
 join_2_34_56
 join_2_35_56
 join_2_36_57
 join_2_47_57
 join_2_37_58
 join_2_70_59
 join_2_72_59
 join_2_38_60
 join_2_48_61
 join_2_43_63
 join_2_49_64
 join_2_50_66
 join_2_50_67
 join_2_51_67
 join_2_51_68
 join_2_55_69
 join_2_59_70
 join_2_55_71
 join_2_59_72
 state_3_1
 state_3_2
 state_3_7
 state_3_8
 state_3_9
 state_3_10
 state_3_11
 state_3_12
 state_3_13
 state_3_14
 state_3_15
 state_3_18
 state_3_19
 state_3_28
 state_3_29
 state_3_30
 state_3_31
 join_3_15_1
 join_3_10_2
 join_3_1_7
 join_3_3_7
 join_3_15_7
 join_3_23_7
 join_3_45_7
 join_3_1_8
 join_3_11_8
 join_3_12_8
 join_3_14_8
 join_3_22_8
 join_3_28_8
 join_3_30_8
 join_3_33_8
 join_3_44_8
 join_3_54_8
 join_3_1_9
 join_3_2_9
 join_3_5_9
 join_3_10_9
 join_3_15_9
 join_3_20_9
 join_3_27_9
 join_3_37_9
 join_3_2_10
 join_3_8_11
 join_3_12_11
 join_3_14_11
 join_3_15_11
 join_3_22_11
 join_3_30_11
 join_3_31_11
 join_3_43_11
 join_3_44_11
 join_3_65_11
 join_3_10_13
 join_3_12_13
 join_3_14_13
 join_3_19_13
 join_3_26_13
 join_3_28_13
 join_3_29_13
 join_3_36_13
 join_3_46_13
 join_3_50_13
 join_3_28_14
 join_3_31_14
 join_3_1_15
 join_3_2_18
 join_3_10_18
 join_3_16_18
 join_3_24_18
 join_3_32_18
 join_3_2_19
 join_3_12_19
 join_3_13_19
 join_3_14_19
 join_3_26_19
 join_3_29_19
 join_3_31_19
 join_3_36_19
 join_3_49_19
 join_3_59_19
 join_3_14_28
 join_3_14_31
End
