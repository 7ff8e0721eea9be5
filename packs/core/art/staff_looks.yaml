# The staff differ by swapping characters of their role's sprite. Those below mark what only some of them have.

palette.staff:
  extends: palette.storybook
  colours:
    "0": "f0a8b0"     # The cheek
    "1": "5a3830"     # Hair
    "2": "00000000"   # Long hair
    "3": "00000000"   # Its outline
    "4": "2b1b24"     # The outline that it covers
    "5": "f5c9a0"     # A moustache
    "%": "f5c9a0"     # A beard
    "6": "fff6dc"     # The neckcloth, or a long beard
    "7": "00000000"   # Twigs
    "*": "00000000"   # Their leaves
    "8": "5a3830"     # A flower in the hair
    "9": "00000000"   # A bun
    "+": "00000000"   # Its outline
  looks:
    woman:
      genders: [female, other]
      features:
        cut:
          - &long {"2": "1", "3": k, "4": "1"}
          - &bun {"9": "1", "+": k}
          - {"2": "1", "3": k, "4": "1", "8": R}
        colouring: &colouring
          - {"5": s, "%": s, "1": B, "8": B}
          - {"5": s, "%": s, "1": r, "8": r}
          - {"5": s, "%": s, "1": O, "8": O}
          - {"5": s, "%": s, "1": g, "8": g}
          - {s: S, "5": S, "%": S, "0": R, "1": r, "8": r}
          - {s: S, "5": S, "%": S, "0": R, "1": A, "8": A}
          - {s: S, "5": S, "%": S, "0": R, "1": B, "8": B}
          - {s: t, "5": t, "%": t, "0": R, "1": A, "8": A}
          - {s: t, "5": t, "%": t, "0": R, "1": j, "8": j}
          - {s: t, "5": t, "%": t, "0": R, "1": g, "8": g}
          - {s: F, "5": F, "%": F, "0": o, "1": A, "8": A}
          - {s: F, "5": F, "%": F, "0": o, "1": r, "8": r}
    man:
      genders: [male]
      features:
        cut: [{}, {}, {"5": "1"}, {"5": "1", "%": "1"}]
        colouring: *colouring
    dwarf_woman:
      race: race.dwarf
      genders: [female, other]
      shorter_by: 2
      features:
        cut: [{"2": "1", "3": k, "4": "1", "9": "1", "+": k}, *long]
        colouring: &dwarf_colouring
          - {"5": s, "%": s, "1": R, "8": O}
          - {"5": s, "%": s, "1": o, "8": O}
          - {"5": s, "%": s, "1": g, "8": O}
          - {s: S, "5": S, "%": S, "0": R, "1": B, "8": O}
          - {s: S, "5": S, "%": S, "0": R, "1": W, "8": O}
          - {s: t, "5": t, "%": t, "0": R, "1": W, "8": O}
          - {s: t, "5": t, "%": t, "0": R, "1": A, "8": O}
          - {s: F, "5": F, "%": F, "0": o, "1": r, "8": O}
    dwarf_man:
      race: race.dwarf
      genders: [male]
      shorter_by: 2
      features:
        cut: [{"5": "1", "%": "1", "6": "1", "8": "1"}]
        colouring: *dwarf_colouring
    dryad:
      race: race.dryad
      features:
        cut: [*long, *bun, {}]
        skin:
          - {s: a, "5": a, "%": a, "0": K}
          - {s: v, "5": v, "%": v, "0": Q}
          - {s: L, "5": L, "%": L, "0": O}
        hair:
          - {"1": I, "7": B, "*": K, "8": w}
          - {"1": H, "7": B, "*": Q, "8": Q}
          - {"1": J, "7": B, "*": J, "8": Y}
          - {"1": R, "7": B, "*": o, "8": O}
