# Fifty events that are always scheduled: each comes round again a while after it has happened.
event.load.start:
  title: The day begins
  text: The bells start.
  trigger: morning
  foreground: false
  automatic_actions:
    - schedule_event: {event: event.load.bell_1, after_minutes: 1}
    - schedule_event: {event: event.load.bell_2, after_minutes: 2}
    - schedule_event: {event: event.load.bell_3, after_minutes: 3}
    - schedule_event: {event: event.load.bell_4, after_minutes: 4}
    - schedule_event: {event: event.load.bell_5, after_minutes: 5}
    - schedule_event: {event: event.load.bell_6, after_minutes: 6}
    - schedule_event: {event: event.load.bell_7, after_minutes: 7}
    - schedule_event: {event: event.load.bell_8, after_minutes: 8}
    - schedule_event: {event: event.load.bell_9, after_minutes: 9}
    - schedule_event: {event: event.load.bell_10, after_minutes: 10}
    - schedule_event: {event: event.load.bell_11, after_minutes: 11}
    - schedule_event: {event: event.load.bell_12, after_minutes: 12}
    - schedule_event: {event: event.load.bell_13, after_minutes: 13}
    - schedule_event: {event: event.load.bell_14, after_minutes: 14}
    - schedule_event: {event: event.load.bell_15, after_minutes: 15}
    - schedule_event: {event: event.load.bell_16, after_minutes: 16}
    - schedule_event: {event: event.load.bell_17, after_minutes: 17}
    - schedule_event: {event: event.load.bell_18, after_minutes: 18}
    - schedule_event: {event: event.load.bell_19, after_minutes: 19}
    - schedule_event: {event: event.load.bell_20, after_minutes: 20}
    - schedule_event: {event: event.load.bell_21, after_minutes: 21}
    - schedule_event: {event: event.load.bell_22, after_minutes: 22}
    - schedule_event: {event: event.load.bell_23, after_minutes: 23}
    - schedule_event: {event: event.load.bell_24, after_minutes: 24}
    - schedule_event: {event: event.load.bell_25, after_minutes: 25}
    - schedule_event: {event: event.load.bell_26, after_minutes: 26}
    - schedule_event: {event: event.load.bell_27, after_minutes: 27}
    - schedule_event: {event: event.load.bell_28, after_minutes: 28}
    - schedule_event: {event: event.load.bell_29, after_minutes: 29}
    - schedule_event: {event: event.load.bell_30, after_minutes: 30}
    - schedule_event: {event: event.load.bell_31, after_minutes: 31}
    - schedule_event: {event: event.load.bell_32, after_minutes: 32}
    - schedule_event: {event: event.load.bell_33, after_minutes: 33}
    - schedule_event: {event: event.load.bell_34, after_minutes: 34}
    - schedule_event: {event: event.load.bell_35, after_minutes: 35}
    - schedule_event: {event: event.load.bell_36, after_minutes: 36}
    - schedule_event: {event: event.load.bell_37, after_minutes: 37}
    - schedule_event: {event: event.load.bell_38, after_minutes: 38}
    - schedule_event: {event: event.load.bell_39, after_minutes: 39}
    - schedule_event: {event: event.load.bell_40, after_minutes: 40}
    - schedule_event: {event: event.load.bell_41, after_minutes: 41}
    - schedule_event: {event: event.load.bell_42, after_minutes: 42}
    - schedule_event: {event: event.load.bell_43, after_minutes: 43}
    - schedule_event: {event: event.load.bell_44, after_minutes: 44}
    - schedule_event: {event: event.load.bell_45, after_minutes: 45}
    - schedule_event: {event: event.load.bell_46, after_minutes: 46}
    - schedule_event: {event: event.load.bell_47, after_minutes: 47}
    - schedule_event: {event: event.load.bell_48, after_minutes: 48}
    - schedule_event: {event: event.load.bell_49, after_minutes: 49}
    - schedule_event: {event: event.load.bell_50, after_minutes: 50}

event.load.bell:
  abstract: true
  title: A bell
  text: A bell rings.
  trigger: scheduled
  foreground: false
  conditions: [{guests: {gte: 0}}, {entity_exists: facility.busy.cafeteria}]

