# Holt is honest, tired, and the secret author of the road's only guidebook.

event.holt.a_lost_notebook:
  title: A Plain Traveller
  text: |
    A notebook has turned up behind a bench. It is the next edition of "Inns of the North Road, by A Plain Traveller",
    which can make or break a house. Wardens are forbidden to write for money. It is full of pressed leaves, and the
    handwriting is that of {holt}.
  trigger: anytime
  conditions:
    - day: {in_range: [4, 6]}
    - time_in_window: [14:00, 17:00]
    - day == 5 + counter.notebook_shift
  participants:
    holt: {character: character.inspector_holt}
  choices:
    return:
      text: Return it, wrapped, and say nothing
      result: '"A laundry list," he says. "Of sentimental value." His ears have gone red.'
      actions:
        - add_relationship_value: {with: character.inspector_holt, affinity: 10, trust: 15}
        - damage_shield: {with: character.inspector_holt, amount: 12}
        - schedule_event: {event: event.holt.the_new_edition, after_days: 4, at: 13:00}
        - write_annal: annal.holt.returned
    keep:
      text: Keep it, and let him know that you have
      result: He goes very still. "I see," he says. "And I had given you three acorns."
      actions:
        - set_flag: holds_the_notebook
        - add_value: {influence: 4}
        - add_relationship_value: {with: character.inspector_holt, trust: -20, fear: 30}
        - write_annal: annal.holt.kept

event.holt.the_new_edition:
  title: Three acorns
  text: |
    The new Plain Traveller is out. "THE TREE. Stew of uncertain ancestry. Stairs excessive. The present writer, who
    has no home to speak of, was sorry to leave. Three acorns." People arrive with a finger in the page.
  variants:
    convicted:
      conditions: [{convictions: {gte: 1}}]
      text: |
        The new Plain Traveller is out. "THE TREE. A good house with bad habits. The present writer has been shown
        kindness there, and hopes to see it grow out of them. One acorn." It brings in the curious.
  trigger: scheduled
  automatic_actions:
    - if:
        conditions: [{convictions: {gte: 1}}]
        then: [{add_modifier: {target: arrivals, percent: 105, for_days: 2}}]
        else:
          - add_value: {reputation: 2}
          - add_modifier: {target: arrivals, percent: 115, for_days: 2}

event.holt.orders_from_above:
  title: Orders from above
  text: |
    {holt} does not take off his hat. "The Commissioner would like this lease sold. He has a cousin in timber. I am
    instructed to come tomorrow and find something." He studies the ceiling. {if flag.holds_the_notebook, "You have some
    property of mine. I assume that you were saving it for today."|"I am not instructed to keep that to myself. It was an
    oversight."}
  trigger: anytime
  conditions:
    - day: {eq: 10}
    - time_in_window: [14:00, 17:00]
  participants:
    holt: {character: character.inspector_holt}
  choices:
    give_back:
      text: Give him back his notebook, and ask for nothing
      conditions: [{has_flag: holds_the_notebook}]
      hidden_if_unavailable: true
      cost: {influence: 2}
      result: He counts the leaves. They are all there. "Noon tomorrow," he says, more gently.
      actions:
        - clear_flag: holds_the_notebook
        - add_relationship_value: {with: character.inspector_holt, trust: 25, fear: -30}
        - schedule_event: {event: event.holt.the_second_visit, after_days: 1, at: 12:00}
    blackmail:
      text: Read a little of the notebook aloud
      conditions: [{has_flag: holds_the_notebook}]
      hidden_if_unavailable: true
      result: He reports that he came and found nothing. It is the first false page in thirty-one years.
      actions:
        - set_flag: holt_lied
        - add_value: {heat: -12, influence: 4}
        - add_relationship_value: {with: character.inspector_holt, trust: -30, affinity: -30}
        - write_annal: annal.holt.lied
    welcome:
      text: Tell him to look as hard as he likes
      result: '"I shall find what is there," he says, "and not a spoon more. Noon tomorrow."'
      actions:
        - add_relationship_value: {with: character.inspector_holt, trust: 10}
        - damage_shield: {with: character.inspector_holt, amount: 10}
        - schedule_event: {event: event.holt.the_second_visit, after_days: 1, at: 12:00}
    cousin:
      text: Send the Commissioner's cousin a present
      cost: {gold: 300}
      result: The order is withdrawn by teatime. {holt} brings the news himself, and will not stay for tea.
      actions:
        - add_value: {influence: 3}
        - add_relationship_value: {with: character.inspector_holt, trust: -15}

event.holt.the_second_visit:
  title: Noon exactly
  text: |
    {holt} is at the gate with a new pencil. Behind him, at a distance, a man in timber is looking at the Tree and
    moving his lips.
  trigger: scheduled
  transaction_policy: skip_failed
  participants:
    holt: {character: character.inspector_holt}
  automatic_actions:
    - start_inspection: {after_minutes: 15}

event.holt.in_confidence:
  title: The first seal
  trigger: {relationship_threshold_crossed: {character: character.inspector_holt, feeling: shield}}
  participants:
    holt: {character: character.inspector_holt}
  automatic_actions:
    - add_relationship_value: {with: character.inspector_holt, affinity: 10, trust: 15}
  script:
    - "{holt} has shut his ledger, and is turning a small iron key over on the cover."
    - holt: |
        My first week in the coat, I sealed a smugglers' tunnel under this tree. I was commended. A girl I had been at
        school with lost her living by it, and I have sometimes thought that the leaves were greener before.
    - label: key
    - choices:
        the_girl:
          text: '"What became of the girl?"'
          once: true
          script:
            - holt: She is the subject of an inquiry. It runs to nineteen volumes, and is never quite ready.
            - goto: key
        the_cress:
          text: '"She told me about the cress."'
          conditions: happened(event.nettle.in_confidence)
          hidden_if_unavailable: true
          once: true
          script:
            - holt: She used to bring it to school, in bread. I had half, in return for nothing that I can recall.
            - holt: I have not ordered it since. It would be a kind of perjury.
            - goto: key
        the_key:
          text: '"And the key?"'
    - if: flag.broke_the_seal
      then: [{holt: "It opens nothing now, as I believe you know."}]
    - if: happened(event.drought.the_seal)
      then: [{holt: "It has done its work, and ought to be handed in."}]
    - holt: One keeps the key. I don't know why.
