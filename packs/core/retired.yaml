# Texts that core no longer tells. Saves quote them and translations name them, so never change or remove one.

retired.core.first_release:
  texts:
    event.ch01.first_inspection.variants.mutton.text: |
      {holt} of the Road Wardens opens a ledger on your counter. "I hear that you serve mutton. There is not a sheep
      within forty miles. I begin in one hour."

      He will walk the inn and judge what he sees. Lawful rooms have nothing to fear; anything else is best closed
      first. Law (K) shows what you can do while he is here.
    event.drought.the_seal.variants.socks.text: |
      "Nettle." "Edmund." They walk the old tunnel, she in front. The key still turns. Water comes round the door and
      over his boots, and overhead the whole Tree sighs. "You've got them wet," she says. "They dry very well," he
      says. "They always have."

      {holt} takes out his ledger. "I shall have to record who was present."
    event.finale.which_way_it_leans.text: |
      "The Tree grows towards whatever feeds it," says {linden}. "Reputation {reputation}, Influence {influence}. It
      is leaning to the light. If it flowers, it will flower in the boughs, unless the roots catch up."
    event.finale.which_way_it_leans.variants.roots.text: |
      "The Tree grows towards whatever feeds it," says {linden}. "Reputation {reputation}, Influence {influence}. It
      is leaning to the dark. If it flowers, it will flower in the roots, unless your good name pulls well ahead."
    event.gossip.the_luck_penny.variants.thrifty.text: |
      {trader} spits, shakes hands on the bargain, and holds out a coin, without quite letting go of it. It is the
      custom of the road that a little goes back, for luck. It is also the custom to refuse it.
    event.holt.in_confidence.text: |
      "My first week in the coat, I sealed a smugglers' tunnel under this tree," says {holt}. "I was commended. A girl
      I had been at school with lost her living by it, and I have sometimes thought that the leaves were greener
      before." He turns a small iron key over. "One keeps the key. I don't know why."
    event.holt.orders_from_above.variants.blackmailed.text: |
      {holt} stays on the step. "The Commissioner would like this lease sold, and I am instructed to come tomorrow and
      find something. You have some property of mine. I assume that you were saving it for today."
    event.linden.in_confidence.choices.ask.result: |
      {linden} thinks until the candle is an inch shorter. "Water," they say. "But in a cup."
    event.linden.in_confidence.choices.ask.text: '"What will you have?"'
    event.linden.in_confidence.text: |
      "I have listened to the Tree for two hundred years," says {linden}. "It has never asked me anything. I do not
      complain. But people come in at your door, and you say, what will you have? I have often thought that I would
      like to be asked."
    event.mira.in_confidence.choices.later.result: |
      "That's what Tolliver used to say," she says, quite kindly.
    event.mira.in_confidence.choices.later.text: Promise her a day after Lantern Night
    event.mira.in_confidence.choices.watch_the_pot.result: |
      She is gone four hours, and comes down with twigs in her hair. "You can see the sea," she says. "I waved." You
      have burnt the stew.
    event.mira.in_confidence.choices.watch_the_pot.text: Take the spoon out of her hand
    event.mira.in_confidence.text: |
      "Eleven years," says {mira}, "and I've never been to the top. There was always a pot on." She says it lightly,
      and scrubs a clean table.
    event.nettle.in_confidence.text: |
      "There's forty families down there," says {nettle}, counting stitches. "Not on any map, so not allowed a market,
      so what are they to do but barrels? We had a spring once, and grew cress, until a boy I'd shared a slate with
      put a seal on the tunnel. I'd like them to come in by the front door. Just once."
    event.pike.in_confidence.choices.climb.result: He no longer fits. He stays up there for an hour all the same.
    event.pike.in_confidence.choices.climb.text: Tell him that the fork is still free
    event.pike.in_confidence.choices.tell.result: By morning the whole road calls him Pots.
    event.pike.in_confidence.choices.tell.text: Pass the story round the carters
    event.pike.in_confidence.text: |
      "I was pot boy here, you know," says {pike}, not looking at you. "Nine years old. I slept in that fork, there,
      and the Tree used to move a branch to keep the rain off. I have spent forty years and a great deal of gilt
      trying to build somewhere like it."
    event.pike.the_empty_road.variants.lanterns.text: |
      Overnight every signpost for ten miles has been turned to point at the Gilded Stag. Some travellers still find
      you by Tolliver's lanterns; the rest are being told that the Tree has woodworm.

      {pike} sends his sympathy, on scented paper.
