palette.storybook:
  colours:
    # Outline and wood, dark to light
    k: "2b1b24"
    A: "3d2629"
    B: "5a3830"
    C: "7a4e36"
    D: "9c6a42"
    E: "c28f55"
    F: "e3b877"
    # Cream and white
    y: "d9bb8a"
    x: "f0dcb0"
    w: "fff6dc"
    W: "ffffff"
    # Leaves
    G: "1f4038"
    H: "2c5c40"
    I: "3f7d45"
    J: "62a04a"
    K: "93c457"
    L: "c9e07a"
    # Fire
    r: "8e2f35"
    R: "c8503f"
    o: "e8843c"
    O: "f6b94a"
    Y: "ffe58a"
    # Water and sky
    n: "28345c"
    b: "3d5a94"
    c: "5b94c4"
    d: "9fd3e0"
    e: "d8f1ee"
    # Plum and rose
    p: "45284f"
    P: "74447e"
    q: "c46f94"
    Q: "f0a8b0"
    # Stone
    g: "4a4658"
    h: "77738a"
    i: "a9a6b3"
    j: "d5d2d2"
    # Skin
    t: "a8694a"
    S: "d99a73"
    s: "f5c9a0"
    # Teal
    u: "25605f"
    U: "3f9487"
    # Earth
    M: "55372f"
    m: "6b4634"
    # Distance and sage
    V: "6da585"
    v: "8fbfa0"
    l: "b3d2cb"
    f: "9db386"
    a: "b9c99a"
    # Shadow, steam and floodwater, which let the picture behind show through
    z: "2b1b2438"
    Z: "ffffffa0"
    "~": "3d7ac4b8"
