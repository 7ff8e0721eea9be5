# The tree at each rank. Rank 2 is the one in tree.yaml.

sprite.tree.great_deep: {image: art/tree/great_deep.png}
sprite.tree.great_shaded: {image: art/tree/great_shaded.png}

sprite.tree.young_trunk: {image: art/tree/young_trunk.png}
sprite.tree.young_foot: {image: art/tree/young_foot.png}
sprite.tree.young_roots: {image: art/tree/young_roots.png}
sprite.tree.young_limbs: {image: art/tree/young_limbs.png}
sprite.tree.young_leaves: {image: art/tree/young_leaves.png}
sprite.tree.young_sprig: {image: art/tree/young_sprig.png}
sprite.tree.young_tuft: {image: art/tree/young_tuft.png}
sprite.tree.young_shaded: {image: art/tree/young_shaded.png}

sprite.tree.young_crown:
  props:
    shaded_1: {sprite: sprite.tree.young_shaded, x: -138, y: 40}
    shaded_2: {sprite: sprite.tree.young_shaded, x: 139, y: 36}
    shaded_3: {sprite: sprite.tree.young_shaded, x: -67, y: 45, flip: true}
    shaded_4: {sprite: sprite.tree.young_shaded, x: 62, y: 51, flip: true}
    shaded_5: {sprite: sprite.tree.young_shaded, x: 5, y: 55}
    shaded_6: {sprite: sprite.tree.young_shaded, x: -117, y: 74}
    shaded_7: {sprite: sprite.tree.young_shaded, x: 126, y: 75, flip: true}
    shaded_8: {sprite: sprite.tree.young_shaded, x: -37, y: 85}
    shaded_9: {sprite: sprite.tree.young_shaded, x: 45, y: 81}
    shaded_10: {sprite: sprite.tree.young_shaded, x: -37, y: 107}
    shaded_11: {sprite: sprite.tree.young_shaded, x: 45, y: 109}
    limbs_1: {sprite: sprite.tree.young_limbs, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: -145, y: 18}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: -143, y: 27}
    vine_2: {sprite: sprite.prop.vine, x: -39, y: 35}
    vine_3: {sprite: sprite.prop.vine, x: 67, y: 35}
    vine_4: {sprite: sprite.prop.vine, x: 173, y: 18}
    lantern_2: {sprite: sprite.prop.hanging_lantern, x: 143, y: 27}
    trunk_window_1: {sprite: sprite.prop.trunk_window, x: 0, y: 8}
    tuft_1: {sprite: sprite.tree.young_tuft, x: 8, y: 114}
    leaves_1: {sprite: sprite.tree.young_leaves, x: 47, y: 116}
    leaves_2: {sprite: sprite.tree.young_leaves, x: -39, y: 117}
    tuft_2: {sprite: sprite.tree.young_tuft, x: 1, y: 106}
    leaves_3: {sprite: sprite.tree.young_leaves, x: -49, y: 104}
    tuft_3: {sprite: sprite.tree.young_tuft, x: 58, y: 92}
    leaves_4: {sprite: sprite.tree.young_leaves, x: 125, y: 85}
    leaves_5: {sprite: sprite.tree.young_leaves, x: -109, y: 92}
    tuft_4: {sprite: sprite.tree.young_tuft, x: 24, y: 80}
    leaves_6: {sprite: sprite.tree.young_leaves, x: -14, y: 76}
    tuft_5: {sprite: sprite.tree.young_tuft, x: 91, y: 75}
    leaves_7: {sprite: sprite.tree.young_leaves, x: -99, y: 72}
    leaves_8: {sprite: sprite.tree.young_leaves, x: 152, y: 60}
    tuft_6: {sprite: sprite.tree.young_tuft, x: -134, y: 74}
    sprig_1: {sprite: sprite.tree.young_sprig, x: -160, y: 45}
    sprig_2: {sprite: sprite.tree.young_sprig, x: -86, y: 52}
    sprig_3: {sprite: sprite.tree.young_sprig, x: 0, y: 78}
    sprig_4: {sprite: sprite.tree.young_sprig, x: 88, y: 51}
    sprig_5: {sprite: sprite.tree.young_sprig, x: 170, y: 36}

sprite.tree.young_tip:
  props:
    fork_1: {sprite: sprite.tree.fork, x: 0, y: 0}
    sprig_1: {sprite: sprite.tree.young_sprig, x: 44, y: 26}
    sprig_2: {sprite: sprite.tree.young_sprig, x: 56, y: 6}

sprite.tree.budding_trunk: {image: art/tree/budding_trunk.png}
sprite.tree.budding_foot: {image: art/tree/budding_foot.png}
sprite.tree.budding_roots: {image: art/tree/budding_roots.png}
sprite.tree.budding_limbs: {image: art/tree/budding_limbs.png}
sprite.tree.budding_leaves: {image: art/tree/budding_leaves.png}
sprite.tree.budding_sprig: {image: art/tree/budding_sprig.png}
sprite.tree.budding_tuft: {image: art/tree/budding_tuft.png}
sprite.tree.budding_branch: {image: art/tree/budding_branch.png}

