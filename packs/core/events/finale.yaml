# The last three days, and the reckoning that picks the ending.

event.finale.which_way_it_leans:
  title: Which way it leans
  trigger: anytime
  conditions:
    - day: {gte: 7}
    - time_in_window: [07:00, 10:00]
    - day == 7 or day == 11 or day == 14
  once_scope: per_day
  participants:
    linden: {character: character.linden}
  script:
    - linden: The Tree grows towards whatever feeds it. Reputation {reputation}, Influence {influence}.
    # Influence has caught up with Reputation, counted in tens, or is strong enough with Nettle behind it.
    - if: &the_roots_lead
        - any:
            - all: [influence >= 25, {route: {with: character.nettle, is: exclusive_locked}}]
            - influence >= 10 and influence / 10 >= min(reputation / 10, 9)
      then:
        - linden: |
            It is leaning to the dark. If it flowers, it will flower in the roots, unless your good name pulls well
            ahead.
      else:
        - linden: It is leaning to the light. If it flowers, it will flower in the boughs, unless the roots catch up.

event.finale.two_days_left:
  title: Chalk on the door
  text: |
    {mira} has been chalking the days on the kitchen door, and has nearly run out of door. "Today and tomorrow, and
    we're still rank {rank}. Look under Goals ({key.goals}) and see what's missing. The Tree won't grow until you tell
    it to, you know."
  trigger: anytime
  conditions:
    - day: {eq: 13}
    - time_in_window: [07:00, 10:00]
    - rank: {lt: 3}
  participants:
    mira: {character: character.mira}

event.finale.the_lease:
  title: The second line
  text: |
    The lease has come, to be sealed after Lantern Night if all goes well. Under the line for the keeper is another,
    marked "and partner, if any". There is room for one name, and the ink does not come out.
  trigger: anytime
  conditions:
    - day: {eq: 13}
    - time_in_window: [14:00, 17:00]
  priority: 80
  choices:
    mira:
      text: Write Mira's name
      cost: {gold: 20}
      conditions: [{route: {with: character.mira, is: soft}}]
      unavailable_text: "{if gold < 20, You cannot pay the clerk.|She has not said that she would share it.}"
      result: She reads it three times, and takes half of the keys off your ring. She knows which half.
      actions:
        - set_route_lock: {with: character.mira, lock: exclusive_locked, irreversible: true}
        - add_value: {reputation: 2}
        - write_annal: annal.lease.mira
    nettle:
      text: Write Nettle's name, very small, and tie the Tree to the roots
      conditions: [{route: {with: character.nettle, is: soft}}]
      unavailable_text: You have not taken up a share in her barrels.
      result: The clerk tries to brush it off the page. Under the floor, someone opens a barrel.
      actions:
        - set_route_lock: {with: character.nettle, lock: exclusive_locked, irreversible: true}
        - add_value: {influence: 8}
        - write_annal: annal.lease.nettle
    pike:
      text: Write Pike's name
      cost: {gold: 20}
      conditions: [{route: {with: character.pike, is: soft}}]
      unavailable_text: "{if gold < 20, You cannot pay the clerk.|He has not shown you what he can do.}"
      result: He asks whether it might go first, for the sake of the rhythm. Then he weeps on the blotter.
      actions:
        - set_route_lock: {with: character.pike, lock: exclusive_locked, irreversible: true}
        - add_modifier: {target: arrivals, percent: 120, for_days: 2}
        - write_annal: annal.lease.pike
    alone:
      text: Rule a line through it
      result: One name. It looks a little draughty there, but it is yours.

event.finale.the_road_fills:
  title: The road fills
  text: |
    They have been coming since before dawn, by cart and on foot, each with an unlit lantern. Tonight is Lantern
    Night. The books close at 06:00 tomorrow, and by then the Tree must be at rank 3 with its bills paid.
  trigger: morning
  conditions: [{day: {eq: 14}}]
  automatic_actions:
    - add_modifier: {target: arrivals, percent: 125, for_days: 1}

event.finale.lantern_night:
  title: Lantern Night
  picture: sprite.picture.lantern_night
  text: |
    Every lamp in the house is put out. A thousand people stand in the dark, on the boughs and the stairs and under
    the floor, waiting for the keeper to light the first lantern. {mira} hands you the taper. "Wherever you hang it,"
    she whispers, "that's the kind of house we are."
  trigger: anytime
  conditions:
    - day: {eq: 14}
    - time_in_window: [21:00, 00:00]
  priority: 90
  participants:
    mira: {character: character.mira}
  choices:
    crown:
      text: In the crown, where the whole road can see it
      result: |
        The light runs down from bough to bough, until the Tree stands in the night like a second moon. Now there is
        only the dawn to wait for.
      actions:
        - set_flag: lanterns_lit
        - add_value: {reputation: 8}
        - write_annal: annal.lantern.crown
    roots:
      text: In the roots, for those who do not use the road
      result: |
        The light spreads underground, and the whole hill glows like a coal. Now there is only the dawn to wait for.
      actions:
        - set_flag: lanterns_lit
        - set_flag: lantern_in_the_roots
        - add_value: {influence: 12}
        - write_annal: annal.lantern.roots
    door:
      text: At the front door, with Holt and Nettle holding the ladder
      conditions: [{has_flag: boughs_and_roots_at_peace}]
      hidden_if_unavailable: true
      result: |
        Forty families walk in by the front door in their best clothes. The light goes up and down from there at once.
        Now there is only the dawn to wait for.
      actions:
        - set_flag: lanterns_lit
        - set_flag: lantern_at_the_door
        - write_annal: annal.lantern.door

# Morning events run after the books are closed, so this sees the fourteenth settlement.
event.finale.the_reckoning:
  title: The fifteenth dawn
  text: |
    The lanterns burn out one by one. A clerk of the Road Wardens looks at the books, and then, for a long time, at
    the Tree.
  trigger: morning
  conditions: [{day: {gte: 15}}]
  foreground: false
  priority: 100
  automatic_actions:
    - clear_flag: lanterns_lit
    - if:
        # Insolvent: owing more than the inn is worth, or owing with an empty cash box.
        conditions: assets < 0 or (debt > 0 and gold == 0)
        then: [{set_flag: lease_lost}, {end_game: ending.the_duck}]
        else:
          - if:
              conditions: [{rank: {lt: 3}}]
              then:
                - set_flag: lease_lost
                - if:
                    conditions: [{convictions: {gte: 2}}]
                    then: [{end_game: ending.under_seal}]
                    else: [{end_game: ending.not_this_year}]
              else:
                - if:
                    conditions: [{has_flag: lantern_at_the_door}]
                    then: [{set_flag: boughs_in_flower}, {set_flag: roots_in_flower}, {end_game: ending.the_whole_tree}]
                    else:
                      - if:
                          conditions: *the_roots_lead
                          then: [{set_flag: roots_in_flower}, {end_game: ending.keeper_of_the_roots}]
                          else: [{set_flag: boughs_in_flower}, {end_game: ending.house_of_lanterns}]