event.load.bell_1:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_1, after_minutes: 41, repeat: true}}]

event.load.bell_2:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_2, after_minutes: 42, repeat: true}}]

event.load.bell_3:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_3, after_minutes: 43, repeat: true}}]

event.load.bell_4:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_4, after_minutes: 44, repeat: true}}]

event.load.bell_5:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_5, after_minutes: 45, repeat: true}}]

event.load.bell_6:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_6, after_minutes: 46, repeat: true}}]

event.load.bell_7:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_7, after_minutes: 47, repeat: true}}]

event.load.bell_8:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_8, after_minutes: 48, repeat: true}}]

event.load.bell_9:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_9, after_minutes: 49, repeat: true}}]

event.load.bell_10:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_10, after_minutes: 50, repeat: true}}]

event.load.bell_11:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_11, after_minutes: 51, repeat: true}}]

event.load.bell_12:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_12, after_minutes: 52, repeat: true}}]

event.load.bell_13:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_13, after_minutes: 53, repeat: true}}]

event.load.bell_14:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_14, after_minutes: 54, repeat: true}}]

event.load.bell_15:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_15, after_minutes: 55, repeat: true}}]

event.load.bell_16:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_16, after_minutes: 56, repeat: true}}]

event.load.bell_17:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_17, after_minutes: 57, repeat: true}}]

event.load.bell_18:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_18, after_minutes: 58, repeat: true}}]

event.load.bell_19:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_19, after_minutes: 59, repeat: true}}]

event.load.bell_20:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_20, after_minutes: 60, repeat: true}}]

event.load.bell_21:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_21, after_minutes: 61, repeat: true}}]

event.load.bell_22:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_22, after_minutes: 62, repeat: true}}]

event.load.bell_23:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_23, after_minutes: 63, repeat: true}}]

event.load.bell_24:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_24, after_minutes: 64, repeat: true}}]

event.load.bell_25:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_25, after_minutes: 65, repeat: true}}]

event.load.bell_26:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_26, after_minutes: 66, repeat: true}}]

event.load.bell_27:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_27, after_minutes: 67, repeat: true}}]

event.load.bell_28:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_28, after_minutes: 68, repeat: true}}]

event.load.bell_29:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_29, after_minutes: 69, repeat: true}}]

event.load.bell_30:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_30, after_minutes: 70, repeat: true}}]

event.load.bell_31:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_31, after_minutes: 71, repeat: true}}]

event.load.bell_32:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_32, after_minutes: 72, repeat: true}}]

event.load.bell_33:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_33, after_minutes: 73, repeat: true}}]

event.load.bell_34:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_34, after_minutes: 74, repeat: true}}]

event.load.bell_35:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_35, after_minutes: 75, repeat: true}}]

event.load.bell_36:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_36, after_minutes: 76, repeat: true}}]

event.load.bell_37:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_37, after_minutes: 77, repeat: true}}]

event.load.bell_38:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_38, after_minutes: 78, repeat: true}}]

event.load.bell_39:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_39, after_minutes: 79, repeat: true}}]

event.load.bell_40:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_40, after_minutes: 80, repeat: true}}]

event.load.bell_41:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_41, after_minutes: 81, repeat: true}}]

event.load.bell_42:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_42, after_minutes: 82, repeat: true}}]

event.load.bell_43:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_43, after_minutes: 83, repeat: true}}]

event.load.bell_44:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_44, after_minutes: 84, repeat: true}}]

event.load.bell_45:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_45, after_minutes: 85, repeat: true}}]

event.load.bell_46:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_46, after_minutes: 86, repeat: true}}]

event.load.bell_47:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_47, after_minutes: 87, repeat: true}}]

event.load.bell_48:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_48, after_minutes: 88, repeat: true}}]

event.load.bell_49:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_49, after_minutes: 89, repeat: true}}]

event.load.bell_50:
  extends: event.load.bell
  automatic_actions: [{schedule_event: {event: event.load.bell_50, after_minutes: 90, repeat: true}}]