sprite.tree.budding_crown:
  props:
    leaves_deep_1: {sprite: sprite.tree.leaves_deep, x: -362, y: 67}
    leaves_deep_2: {sprite: sprite.tree.leaves_deep, x: 371, y: 66}
    leaves_deep_3: {sprite: sprite.tree.leaves_deep, x: -269, y: 72}
    leaves_deep_4: {sprite: sprite.tree.leaves_deep, x: 281, y: 83}
    leaves_deep_5: {sprite: sprite.tree.leaves_deep, x: -178, y: 84}
    leaves_deep_6: {sprite: sprite.tree.leaves_deep, x: 183, y: 85, flip: true}
    leaves_deep_7: {sprite: sprite.tree.leaves_deep, x: -84, y: 102, flip: true}
    leaves_deep_8: {sprite: sprite.tree.leaves_deep, x: 96, y: 94, flip: true}
    leaves_deep_9: {sprite: sprite.tree.leaves_deep, x: -3, y: 101}
    leaves_deep_10: {sprite: sprite.tree.leaves_deep, x: -353, y: 119, flip: true}
    leaves_deep_11: {sprite: sprite.tree.leaves_deep, x: 349, y: 115}
    leaves_deep_12: {sprite: sprite.tree.leaves_deep, x: -237, y: 133}
    leaves_deep_13: {sprite: sprite.tree.leaves_deep, x: 243, y: 127}
    leaves_deep_14: {sprite: sprite.tree.leaves_deep, x: -156, y: 138, flip: true}
    leaves_deep_15: {sprite: sprite.tree.leaves_deep, x: 150, y: 137, flip: true}
    leaves_deep_16: {sprite: sprite.tree.leaves_deep, x: -42, y: 144}
    leaves_deep_17: {sprite: sprite.tree.leaves_deep, x: 56, y: 145, flip: true}
    leaves_deep_18: {sprite: sprite.tree.leaves_deep, x: -281, y: 180}
    leaves_deep_19: {sprite: sprite.tree.leaves_deep, x: 282, y: 180}
    leaves_deep_20: {sprite: sprite.tree.leaves_deep, x: -187, y: 188}
    leaves_deep_21: {sprite: sprite.tree.leaves_deep, x: 182, y: 186}
    leaves_deep_22: {sprite: sprite.tree.leaves_deep, x: -93, y: 196, flip: true}
    leaves_deep_23: {sprite: sprite.tree.leaves_deep, x: 92, y: 197, flip: true}
    leaves_deep_24: {sprite: sprite.tree.leaves_deep, x: 2, y: 199, flip: true}
    leaves_deep_25: {sprite: sprite.tree.leaves_deep, x: -111, y: 241}
    leaves_deep_26: {sprite: sprite.tree.leaves_deep, x: 110, y: 244}
    leaves_deep_27: {sprite: sprite.tree.leaves_deep, x: -8, y: 241}
    limbs_1: {sprite: sprite.tree.budding_limbs, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: -355, y: 44}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: -332, y: 56}
    vine_2: {sprite: sprite.prop.vine, x: -250, y: 62}
    lantern_2: {sprite: sprite.prop.hanging_lantern, x: -237, y: 71}
    vine_3: {sprite: sprite.prop.vine, x: -144, y: 75}
    lantern_3: {sprite: sprite.prop.hanging_lantern, x: -142, y: 81}
    vine_4: {sprite: sprite.prop.vine, x: 172, y: 75}
    lantern_4: {sprite: sprite.prop.hanging_lantern, x: 142, y: 81}
    vine_5: {sprite: sprite.prop.vine, x: 278, y: 62}
    lantern_5: {sprite: sprite.prop.hanging_lantern, x: 237, y: 71}
    vine_6: {sprite: sprite.prop.vine, x: 383, y: 44}
    lantern_6: {sprite: sprite.prop.hanging_lantern, x: 332, y: 56}
    trunk_window_1: {sprite: sprite.prop.trunk_window, x: -40, y: 8}
    trunk_window_2: {sprite: sprite.prop.trunk_window, x: 0, y: 22}
    trunk_window_3: {sprite: sprite.prop.trunk_window, x: 40, y: 8}
    owl_1: {sprite: sprite.prop.owl, x: -63, y: 19}
    leaves_shaded_1: {sprite: sprite.tree.leaves_shaded, x: -356, y: 78}
    leaves_shaded_2: {sprite: sprite.tree.leaves_shaded, x: 365, y: 78}
    leaves_shaded_3: {sprite: sprite.tree.leaves_shaded, x: -245, y: 99}
    leaves_shaded_4: {sprite: sprite.tree.leaves_shaded, x: 239, y: 99}
    leaves_shaded_5: {sprite: sprite.tree.leaves_shaded, x: -128, y: 114}
    leaves_shaded_6: {sprite: sprite.tree.leaves_shaded, x: 118, y: 110}
    leaves_shaded_7: {sprite: sprite.tree.leaves_shaded, x: -4, y: 113}
    leaves_shaded_8: {sprite: sprite.tree.leaves_shaded, x: -317, y: 154}
    leaves_shaded_9: {sprite: sprite.tree.leaves_shaded, x: 317, y: 163}
    leaves_shaded_10: {sprite: sprite.tree.leaves_shaded, x: 219, y: 168}
    leaves_shaded_11: {sprite: sprite.tree.leaves_shaded, x: -211, y: 177}
    leaves_shaded_12: {sprite: sprite.tree.leaves_shaded, x: 102, y: 175}
    leaves_shaded_13: {sprite: sprite.tree.leaves_shaded, x: -111, y: 184}
    leaves_shaded_14: {sprite: sprite.tree.leaves_shaded, x: -4, y: 180}
    leaves_shaded_15: {sprite: sprite.tree.leaves_shaded, x: -111, y: 246}
    leaves_shaded_16: {sprite: sprite.tree.leaves_shaded, x: 107, y: 239}
    leaves_shaded_17: {sprite: sprite.tree.leaves_shaded, x: -3, y: 246}
    tuft_1: {sprite: sprite.tree.budding_tuft, x: 9, y: 259}
    leaves_1: {sprite: sprite.tree.budding_leaves, x: 92, y: 236}
    leaves_2: {sprite: sprite.tree.budding_leaves, x: -126, y: 240}
    tuft_2: {sprite: sprite.tree.budding_tuft, x: -3, y: 191}
    leaves_3: {sprite: sprite.tree.budding_leaves, x: -99, y: 168}
    tuft_3: {sprite: sprite.tree.budding_tuft, x: 89, y: 181}
    leaves_4: {sprite: sprite.tree.budding_leaves, x: -230, y: 168}
    leaves_5: {sprite: sprite.tree.budding_leaves, x: 221, y: 192}
    tuft_4: {sprite: sprite.tree.budding_tuft, x: 312, y: 171}
    leaves_6: {sprite: sprite.tree.budding_leaves, x: -319, y: 163}
    tuft_5: {sprite: sprite.tree.budding_tuft, x: 43, y: 140}
    leaves_7: {sprite: sprite.tree.budding_leaves, x: -53, y: 121}
    leaves_8: {sprite: sprite.tree.budding_leaves, x: 145, y: 118}
    tuft_6: {sprite: sprite.tree.budding_tuft, x: -164, y: 132}
    leaves_9: {sprite: sprite.tree.budding_leaves, x: 275, y: 116}
    leaves_10: {sprite: sprite.tree.budding_leaves, x: -267, y: 111}
    tuft_7: {sprite: sprite.tree.budding_tuft, x: 353, y: 92}
    leaves_11: {sprite: sprite.tree.budding_leaves, x: -355, y: 91}
    sprig_1: {sprite: sprite.tree.budding_sprig, x: -393, y: 67}
    sprig_2: {sprite: sprite.tree.budding_sprig, x: -285, y: 84}
    sprig_3: {sprite: sprite.tree.budding_sprig, x: -170, y: 104}
    sprig_4: {sprite: sprite.tree.budding_sprig, x: -58, y: 119}
    sprig_5: {sprite: sprite.tree.budding_sprig, x: 56, y: 111}
    sprig_6: {sprite: sprite.tree.budding_sprig, x: 171, y: 104}
    sprig_7: {sprite: sprite.tree.budding_sprig, x: 277, y: 85}
    sprig_8: {sprite: sprite.tree.budding_sprig, x: 396, y: 72}

sprite.tree.budding_limb:
  props:
    leaves_shaded_1: {sprite: sprite.tree.leaves_shaded, x: 149, y: 69}
    vine_1: {sprite: sprite.prop.vine, x: 198, y: 31}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: 160, y: 29}
    branch_1: {sprite: sprite.tree.budding_branch, x: 99, y: 0}
    leaves_1: {sprite: sprite.tree.budding_leaves, x: 198, y: 64}
    sprig_1: {sprite: sprite.tree.budding_sprig, x: 99, y: 85}
    sprig_2: {sprite: sprite.tree.budding_sprig, x: 160, y: 96}
    sprig_3: {sprite: sprite.tree.budding_sprig, x: 242, y: 46}

sprite.tree.budding_tip:
  props:
    fork_1: {sprite: sprite.tree.fork, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: 42, y: -18}
    sprig_1: {sprite: sprite.tree.budding_sprig, x: 42, y: 26}
    sprig_2: {sprite: sprite.tree.budding_sprig, x: 62, y: 2}

sprite.tree.flowering_trunk: {image: art/tree/flowering_trunk.png}
sprite.tree.flowering_foot: {image: art/tree/flowering_foot.png}
sprite.tree.flowering_roots: {image: art/tree/flowering_roots.png}
sprite.tree.flowering_limbs: {image: art/tree/flowering_limbs.png}
sprite.tree.flowering_leaves: {image: art/tree/flowering_leaves.png}
sprite.tree.flowering_sprig: {image: art/tree/flowering_sprig.png}
sprite.tree.flowering_tuft: {image: art/tree/flowering_tuft.png}
sprite.tree.flowering_branch: {image: art/tree/flowering_branch.png}

sprite.tree.flowering_crown:
  props:
    great_deep_1: {sprite: sprite.tree.great_deep, x: -448, y: 64}
    great_deep_2: {sprite: sprite.tree.great_deep, x: 459, y: 74, flip: true}
    great_deep_3: {sprite: sprite.tree.great_deep, x: -275, y: 105}
    great_deep_4: {sprite: sprite.tree.great_deep, x: 262, y: 97}
    great_deep_5: {sprite: sprite.tree.great_deep, x: -83, y: 110}
    great_deep_6: {sprite: sprite.tree.great_deep, x: 103, y: 105}
    great_deep_7: {sprite: sprite.tree.great_deep, x: -407, y: 158, flip: true}
    great_deep_8: {sprite: sprite.tree.great_deep, x: 385, y: 185, flip: true}
    great_deep_9: {sprite: sprite.tree.great_deep, x: 206, y: 187, flip: true}
    great_deep_10: {sprite: sprite.tree.great_deep, x: -206, y: 182}
    great_deep_11: {sprite: sprite.tree.great_deep, x: 12, y: 209}
    great_deep_12: {sprite: sprite.tree.great_deep, x: -156, y: 276}
    great_deep_13: {sprite: sprite.tree.great_deep, x: 134, y: 266}
    great_deep_14: {sprite: sprite.tree.great_deep, x: -11, y: 282, flip: true}
    limbs_1: {sprite: sprite.tree.flowering_limbs, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: -484, y: 51}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: -448, y: 66}
    vine_2: {sprite: sprite.prop.vine, x: -373, y: 71}
    lantern_2: {sprite: sprite.prop.hanging_lantern, x: -349, y: 82}
    vine_3: {sprite: sprite.prop.vine, x: -263, y: 86}
    lantern_3: {sprite: sprite.prop.hanging_lantern, x: -249, y: 94}
    vine_4: {sprite: sprite.prop.vine, x: 291, y: 86}
    lantern_4: {sprite: sprite.prop.hanging_lantern, x: 249, y: 94}
    vine_5: {sprite: sprite.prop.vine, x: 401, y: 71}
    lantern_5: {sprite: sprite.prop.hanging_lantern, x: 349, y: 82}
    vine_6: {sprite: sprite.prop.vine, x: 512, y: 51}
    lantern_6: {sprite: sprite.prop.hanging_lantern, x: 448, y: 66}
    trunk_window_1: {sprite: sprite.prop.trunk_window, x: -62, y: 8}
    trunk_window_2: {sprite: sprite.prop.trunk_window, x: -20, y: 22}
    trunk_window_3: {sprite: sprite.prop.trunk_window, x: 20, y: 8}
    trunk_window_4: {sprite: sprite.prop.trunk_window, x: 62, y: 22}
    owl_1: {sprite: sprite.prop.owl, x: -87, y: 26}
    great_shaded_1: {sprite: sprite.tree.great_shaded, x: -471, y: 100}
    great_shaded_2: {sprite: sprite.tree.great_shaded, x: 483, y: 105}
    great_shaded_3: {sprite: sprite.tree.great_shaded, x: -290, y: 141}
    great_shaded_4: {sprite: sprite.tree.great_shaded, x: 269, y: 137}
    great_shaded_5: {sprite: sprite.tree.great_shaded, x: -80, y: 149}
    great_shaded_6: {sprite: sprite.tree.great_shaded, x: 96, y: 142}
    great_shaded_7: {sprite: sprite.tree.great_shaded, x: -137, y: 287}
    great_shaded_8: {sprite: sprite.tree.great_shaded, x: 151, y: 285}
    tuft_1: {sprite: sprite.tree.flowering_tuft, x: 3, y: 321}
    leaves_1: {sprite: sprite.tree.flowering_leaves, x: 148, y: 307}
    tuft_2: {sprite: sprite.tree.flowering_tuft, x: -163, y: 323}
    tuft_3: {sprite: sprite.tree.flowering_tuft, x: -16, y: 226}
    leaves_2: {sprite: sprite.tree.flowering_leaves, x: 155, y: 233}
    tuft_4: {sprite: sprite.tree.flowering_tuft, x: -152, y: 246}
    leaves_3: {sprite: sprite.tree.flowering_leaves, x: 275, y: 215}
    leaves_4: {sprite: sprite.tree.flowering_leaves, x: -306, y: 254}
    tuft_5: {sprite: sprite.tree.flowering_tuft, x: 409, y: 213}
    leaves_5: {sprite: sprite.tree.flowering_leaves, x: -404, y: 216}
    tuft_6: {sprite: sprite.tree.flowering_tuft, x: 15, y: 189}
    leaves_6: {sprite: sprite.tree.flowering_leaves, x: 169, y: 138}
    leaves_7: {sprite: sprite.tree.flowering_leaves, x: -155, y: 138}
    tuft_7: {sprite: sprite.tree.flowering_tuft, x: 322, y: 133}
    leaves_8: {sprite: sprite.tree.flowering_leaves, x: -318, y: 118}
    tuft_8: {sprite: sprite.tree.flowering_tuft, x: 465, y: 133}
    tuft_9: {sprite: sprite.tree.flowering_tuft, x: -469, y: 107}
    sprig_1: {sprite: sprite.tree.flowering_sprig, x: -540, y: 62}
    sprig_2: {sprite: sprite.tree.flowering_sprig, x: -396, y: 95}
    sprig_3: {sprite: sprite.tree.flowering_sprig, x: -273, y: 122}
    sprig_4: {sprite: sprite.tree.flowering_sprig, x: -136, y: 138}
    sprig_5: {sprite: sprite.tree.flowering_sprig, x: 5, y: 135}
    sprig_6: {sprite: sprite.tree.flowering_sprig, x: 127, y: 140}
    sprig_7: {sprite: sprite.tree.flowering_sprig, x: 273, y: 111}
    sprig_8: {sprite: sprite.tree.flowering_sprig, x: 411, y: 94}
    sprig_9: {sprite: sprite.tree.flowering_sprig, x: 541, y: 69}

sprite.tree.flowering_limb:
  props:
    leaves_shaded_1: {sprite: sprite.tree.leaves_shaded, x: 186, y: 88}
    vine_1: {sprite: sprite.prop.vine, x: 249, y: 47}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: 200, y: 43}
    branch_1: {sprite: sprite.tree.flowering_branch, x: 123, y: 0}
    leaves_1: {sprite: sprite.tree.flowering_leaves, x: 249, y: 82}
    tuft_1: {sprite: sprite.tree.flowering_tuft, x: 123, y: 108}
    sprig_1: {sprite: sprite.tree.flowering_sprig, x: 200, y: 123}
    sprig_2: {sprite: sprite.tree.flowering_sprig, x: 305, y: 58}

sprite.tree.flowering_tip:
  props:
    fork_1: {sprite: sprite.tree.fork, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: 42, y: -18}
    sprig_1: {sprite: sprite.tree.flowering_sprig, x: 42, y: 26}
    sprig_2: {sprite: sprite.tree.flowering_sprig, x: 62, y: 2}

sprite.tree.hanging_trunk: {image: art/tree/hanging_trunk.png}
sprite.tree.hanging_foot: {image: art/tree/hanging_foot.png}
sprite.tree.hanging_roots: {image: art/tree/hanging_roots.png}
sprite.tree.hanging_limbs: {image: art/tree/hanging_limbs.png}
sprite.tree.hanging_leaves: {image: art/tree/hanging_leaves.png}
sprite.tree.hanging_sprig: {image: art/tree/hanging_sprig.png}
sprite.tree.hanging_tuft: {image: art/tree/hanging_tuft.png}
sprite.tree.hanging_branch: {image: art/tree/hanging_branch.png}

sprite.tree.hanging_crown:
  props:
    great_deep_1: {sprite: sprite.tree.great_deep, x: -579, y: 92, flip: true}
    great_deep_2: {sprite: sprite.tree.great_deep, x: 589, y: 80}
    great_deep_3: {sprite: sprite.tree.great_deep, x: -438, y: 115}
    great_deep_4: {sprite: sprite.tree.great_deep, x: 437, y: 95}
    great_deep_5: {sprite: sprite.tree.great_deep, x: -269, y: 122}
    great_deep_6: {sprite: sprite.tree.great_deep, x: 269, y: 122}
    great_deep_7: {sprite: sprite.tree.great_deep, x: -83, y: 131, flip: true}
    great_deep_8: {sprite: sprite.tree.great_deep, x: 73, y: 125, flip: true}
    great_deep_9: {sprite: sprite.tree.great_deep, x: -557, y: 185, flip: true}
    great_deep_10: {sprite: sprite.tree.great_deep, x: 548, y: 185}
    great_deep_11: {sprite: sprite.tree.great_deep, x: 372, y: 190}
    great_deep_12: {sprite: sprite.tree.great_deep, x: -364, y: 197, flip: true}
    great_deep_13: {sprite: sprite.tree.great_deep, x: 172, y: 225, flip: true}
    great_deep_14: {sprite: sprite.tree.great_deep, x: -188, y: 223, flip: true}
    great_deep_15: {sprite: sprite.tree.great_deep, x: 8, y: 231}
    great_deep_16: {sprite: sprite.tree.great_deep, x: -450, y: 257, flip: true}
    great_deep_17: {sprite: sprite.tree.great_deep, x: 448, y: 278, flip: true}
    great_deep_18: {sprite: sprite.tree.great_deep, x: -277, y: 302}
    great_deep_19: {sprite: sprite.tree.great_deep, x: 292, y: 287, flip: true}
    great_deep_20: {sprite: sprite.tree.great_deep, x: -84, y: 297, flip: true}
    great_deep_21: {sprite: sprite.tree.great_deep, x: 88, y: 288, flip: true}
    great_deep_22: {sprite: sprite.tree.great_deep, x: -168, y: 382}
    great_deep_23: {sprite: sprite.tree.great_deep, x: 185, y: 365, flip: true}
    great_deep_24: {sprite: sprite.tree.great_deep, x: -7, y: 387}
    limbs_1: {sprite: sprite.tree.hanging_limbs, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: -605, y: 59}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: -557, y: 76}
    vine_2: {sprite: sprite.prop.vine, x: -492, y: 79}
    lantern_2: {sprite: sprite.prop.hanging_lantern, x: -455, y: 92}
    vine_3: {sprite: sprite.prop.vine, x: -380, y: 96}
    lantern_3: {sprite: sprite.prop.hanging_lantern, x: -354, y: 106}
    vine_4: {sprite: sprite.prop.vine, x: -267, y: 109}
    lantern_4: {sprite: sprite.prop.hanging_lantern, x: -253, y: 116}
    vine_5: {sprite: sprite.prop.vine, x: 295, y: 109}
    lantern_5: {sprite: sprite.prop.hanging_lantern, x: 253, y: 116}
    vine_6: {sprite: sprite.prop.vine, x: 408, y: 96}
    lantern_6: {sprite: sprite.prop.hanging_lantern, x: 354, y: 106}
    vine_7: {sprite: sprite.prop.vine, x: 520, y: 79}
    lantern_7: {sprite: sprite.prop.hanging_lantern, x: 455, y: 92}
    vine_8: {sprite: sprite.prop.vine, x: 633, y: 59}
    lantern_8: {sprite: sprite.prop.hanging_lantern, x: 557, y: 76}
    trunk_window_1: {sprite: sprite.prop.trunk_window, x: -87, y: 8}
    trunk_window_2: {sprite: sprite.prop.trunk_window, x: -43, y: 22}
    trunk_window_3: {sprite: sprite.prop.trunk_window, x: 0, y: 8}
    trunk_window_4: {sprite: sprite.prop.trunk_window, x: 43, y: 22}
    trunk_window_5: {sprite: sprite.prop.trunk_window, x: 87, y: 8}
    owl_1: {sprite: sprite.prop.owl, x: -114, y: 32}
    great_shaded_1: {sprite: sprite.tree.great_shaded, x: -613, y: 114}
    great_shaded_2: {sprite: sprite.tree.great_shaded, x: 615, y: 111}
    great_shaded_3: {sprite: sprite.tree.great_shaded, x: 402, y: 146}
    great_shaded_4: {sprite: sprite.tree.great_shaded, x: -407, y: 147}
    great_shaded_5: {sprite: sprite.tree.great_shaded, x: 197, y: 171}
    great_shaded_6: {sprite: sprite.tree.great_shaded, x: -201, y: 150}
    great_shaded_7: {sprite: sprite.tree.great_shaded, x: -6, y: 172}
    great_shaded_8: {sprite: sprite.tree.great_shaded, x: -527, y: 246}
    great_shaded_9: {sprite: sprite.tree.great_shaded, x: 532, y: 246}
    great_shaded_10: {sprite: sprite.tree.great_shaded, x: -312, y: 266}
    great_shaded_11: {sprite: sprite.tree.great_shaded, x: 332, y: 273}
    great_shaded_12: {sprite: sprite.tree.great_shaded, x: -94, y: 282}
    great_shaded_13: {sprite: sprite.tree.great_shaded, x: 98, y: 289}
    great_shaded_14: {sprite: sprite.tree.great_shaded, x: -191, y: 392}
    great_shaded_15: {sprite: sprite.tree.great_shaded, x: 196, y: 380}
    great_shaded_16: {sprite: sprite.tree.great_shaded, x: 2, y: 401}
    tuft_1: {sprite: sprite.tree.hanging_tuft, x: 74, y: 418}
    leaves_1: {sprite: sprite.tree.hanging_leaves, x: -82, y: 403}
    leaves_2: {sprite: sprite.tree.hanging_leaves, x: 169, y: 420}
    tuft_2: {sprite: sprite.tree.hanging_tuft, x: -206, y: 397}
    leaves_3: {sprite: sprite.tree.hanging_leaves, x: -3, y: 335}
    tuft_3: {sprite: sprite.tree.hanging_tuft, x: 161, y: 350}
    leaves_4: {sprite: sprite.tree.hanging_leaves, x: -169, y: 349}
    leaves_5: {sprite: sprite.tree.hanging_leaves, x: 309, y: 331}
    tuft_4: {sprite: sprite.tree.hanging_tuft, x: -335, y: 310}
    leaves_6: {sprite: sprite.tree.hanging_leaves, x: 478, y: 302}
    tuft_5: {sprite: sprite.tree.hanging_tuft, x: -502, y: 312}
    leaves_7: {sprite: sprite.tree.hanging_leaves, x: 0, y: 248}
    leaves_8: {sprite: sprite.tree.hanging_leaves, x: 147, y: 263}
    tuft_6: {sprite: sprite.tree.hanging_tuft, x: -137, y: 273}
    leaves_9: {sprite: sprite.tree.hanging_leaves, x: 307, y: 229}
    leaves_10: {sprite: sprite.tree.hanging_leaves, x: -272, y: 250}
    tuft_7: {sprite: sprite.tree.hanging_tuft, x: -441, y: 235}
    leaves_11: {sprite: sprite.tree.hanging_leaves, x: 441, y: 232}
    tuft_8: {sprite: sprite.tree.hanging_tuft, x: 606, y: 210}
    leaves_12: {sprite: sprite.tree.hanging_leaves, x: -603, y: 216}
    leaves_13: {sprite: sprite.tree.hanging_leaves, x: -21, y: 184}
    tuft_9: {sprite: sprite.tree.hanging_tuft, x: 170, y: 165}
    leaves_14: {sprite: sprite.tree.hanging_leaves, x: -147, y: 177}
    tuft_10: {sprite: sprite.tree.hanging_tuft, x: 301, y: 155}
    tuft_11: {sprite: sprite.tree.hanging_tuft, x: -300, y: 178}
    leaves_15: {sprite: sprite.tree.hanging_leaves, x: 457, y: 149}
    tuft_12: {sprite: sprite.tree.hanging_tuft, x: -470, y: 150}
    leaves_16: {sprite: sprite.tree.hanging_leaves, x: 625, y: 95}
    leaves_17: {sprite: sprite.tree.hanging_leaves, x: -620, y: 137}
    sprig_1: {sprite: sprite.tree.hanging_sprig, x: -684, y: 68}
    sprig_2: {sprite: sprite.tree.hanging_sprig, x: -537, y: 106}
    sprig_3: {sprite: sprite.tree.hanging_sprig, x: -404, y: 113}
    sprig_4: {sprite: sprite.tree.hanging_sprig, x: -267, y: 153}
    sprig_5: {sprite: sprite.tree.hanging_sprig, x: -127, y: 157}
    sprig_6: {sprite: sprite.tree.hanging_sprig, x: -7, y: 163}
    sprig_7: {sprite: sprite.tree.hanging_sprig, x: 131, y: 156}
    sprig_8: {sprite: sprite.tree.hanging_sprig, x: 278, y: 148}
    sprig_9: {sprite: sprite.tree.hanging_sprig, x: 400, y: 118}
    sprig_10: {sprite: sprite.tree.hanging_sprig, x: 549, y: 94}
    sprig_11: {sprite: sprite.tree.hanging_sprig, x: 679, y: 72}

sprite.tree.hanging_limb:
  props:
    great_shaded_1: {sprite: sprite.tree.great_shaded, x: 217, y: 105}
    vine_1: {sprite: sprite.prop.vine, x: 293, y: 62}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: 234, y: 56}
    branch_1: {sprite: sprite.tree.hanging_branch, x: 142, y: 0}
    leaves_1: {sprite: sprite.tree.hanging_leaves, x: 293, y: 98}
    tuft_1: {sprite: sprite.tree.hanging_tuft, x: 142, y: 130}
    sprig_1: {sprite: sprite.tree.hanging_sprig, x: 234, y: 147}
    sprig_2: {sprite: sprite.tree.hanging_sprig, x: 360, y: 70}

sprite.tree.hanging_tip:
  props:
    fork_1: {sprite: sprite.tree.fork, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: 42, y: -18}
    sprig_1: {sprite: sprite.tree.hanging_sprig, x: 42, y: 26}
    sprig_2: {sprite: sprite.tree.hanging_sprig, x: 62, y: 2}

sprite.tree.fruiting_trunk: {image: art/tree/fruiting_trunk.png}
sprite.tree.fruiting_foot: {image: art/tree/fruiting_foot.png}
sprite.tree.fruiting_roots: {image: art/tree/fruiting_roots.png}
sprite.tree.fruiting_limbs: {image: art/tree/fruiting_limbs.png}
sprite.tree.fruiting_leaves: {image: art/tree/fruiting_leaves.png}
sprite.tree.fruiting_sprig: {image: art/tree/fruiting_sprig.png}
sprite.tree.fruiting_tuft: {image: art/tree/fruiting_tuft.png}
sprite.tree.fruiting_branch: {image: art/tree/fruiting_branch.png}

sprite.tree.fruiting_crown:
  props:
    great_deep_1: {sprite: sprite.tree.great_deep, x: -751, y: 85, flip: true}
    great_deep_2: {sprite: sprite.tree.great_deep, x: 745, y: 75}
    great_deep_3: {sprite: sprite.tree.great_deep, x: -557, y: 117}
    great_deep_4: {sprite: sprite.tree.great_deep, x: 566, y: 114, flip: true}
    great_deep_5: {sprite: sprite.tree.great_deep, x: -363, y: 145, flip: true}
    great_deep_6: {sprite: sprite.tree.great_deep, x: 375, y: 140}
    great_deep_7: {sprite: sprite.tree.great_deep, x: -184, y: 151, flip: true}
    great_deep_8: {sprite: sprite.tree.great_deep, x: 198, y: 158}
    great_deep_9: {sprite: sprite.tree.great_deep, x: -8, y: 163}
    great_deep_10: {sprite: sprite.tree.great_deep, x: -705, y: 165}
    great_deep_11: {sprite: sprite.tree.great_deep, x: 716, y: 178}
    great_deep_12: {sprite: sprite.tree.great_deep, x: 524, y: 208}
    great_deep_13: {sprite: sprite.tree.great_deep, x: -529, y: 201}
    great_deep_14: {sprite: sprite.tree.great_deep, x: -357, y: 228}
    great_deep_15: {sprite: sprite.tree.great_deep, x: 344, y: 219, flip: true}
    great_deep_16: {sprite: sprite.tree.great_deep, x: -167, y: 246}
    great_deep_17: {sprite: sprite.tree.great_deep, x: 163, y: 230, flip: true}
    great_deep_18: {sprite: sprite.tree.great_deep, x: 16, y: 247, flip: true}
    great_deep_19: {sprite: sprite.tree.great_deep, x: -653, y: 259}
    great_deep_20: {sprite: sprite.tree.great_deep, x: 654, y: 259, flip: true}
    great_deep_21: {sprite: sprite.tree.great_deep, x: 469, y: 286, flip: true}
    great_deep_22: {sprite: sprite.tree.great_deep, x: -460, y: 302}
    great_deep_23: {sprite: sprite.tree.great_deep, x: -289, y: 319, flip: true}
    great_deep_24: {sprite: sprite.tree.great_deep, x: 289, y: 320, flip: true}
    great_deep_25: {sprite: sprite.tree.great_deep, x: -109, y: 327}
    great_deep_26: {sprite: sprite.tree.great_deep, x: 81, y: 335, flip: true}
    great_deep_27: {sprite: sprite.tree.great_deep, x: -517, y: 373, flip: true}
    great_deep_28: {sprite: sprite.tree.great_deep, x: 518, y: 380, flip: true}
    great_deep_29: {sprite: sprite.tree.great_deep, x: -348, y: 388, flip: true}
    great_deep_30: {sprite: sprite.tree.great_deep, x: 343, y: 385, flip: true}
    great_deep_31: {sprite: sprite.tree.great_deep, x: -172, y: 402, flip: true}
    great_deep_32: {sprite: sprite.tree.great_deep, x: 179, y: 396}
    great_deep_33: {sprite: sprite.tree.great_deep, x: -9, y: 414}
    great_deep_34: {sprite: sprite.tree.great_deep, x: -235, y: 462}
    great_deep_35: {sprite: sprite.tree.great_deep, x: 237, y: 482, flip: true}
    great_deep_36: {sprite: sprite.tree.great_deep, x: 74, y: 499, flip: true}
    great_deep_37: {sprite: sprite.tree.great_deep, x: -70, y: 485, flip: true}
    limbs_1: {sprite: sprite.tree.fruiting_limbs, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: -725, y: 67}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: -665, y: 86}
    vine_2: {sprite: sprite.prop.vine, x: -611, y: 88}
    lantern_2: {sprite: sprite.prop.hanging_lantern, x: -563, y: 104}
    vine_3: {sprite: sprite.prop.vine, x: -498, y: 106}
    lantern_3: {sprite: sprite.prop.hanging_lantern, x: -460, y: 118}
    vine_4: {sprite: sprite.prop.vine, x: -384, y: 121}
    lantern_4: {sprite: sprite.prop.hanging_lantern, x: -358, y: 130}
    vine_5: {sprite: sprite.prop.vine, x: -270, y: 132}
    lantern_5: {sprite: sprite.prop.hanging_lantern, x: -256, y: 139}
    vine_6: {sprite: sprite.prop.vine, x: 298, y: 132}
    lantern_6: {sprite: sprite.prop.hanging_lantern, x: 256, y: 139}
    vine_7: {sprite: sprite.prop.vine, x: 412, y: 121}
    lantern_7: {sprite: sprite.prop.hanging_lantern, x: 358, y: 130}
    vine_8: {sprite: sprite.prop.vine, x: 526, y: 106}
    lantern_8: {sprite: sprite.prop.hanging_lantern, x: 460, y: 118}
    vine_9: {sprite: sprite.prop.vine, x: 639, y: 88}
    lantern_9: {sprite: sprite.prop.hanging_lantern, x: 563, y: 104}
    vine_10: {sprite: sprite.prop.vine, x: 753, y: 67}
    lantern_10: {sprite: sprite.prop.hanging_lantern, x: 665, y: 86}
    trunk_window_1: {sprite: sprite.prop.trunk_window, x: -114, y: 8}
    trunk_window_2: {sprite: sprite.prop.trunk_window, x: -68, y: 22}
    trunk_window_3: {sprite: sprite.prop.trunk_window, x: -22, y: 8}
    trunk_window_4: {sprite: sprite.prop.trunk_window, x: 22, y: 22}
    trunk_window_5: {sprite: sprite.prop.trunk_window, x: 68, y: 8}
    trunk_window_6: {sprite: sprite.prop.trunk_window, x: 114, y: 22}
    owl_1: {sprite: sprite.prop.owl, x: -144, y: 39}
    great_shaded_1: {sprite: sprite.tree.great_shaded, x: -743, y: 114}
    great_shaded_2: {sprite: sprite.tree.great_shaded, x: 745, y: 122}
    great_shaded_3: {sprite: sprite.tree.great_shaded, x: -556, y: 138}
    great_shaded_4: {sprite: sprite.tree.great_shaded, x: 562, y: 153}
    great_shaded_5: {sprite: sprite.tree.great_shaded, x: -362, y: 175}
    great_shaded_6: {sprite: sprite.tree.great_shaded, x: 364, y: 174}
    great_shaded_7: {sprite: sprite.tree.great_shaded, x: -173, y: 186}
    great_shaded_8: {sprite: sprite.tree.great_shaded, x: 196, y: 182}
    great_shaded_9: {sprite: sprite.tree.great_shaded, x: 9, y: 190}
    great_shaded_10: {sprite: sprite.tree.great_shaded, x: -701, y: 232}
    great_shaded_11: {sprite: sprite.tree.great_shaded, x: 701, y: 225}
    great_shaded_12: {sprite: sprite.tree.great_shaded, x: 514, y: 259}
    great_shaded_13: {sprite: sprite.tree.great_shaded, x: -517, y: 268}
    great_shaded_14: {sprite: sprite.tree.great_shaded, x: -316, y: 273}
    great_shaded_15: {sprite: sprite.tree.great_shaded, x: 292, y: 288}
    great_shaded_16: {sprite: sprite.tree.great_shaded, x: -96, y: 297}
    great_shaded_17: {sprite: sprite.tree.great_shaded, x: 93, y: 292}
    great_shaded_18: {sprite: sprite.tree.great_shaded, x: -575, y: 370}
    great_shaded_19: {sprite: sprite.tree.great_shaded, x: 568, y: 361}
    great_shaded_20: {sprite: sprite.tree.great_shaded, x: -375, y: 382}
    great_shaded_21: {sprite: sprite.tree.great_shaded, x: 392, y: 377}
    great_shaded_22: {sprite: sprite.tree.great_shaded, x: -206, y: 405}
    great_shaded_23: {sprite: sprite.tree.great_shaded, x: 191, y: 402}
    great_shaded_24: {sprite: sprite.tree.great_shaded, x: -7, y: 409}
    great_shaded_25: {sprite: sprite.tree.great_shaded, x: -233, y: 497}
    great_shaded_26: {sprite: sprite.tree.great_shaded, x: 220, y: 494}
    great_shaded_27: {sprite: sprite.tree.great_shaded, x: 13, y: 518}
    tuft_1: {sprite: sprite.tree.fruiting_tuft, x: 82, y: 527}
    leaves_1: {sprite: sprite.tree.fruiting_leaves, x: -57, y: 532}
    leaves_2: {sprite: sprite.tree.fruiting_leaves, x: 249, y: 534}
    tuft_2: {sprite: sprite.tree.fruiting_tuft, x: -257, y: 533}
    leaves_3: {sprite: sprite.tree.fruiting_leaves, x: 76, y: 452}
    tuft_3: {sprite: sprite.tree.fruiting_tuft, x: -59, y: 425}
    leaves_4: {sprite: sprite.tree.fruiting_leaves, x: 225, y: 427}
    leaves_5: {sprite: sprite.tree.fruiting_leaves, x: -226, y: 428}
    tuft_4: {sprite: sprite.tree.fruiting_tuft, x: 369, y: 437}
    leaves_6: {sprite: sprite.tree.fruiting_leaves, x: -350, y: 408}
    tuft_5: {sprite: sprite.tree.fruiting_tuft, x: 542, y: 427}
    leaves_7: {sprite: sprite.tree.fruiting_leaves, x: -519, y: 394}
    leaves_8: {sprite: sprite.tree.fruiting_leaves, x: -54, y: 347}
    tuft_6: {sprite: sprite.tree.fruiting_tuft, x: 77, y: 386}
    leaves_9: {sprite: sprite.tree.fruiting_leaves, x: -209, y: 369}
    leaves_10: {sprite: sprite.tree.fruiting_leaves, x: 207, y: 370}
    tuft_7: {sprite: sprite.tree.fruiting_tuft, x: 393, y: 353}
    leaves_11: {sprite: sprite.tree.fruiting_leaves, x: -364, y: 355}
    tuft_8: {sprite: sprite.tree.fruiting_tuft, x: -526, y: 355}
    leaves_12: {sprite: sprite.tree.fruiting_leaves, x: 527, y: 338}
    leaves_13: {sprite: sprite.tree.fruiting_leaves, x: 685, y: 305}
    tuft_9: {sprite: sprite.tree.fruiting_tuft, x: -683, y: 294}
    leaves_14: {sprite: sprite.tree.fruiting_leaves, x: -12, y: 307}
    tuft_10: {sprite: sprite.tree.fruiting_tuft, x: 136, y: 296}
    tuft_11: {sprite: sprite.tree.fruiting_tuft, x: -170, y: 264}
    leaves_15: {sprite: sprite.tree.fruiting_leaves, x: 301, y: 286}
    tuft_12: {sprite: sprite.tree.fruiting_tuft, x: -287, y: 267}
    leaves_16: {sprite: sprite.tree.fruiting_leaves, x: 439, y: 268}
    leaves_17: {sprite: sprite.tree.fruiting_leaves, x: -442, y: 276}
    tuft_13: {sprite: sprite.tree.fruiting_tuft, x: 600, y: 224}
    leaves_18: {sprite: sprite.tree.fruiting_leaves, x: -597, y: 252}
    tuft_14: {sprite: sprite.tree.fruiting_tuft, x: 716, y: 221}
    leaves_19: {sprite: sprite.tree.fruiting_leaves, x: -772, y: 216}
    leaves_20: {sprite: sprite.tree.fruiting_leaves, x: -3, y: 220}
    tuft_15: {sprite: sprite.tree.fruiting_tuft, x: 129, y: 209}
    leaves_21: {sprite: sprite.tree.fruiting_leaves, x: -159, y: 206}
    leaves_22: {sprite: sprite.tree.fruiting_leaves, x: 301, y: 190}
    tuft_16: {sprite: sprite.tree.fruiting_tuft, x: -319, y: 207}
    leaves_23: {sprite: sprite.tree.fruiting_leaves, x: 469, y: 159}
    tuft_17: {sprite: sprite.tree.fruiting_tuft, x: -436, y: 169}
    leaves_24: {sprite: sprite.tree.fruiting_leaves, x: 626, y: 167}
    leaves_25: {sprite: sprite.tree.fruiting_leaves, x: -642, y: 158}
    tuft_18: {sprite: sprite.tree.fruiting_tuft, x: 787, y: 139}
    leaves_26: {sprite: sprite.tree.fruiting_leaves, x: -793, y: 129}
    sprig_1: {sprite: sprite.tree.fruiting_sprig, x: -825, y: 75}
    sprig_2: {sprite: sprite.tree.fruiting_sprig, x: -688, y: 108}
    sprig_3: {sprite: sprite.tree.fruiting_sprig, x: -547, y: 121}
    sprig_4: {sprite: sprite.tree.fruiting_sprig, x: -405, y: 144}
    sprig_5: {sprite: sprite.tree.fruiting_sprig, x: -274, y: 171}
    sprig_6: {sprite: sprite.tree.fruiting_sprig, x: -131, y: 168}
    sprig_7: {sprite: sprite.tree.fruiting_sprig, x: -6, y: 184}
    sprig_8: {sprite: sprite.tree.fruiting_sprig, x: 135, y: 171}
    sprig_9: {sprite: sprite.tree.fruiting_sprig, x: 269, y: 173}
    sprig_10: {sprite: sprite.tree.fruiting_sprig, x: 415, y: 152}
    sprig_11: {sprite: sprite.tree.fruiting_sprig, x: 546, y: 126}
    sprig_12: {sprite: sprite.tree.fruiting_sprig, x: 677, y: 101}
    sprig_13: {sprite: sprite.tree.fruiting_sprig, x: 820, y: 81}

sprite.tree.fruiting_limb:
  props:
    great_shaded_1: {sprite: sprite.tree.great_shaded, x: 247, y: 123}
    vine_1: {sprite: sprite.prop.vine, x: 335, y: 76}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: 266, y: 69}
    branch_1: {sprite: sprite.tree.fruiting_branch, x: 159, y: 0}
    leaves_1: {sprite: sprite.tree.fruiting_leaves, x: 335, y: 114}
    tuft_1: {sprite: sprite.tree.fruiting_tuft, x: 159, y: 151}
    sprig_1: {sprite: sprite.tree.fruiting_sprig, x: 266, y: 172}
    sprig_2: {sprite: sprite.tree.fruiting_sprig, x: 413, y: 82}

sprite.tree.fruiting_tip:
  props:
    fork_1: {sprite: sprite.tree.fork, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: 42, y: -18}
    sprig_1: {sprite: sprite.tree.fruiting_sprig, x: 42, y: 26}
    sprig_2: {sprite: sprite.tree.fruiting_sprig, x: 62, y: 2}

sprite.tree.golden_trunk: {image: art/tree/golden_trunk.png}
sprite.tree.golden_foot: {image: art/tree/golden_foot.png}
sprite.tree.golden_roots: {image: art/tree/golden_roots.png}
sprite.tree.golden_limbs: {image: art/tree/golden_limbs.png}
sprite.tree.golden_leaves: {image: art/tree/golden_leaves.png}
sprite.tree.golden_sprig: {image: art/tree/golden_sprig.png}
sprite.tree.golden_tuft: {image: art/tree/golden_tuft.png}
sprite.tree.golden_branch: {image: art/tree/golden_branch.png}

sprite.tree.golden_crown:
  props:
    great_deep_1: {sprite: sprite.tree.great_deep, x: -882, y: 81, flip: true}
    great_deep_2: {sprite: sprite.tree.great_deep, x: 890, y: 98}
    great_deep_3: {sprite: sprite.tree.great_deep, x: -728, y: 113, flip: true}
    great_deep_4: {sprite: sprite.tree.great_deep, x: 706, y: 122}
    great_deep_5: {sprite: sprite.tree.great_deep, x: -545, y: 136, flip: true}
    great_deep_6: {sprite: sprite.tree.great_deep, x: 532, y: 151}
    great_deep_7: {sprite: sprite.tree.great_deep, x: -351, y: 169}
    great_deep_8: {sprite: sprite.tree.great_deep, x: 364, y: 156}
    great_deep_9: {sprite: sprite.tree.great_deep, x: -169, y: 191}
    great_deep_10: {sprite: sprite.tree.great_deep, x: 175, y: 178, flip: true}
    great_deep_11: {sprite: sprite.tree.great_deep, x: 4, y: 172, flip: true}
    great_deep_12: {sprite: sprite.tree.great_deep, x: -888, y: 173, flip: true}
    great_deep_13: {sprite: sprite.tree.great_deep, x: 863, y: 168, flip: true}
    great_deep_14: {sprite: sprite.tree.great_deep, x: -716, y: 211, flip: true}
    great_deep_15: {sprite: sprite.tree.great_deep, x: 716, y: 218, flip: true}
    great_deep_16: {sprite: sprite.tree.great_deep, x: -535, y: 236, flip: true}
    great_deep_17: {sprite: sprite.tree.great_deep, x: 514, y: 250}
    great_deep_18: {sprite: sprite.tree.great_deep, x: -352, y: 257, flip: true}
    great_deep_19: {sprite: sprite.tree.great_deep, x: 337, y: 253, flip: true}
    great_deep_20: {sprite: sprite.tree.great_deep, x: -164, y: 258, flip: true}
    great_deep_21: {sprite: sprite.tree.great_deep, x: 191, y: 269, flip: true}
    great_deep_22: {sprite: sprite.tree.great_deep, x: 1, y: 258}
    great_deep_23: {sprite: sprite.tree.great_deep, x: -811, y: 292}
    great_deep_24: {sprite: sprite.tree.great_deep, x: 819, y: 278, flip: true}
    great_deep_25: {sprite: sprite.tree.great_deep, x: -634, y: 314}
    great_deep_26: {sprite: sprite.tree.great_deep, x: 637, y: 305}
    great_deep_27: {sprite: sprite.tree.great_deep, x: -442, y: 346}
    great_deep_28: {sprite: sprite.tree.great_deep, x: 471, y: 342, flip: true}
    great_deep_29: {sprite: sprite.tree.great_deep, x: -275, y: 346, flip: true}
    great_deep_30: {sprite: sprite.tree.great_deep, x: 259, y: 344, flip: true}
    great_deep_31: {sprite: sprite.tree.great_deep, x: -85, y: 370, flip: true}
    great_deep_32: {sprite: sprite.tree.great_deep, x: 107, y: 371}
    great_deep_33: {sprite: sprite.tree.great_deep, x: -740, y: 377, flip: true}
    great_deep_34: {sprite: sprite.tree.great_deep, x: 724, y: 376}
    great_deep_35: {sprite: sprite.tree.great_deep, x: -537, y: 422, flip: true}
    great_deep_36: {sprite: sprite.tree.great_deep, x: 556, y: 421, flip: true}
    great_deep_37: {sprite: sprite.tree.great_deep, x: 373, y: 443}
    great_deep_38: {sprite: sprite.tree.great_deep, x: -358, y: 430, flip: true}
    great_deep_39: {sprite: sprite.tree.great_deep, x: -173, y: 437}
    great_deep_40: {sprite: sprite.tree.great_deep, x: 200, y: 439, flip: true}
    great_deep_41: {sprite: sprite.tree.great_deep, x: 15, y: 452, flip: true}
    great_deep_42: {sprite: sprite.tree.great_deep, x: -594, y: 480}
    great_deep_43: {sprite: sprite.tree.great_deep, x: 592, y: 480}
    great_deep_44: {sprite: sprite.tree.great_deep, x: -370, y: 519, flip: true}
    great_deep_45: {sprite: sprite.tree.great_deep, x: 389, y: 504, flip: true}
    great_deep_46: {sprite: sprite.tree.great_deep, x: -177, y: 532}
    great_deep_47: {sprite: sprite.tree.great_deep, x: 209, y: 526}
    great_deep_48: {sprite: sprite.tree.great_deep, x: 11, y: 524, flip: true}
    great_deep_49: {sprite: sprite.tree.great_deep, x: -286, y: 593}
    great_deep_50: {sprite: sprite.tree.great_deep, x: 271, y: 598, flip: true}
    great_deep_51: {sprite: sprite.tree.great_deep, x: 107, y: 613, flip: true}
    great_deep_52: {sprite: sprite.tree.great_deep, x: -90, y: 629, flip: true}
    limbs_1: {sprite: sprite.tree.golden_limbs, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: -863, y: 75}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: -789, y: 98}
    vine_2: {sprite: sprite.prop.vine, x: -746, y: 98}
    lantern_2: {sprite: sprite.prop.hanging_lantern, x: -684, y: 117}
    vine_3: {sprite: sprite.prop.vine, x: -629, y: 118}
    lantern_3: {sprite: sprite.prop.hanging_lantern, x: -578, y: 133}
    vine_4: {sprite: sprite.prop.vine, x: -512, y: 135}
    lantern_4: {sprite: sprite.prop.hanging_lantern, x: -473, y: 146}
    vine_5: {sprite: sprite.prop.vine, x: -395, y: 148}
    lantern_5: {sprite: sprite.prop.hanging_lantern, x: -368, y: 157}
    vine_6: {sprite: sprite.prop.vine, x: 423, y: 148}
    lantern_6: {sprite: sprite.prop.hanging_lantern, x: 368, y: 157}
    vine_7: {sprite: sprite.prop.vine, x: 540, y: 135}
    lantern_7: {sprite: sprite.prop.hanging_lantern, x: 473, y: 146}
    vine_8: {sprite: sprite.prop.vine, x: 657, y: 118}
    lantern_8: {sprite: sprite.prop.hanging_lantern, x: 578, y: 133}
    vine_9: {sprite: sprite.prop.vine, x: 774, y: 98}
    lantern_9: {sprite: sprite.prop.hanging_lantern, x: 684, y: 117}
    vine_10: {sprite: sprite.prop.vine, x: 891, y: 75}
    lantern_10: {sprite: sprite.prop.hanging_lantern, x: 789, y: 98}
    trunk_window_1: {sprite: sprite.prop.trunk_window, x: -145, y: 8}
    trunk_window_2: {sprite: sprite.prop.trunk_window, x: -96, y: 22}
    trunk_window_3: {sprite: sprite.prop.trunk_window, x: -48, y: 8}
    trunk_window_4: {sprite: sprite.prop.trunk_window, x: 0, y: 22}
    trunk_window_5: {sprite: sprite.prop.trunk_window, x: 48, y: 8}
    trunk_window_6: {sprite: sprite.prop.trunk_window, x: 96, y: 22}
    trunk_window_7: {sprite: sprite.prop.trunk_window, x: 145, y: 8}
    owl_1: {sprite: sprite.prop.owl, x: -178, y: 48}
    great_shaded_1: {sprite: sprite.tree.great_shaded, x: -898, y: 115}
    great_shaded_2: {sprite: sprite.tree.great_shaded, x: 910, y: 104}
    great_shaded_3: {sprite: sprite.tree.great_shaded, x: -716, y: 143}
    great_shaded_4: {sprite: sprite.tree.great_shaded, x: 698, y: 154}
    great_shaded_5: {sprite: sprite.tree.great_shaded, x: 507, y: 180}
    great_shaded_6: {sprite: sprite.tree.great_shaded, x: -504, y: 190}
    great_shaded_7: {sprite: sprite.tree.great_shaded, x: 305, y: 198}
    great_shaded_8: {sprite: sprite.tree.great_shaded, x: -295, y: 204}
    great_shaded_9: {sprite: sprite.tree.great_shaded, x: -93, y: 223}
    great_shaded_10: {sprite: sprite.tree.great_shaded, x: 104, y: 214}
    great_shaded_11: {sprite: sprite.tree.great_shaded, x: -857, y: 272}
    great_shaded_12: {sprite: sprite.tree.great_shaded, x: 862, y: 282}
    great_shaded_13: {sprite: sprite.tree.great_shaded, x: -660, y: 316}
    great_shaded_14: {sprite: sprite.tree.great_shaded, x: 673, y: 316}
    great_shaded_15: {sprite: sprite.tree.great_shaded, x: -489, y: 323}
    great_shaded_16: {sprite: sprite.tree.great_shaded, x: 467, y: 325}
    great_shaded_17: {sprite: sprite.tree.great_shaded, x: -282, y: 353}
    great_shaded_18: {sprite: sprite.tree.great_shaded, x: 278, y: 352}
    great_shaded_19: {sprite: sprite.tree.great_shaded, x: -105, y: 363}
    great_shaded_20: {sprite: sprite.tree.great_shaded, x: 88, y: 365}
    great_shaded_21: {sprite: sprite.tree.great_shaded, x: -704, y: 452}
    great_shaded_22: {sprite: sprite.tree.great_shaded, x: 694, y: 440}
    great_shaded_23: {sprite: sprite.tree.great_shaded, x: -507, y: 463}
    great_shaded_24: {sprite: sprite.tree.great_shaded, x: 509, y: 459}
    great_shaded_25: {sprite: sprite.tree.great_shaded, x: -303, y: 476}
    great_shaded_26: {sprite: sprite.tree.great_shaded, x: 305, y: 487}
    great_shaded_27: {sprite: sprite.tree.great_shaded, x: -87, y: 502}
    great_shaded_28: {sprite: sprite.tree.great_shaded, x: 89, y: 490}
    great_shaded_29: {sprite: sprite.tree.great_shaded, x: -276, y: 613}
    great_shaded_30: {sprite: sprite.tree.great_shaded, x: 281, y: 627}
    great_shaded_31: {sprite: sprite.tree.great_shaded, x: -101, y: 628}
    great_shaded_32: {sprite: sprite.tree.great_shaded, x: 96, y: 640}
    tuft_1: {sprite: sprite.tree.golden_tuft, x: 11, y: 652}
    leaves_1: {sprite: sprite.tree.golden_leaves, x: 131, y: 647}
    tuft_2: {sprite: sprite.tree.golden_tuft, x: -147, y: 647}
    tuft_3: {sprite: sprite.tree.golden_tuft, x: 307, y: 649}
    leaves_2: {sprite: sprite.tree.golden_leaves, x: -263, y: 645}
    tuft_4: {sprite: sprite.tree.golden_tuft, x: -54, y: 608}
    leaves_3: {sprite: sprite.tree.golden_leaves, x: 78, y: 599}
    tuft_5: {sprite: sprite.tree.golden_tuft, x: -270, y: 580}
    tuft_6: {sprite: sprite.tree.golden_tuft, x: 228, y: 587}
    leaves_4: {sprite: sprite.tree.golden_leaves, x: -388, y: 556}
    tuft_7: {sprite: sprite.tree.golden_tuft, x: 392, y: 586}
    leaves_5: {sprite: sprite.tree.golden_leaves, x: 539, y: 549}
    tuft_8: {sprite: sprite.tree.golden_tuft, x: -583, y: 536}
    tuft_9: {sprite: sprite.tree.golden_tuft, x: 102, y: 526}
    leaves_6: {sprite: sprite.tree.golden_leaves, x: -92, y: 515}
    tuft_10: {sprite: sprite.tree.golden_tuft, x: 228, y: 517}
    tuft_11: {sprite: sprite.tree.golden_tuft, x: -232, y: 503}
    leaves_7: {sprite: sprite.tree.golden_leaves, x: 372, y: 493}
    tuft_12: {sprite: sprite.tree.golden_tuft, x: -378, y: 496}
    leaves_8: {sprite: sprite.tree.golden_leaves, x: 549, y: 500}
    tuft_13: {sprite: sprite.tree.golden_tuft, x: -544, y: 474}
    tuft_14: {sprite: sprite.tree.golden_tuft, x: 695, y: 445}
    leaves_9: {sprite: sprite.tree.golden_leaves, x: -747, y: 445}
    tuft_15: {sprite: sprite.tree.golden_tuft, x: 56, y: 435}
    tuft_16: {sprite: sprite.tree.golden_tuft, x: -86, y: 449}
    leaves_10: {sprite: sprite.tree.golden_leaves, x: 253, y: 448}
    tuft_17: {sprite: sprite.tree.golden_tuft, x: -221, y: 429}
    leaves_11: {sprite: sprite.tree.golden_leaves, x: 366, y: 415}
    tuft_18: {sprite: sprite.tree.golden_tuft, x: -375, y: 403}
    tuft_19: {sprite: sprite.tree.golden_tuft, x: 514, y: 433}
    leaves_12: {sprite: sprite.tree.golden_leaves, x: -538, y: 405}
    tuft_20: {sprite: sprite.tree.golden_tuft, x: 677, y: 412}
    leaves_13: {sprite: sprite.tree.golden_leaves, x: -691, y: 393}
    tuft_21: {sprite: sprite.tree.golden_tuft, x: 792, y: 359}
    tuft_22: {sprite: sprite.tree.golden_tuft, x: -814, y: 392}
    leaves_14: {sprite: sprite.tree.golden_leaves, x: 25, y: 389}
    tuft_23: {sprite: sprite.tree.golden_tuft, x: 123, y: 358}
    tuft_24: {sprite: sprite.tree.golden_tuft, x: -128, y: 378}
    leaves_15: {sprite: sprite.tree.golden_leaves, x: 301, y: 369}
    tuft_25: {sprite: sprite.tree.golden_tuft, x: -314, y: 349}
    leaves_16: {sprite: sprite.tree.golden_leaves, x: -407, y: 357}
    tuft_26: {sprite: sprite.tree.golden_tuft, x: 466, y: 368}
    tuft_27: {sprite: sprite.tree.golden_tuft, x: -593, y: 322}
    leaves_17: {sprite: sprite.tree.golden_leaves, x: 563, y: 337}
    tuft_28: {sprite: sprite.tree.golden_tuft, x: 731, y: 321}
    tuft_29: {sprite: sprite.tree.golden_tuft, x: -728, y: 311}
    leaves_18: {sprite: sprite.tree.golden_leaves, x: 885, y: 284}
    tuft_30: {sprite: sprite.tree.golden_tuft, x: -880, y: 267}
    leaves_19: {sprite: sprite.tree.golden_leaves, x: 9, y: 288}
    tuft_31: {sprite: sprite.tree.golden_tuft, x: -130, y: 299}
    tuft_32: {sprite: sprite.tree.golden_tuft, x: 137, y: 293}
    leaves_20: {sprite: sprite.tree.golden_leaves, x: -318, y: 289}
    tuft_33: {sprite: sprite.tree.golden_tuft, x: 309, y: 270}
    leaves_21: {sprite: sprite.tree.golden_leaves, x: -470, y: 286}
    tuft_34: {sprite: sprite.tree.golden_tuft, x: 456, y: 266}
    tuft_35: {sprite: sprite.tree.golden_tuft, x: -633, y: 254}
    leaves_22: {sprite: sprite.tree.golden_leaves, x: 584, y: 248}
    tuft_36: {sprite: sprite.tree.golden_tuft, x: -757, y: 257}
    tuft_37: {sprite: sprite.tree.golden_tuft, x: 775, y: 259}
    leaves_23: {sprite: sprite.tree.golden_leaves, x: 923, y: 191}
    tuft_38: {sprite: sprite.tree.golden_tuft, x: -920, y: 221}
    leaves_24: {sprite: sprite.tree.golden_leaves, x: 9, y: 231}
    tuft_39: {sprite: sprite.tree.golden_tuft, x: 136, y: 228}
    tuft_40: {sprite: sprite.tree.golden_tuft, x: -157, y: 219}
    leaves_25: {sprite: sprite.tree.golden_leaves, x: 297, y: 219}
    tuft_41: {sprite: sprite.tree.golden_tuft, x: -293, y: 213}
    leaves_26: {sprite: sprite.tree.golden_leaves, x: 429, y: 192}
    tuft_42: {sprite: sprite.tree.golden_tuft, x: -474, y: 204}
    tuft_43: {sprite: sprite.tree.golden_tuft, x: 598, y: 188}
    leaves_27: {sprite: sprite.tree.golden_leaves, x: -610, y: 185}
    tuft_44: {sprite: sprite.tree.golden_tuft, x: 748, y: 184}
    tuft_45: {sprite: sprite.tree.golden_tuft, x: -775, y: 162}
    leaves_28: {sprite: sprite.tree.golden_leaves, x: 904, y: 124}
    tuft_46: {sprite: sprite.tree.golden_tuft, x: -926, y: 122}
    sprig_1: {sprite: sprite.tree.golden_sprig, x: -970, y: 80}
    sprig_2: {sprite: sprite.tree.golden_sprig, x: -852, y: 103}
    sprig_3: {sprite: sprite.tree.golden_sprig, x: -718, y: 136}
    sprig_4: {sprite: sprite.tree.golden_sprig, x: -579, y: 147}
    sprig_5: {sprite: sprite.tree.golden_sprig, x: -458, y: 165}
    sprig_6: {sprite: sprite.tree.golden_sprig, x: -318, y: 184}
    sprig_7: {sprite: sprite.tree.golden_sprig, x: -202, y: 191}
    sprig_8: {sprite: sprite.tree.golden_sprig, x: -66, y: 210}
    sprig_9: {sprite: sprite.tree.golden_sprig, x: 71, y: 207}
    sprig_10: {sprite: sprite.tree.golden_sprig, x: 203, y: 206}
    sprig_11: {sprite: sprite.tree.golden_sprig, x: 323, y: 185}
    sprig_12: {sprite: sprite.tree.golden_sprig, x: 463, y: 175}
    sprig_13: {sprite: sprite.tree.golden_sprig, x: 579, y: 157}
    sprig_14: {sprite: sprite.tree.golden_sprig, x: 715, y: 131}
    sprig_15: {sprite: sprite.tree.golden_sprig, x: 844, y: 102}
    sprig_16: {sprite: sprite.tree.golden_sprig, x: 970, y: 76}

sprite.tree.golden_limb:
  props:
    great_shaded_1: {sprite: sprite.tree.great_shaded, x: 281, y: 143}
    vine_1: {sprite: sprite.prop.vine, x: 384, y: 93}
    lantern_1: {sprite: sprite.prop.hanging_lantern, x: 304, y: 84}
    branch_1: {sprite: sprite.tree.golden_branch, x: 179, y: 0}
    leaves_1: {sprite: sprite.tree.golden_leaves, x: 384, y: 133}
    tuft_1: {sprite: sprite.tree.golden_tuft, x: 179, y: 176}
    sprig_1: {sprite: sprite.tree.golden_sprig, x: 304, y: 200}
    sprig_2: {sprite: sprite.tree.golden_sprig, x: 475, y: 95}

sprite.tree.golden_tip:
  props:
    fork_1: {sprite: sprite.tree.fork, x: 0, y: 0}
    vine_1: {sprite: sprite.prop.vine, x: 42, y: -18}
    sprig_1: {sprite: sprite.tree.golden_sprig, x: 42, y: 26}
    sprig_2: {sprite: sprite.tree.golden_sprig, x: 62, y: 2}

sprite.tree.fork: {image: art/tree/fork.png}
