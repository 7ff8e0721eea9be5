# yaml-language-server: $schema=../../../schemas/json/locale.schema.json
# The key of a line in a script is made from its English words, so the line can move and keep its translation.

# Dame Odile [777e674a]
character.murder.odile.display_name: オディール夫人
# A maker of silk lanterns, by appointment to several people who have since died. [9b978def]
character.murder.odile.description: 絹灯籠の職人。数々の名家の御用達だが、どの当主もすでに故人である。
# Bram Cinder [f71c5cb6]
character.murder.bram.display_name: ブラム・シンダー
# A maker of brass lanterns. He spends words as though they were rivets. [9aab6ed3]
character.murder.bram.description: 真鍮灯籠の職人。言葉を、鋲と同じくらい惜しんで使う。
# Sorrel [ea775dde]
character.murder.sorrel.display_name: ソレル
# A breeder of glow-moths, who apologises to doors. [2408682f]
character.murder.sorrel.description: 光る蛾の飼い主。扉にぶつかると、扉に謝る。

# The lantern murder [12169944]
quest.murder.the_case.display_name: 灯籠殺人事件
# One of three lantern-makers killed {person.murder_victim}. Find out which before Inspector Holt comes. The journal keeps every word that is said. [4d1e5348]
quest.murder.the_case.description: 三人の灯籠職人のだれかが{person.murder_victim}を殺した。ホルト査察官が来るまでに突きとめよう。聞いた話はすべて日誌に残る。
# Gather four clues (you have {counter.murder_clues}) [07bd510f]
quest.murder.the_case.goals.0.text: 手がかりを4つ集める（現在{counter.murder_clues}）
# Name the killer to Inspector Holt [3ef18193]
quest.murder.the_case.goals.1.text: ホルト査察官に犯人の名を告げる
# Within the week there is a ballad. It gets your name wrong, and the way to the inn exactly right. [adfa75d0]
quest.murder.the_case.result: 一週間とたたずに事件は歌になった。あなたの名前は間違っているが、宿への道順は正確だ。
# The Wardens' file on {person.murder_victim} stays open. Mira hangs a new lantern on the landing. [752ef0ee]
quest.murder.the_case.failure_result: "{person.murder_victim}の事件は、未解決のまま監察局の棚に残った。ミラは踊り場に新しい灯籠を吊るした。"

# You found out that {person.murder_culprit} had killed {person.murder_victim}. [dfec6ebf]
annal.murder.solved.text: "{person.murder_victim}を殺したのは{person.murder_culprit}だと突きとめた。"

# A grudge [dd10f32e]
event.murder.the_draw.title: 恨み
# Somebody has made up their mind. [bdeb8025]
event.murder.the_draw.text: だれかが心を決めた。

# Ten o'clock on the landing [90705c6a]
event.murder.the_landing.title: 十時の踊り場
event.murder.the_landing.script.on_the_last_stroke_22783adf: 十時の鐘が鳴り終わると同時に、ガラスの何かが一段ずつ階段を落ちてきた。いちばん上の踊り場で、{victim}が死んでいる。かたわらには、真鍮の大灯籠の残骸。
event.murder.the_landing.script.that_was_no_fall_d9258d37: 転んだんじゃないわ。この灯籠で{bold, 殴られた}のよ。それに見て、上着にこんなものが。
event.murder.the_landing.script.it_is_the_badge_c495583c: 組合の鑑定人の徽章だ。鑑定人は身分を隠して旅をし、そのひと言で工房がつぶれる。
event.murder.the_landing.script.and_only_three_other_4c20cf77: この階のお客は、ほかに三人だけ。そろって灯籠職人で、灯籠祭の注文を取りに来てるの。
event.murder.the_landing.script.if_this_is_the_ac323c28: これが余興のおつもりなら、お勘定から引いていただきますわ。
event.murder.the_landing.script.good_lantern_that_was_5f3b02e8: いい灯籠だ。いや、だった。
event.murder.the_landing.script.oh_no_oh_no_077080f3: うわ。うわ、うわ、うわ。ちょっと座ります。すみません。この床、どなたか使ってます？
event.murder.the_landing.script.inspector_holt_cant_take_afd19ad6: ホルト査察官が手を貸せるのは四日後。わたしたちでやるしかないわね。よりによってこんな晩に！　日暮れからの霧で隣の枝も見えないし、夜の馬車はとうとう来ないし、かまどは八時に消えたきりで、宿じゅうにお湯の一滴もないのよ。
event.murder.the_landing.script.look_at_the_lanterns_ab233a9d: 灯籠の吊り鉤を調べる
event.murder.the_landing.script.the_hook_is_bent_dae8a658: 鉤が曲がっている。だれかが紐を引いて灯籠を落としたのだ。紐になら、だれでも手が届く。
event.murder.the_landing.script.the_hook_is_seven_75660c94: 鉤は床から二メートル余りの高さにあり、灯籠はそこからきれいに外されている。ひとつきりの踏み台には一週間分の埃。犯人は、ただ手を伸ばしたのだ。
event.murder.the_landing.script.look_at_the_two_943feac5: 窓辺のふたつの杯を調べる
event.murder.the_landing.script.victim_shared_a_jug_a5e2fff7: "{victim}はだれかと林檎酒を飲んでいた。{victim.their}杯は手つかずだ。もうひとつは{if person.murder_culprit == sorrel, すすいで拭いてあり、何も語らない。|空で、縁からアニスが強く匂う。}"
event.murder.the_landing.script.look_at_the_paper_69dee3c1: 握られた紙切れを調べる
event.murder.the_landing.script.the_landing_at_ten_18995187: 「十時に踊り場で。すべて説明します」署名はない。
event.murder.the_landing.script.the_letters_were_drawn_3f232fbf: 文字は定規を当てて鉛筆で書いてある。これではだれの字かわからない。
event.murder.the_landing.script.every_word_is_smeared_cb1c7f55: 横書きの文字が、どれもこすれている。ペンのあとを手が追いかけたのだ。左手で書くとこうなる。
event.murder.the_landing.script.let_mira_fetch_a_3a82b64b: ミラに敷布を持ってきてもらう
event.murder.the_landing.script.theres_a_crowd_on_6c5c8035: 階段が野次馬でいっぱいよ。上がってこられたら、もう何も残らないわ。
event.murder.the_landing.script.stand_them_a_round_8681dfdd: 一杯おごって、調べを続ける
event.murder.the_landing.script.the_stairs_empty_like_8fd9fd7a: 風呂の栓を抜いたように、階段から人が引いた。
event.murder.the_landing.script.you_have_seen_enough_1cdc11ff: もう十分に見た
event.murder.the_landing.script.ill_send_you_one_3d2a2b11: 毎朝ひとりずつ、あなたのところへ寄こすわね。逃げやしないわ。靴はみんな、磨くからって預かったもの。

# Dame Odile grants an audience [ebd4699f]
event.murder.odile.title: オディール夫人への拝謁
event.murder.odile.script.dame_odile_stoops_under_b8cc5f02: オディール夫人は長身をかがめて鴨居をくぐり、あなたの椅子に座ると、銀の小箱からアニスの砂糖菓子をひと粒選んだ。
event.murder.odile.script.where_were_you_at_f38628c0: 十時にはどこに？
event.murder.odile.script.in_my_room_with_04447f18: 部屋で、こちらの厨房から届いたばかりのお茶をいただいておりました。苦情を申しますわ。{if person.murder_culprit == odile, 熱すぎて、唇をやけどしましたのよ|池の水のように冷たかったんですのよ}。
event.murder.odile.script.what_did_person_murder_e7c85719: "{person.murder_victim}に、何か弱みを？"
event.murder.odile.script.my_silk_is_italic_0d28f342: わたくしの絹は、木綿などでは{bold, ございません}。少々育ちが質素なだけの絹です。
event.murder.odile.script.would_you_sign_a_06db7181: 供述書に署名をもらえますか
event.murder.odile.script.she_ungloves_her_right_c334f5e3: 夫人は右手の手袋を外して署名した。飾り書きが紙の大半を占めた。
event.murder.odile.script.that_will_be_all_45d0369d: 話は以上です
event.murder.odile.script.i_shall_be_the_8c38a331: 以上かどうかは、わたくしが決めます。ごきげんよう。

# Bram Cinder spares a word [adba02f6]
event.murder.bram.title: ブラム・シンダーは多くを語らない
event.murder.bram.script.where_were_you_at_f38628c0: 十時にはどこに？
event.murder.bram.script.what_did_person_murder_e7c85719: "{person.murder_victim}に、何か弱みを？"
event.murder.bram.script.would_you_sign_a_06db7181: 供述書に署名をもらえますか
event.murder.bram.script.that_will_be_all_45d0369d: 話は以上です
event.murder.bram.script.bram_climbs_onto_the_f250b46e: ブラムは長椅子によじ登った。靴下の足は床にまるで届かない。パイプの代わりにアニスを噛んでいる。
event.murder.bram.script.yard_had_a_crate_9aea4376: 中庭だ。夜の馬車で真鍮がひと箱届くことになってた。{if person.murder_culprit == bram, 荷を下ろして、御者に払った|一時間、待ちぼうけだ}。で、戻った。
event.murder.bram.script.weighed_my_work_said_1f75b30c: 俺の品を量って、軽すぎると抜かした。{bold, 吊るす}もんだぞ。
event.murder.bram.script.he_takes_the_pen_cfc86bdc: ブラムは左の拳でペンを握り、紙に逃げられまいとするように署名した。
event.murder.bram.script.want_my_boots_19e972f2: 靴、返せ。

# Sorrel is very sorry [37e49c5d]
event.murder.sorrel.title: ソレルはひたすら謝る
event.murder.sorrel.script.where_were_you_at_f38628c0: 十時にはどこに？
event.murder.sorrel.script.what_did_person_murder_e7c85719: "{person.murder_victim}に、何か弱みを？"
event.murder.sorrel.script.would_you_sign_a_06db7181: 供述書に署名をもらえますか
event.murder.sorrel.script.that_will_be_all_45d0369d: 話は以上です
event.murder.sorrel.script.sorrel_is_as_tall_69671b6e: 梯子のように背の高いソレルは、アニスの焼き菓子を下げてほしいと頼んだ。ひとかけらで発疹が出るのだという。
event.murder.sorrel.script.out_on_the_bough_27c2532a: 枝の上です、すみません、蛾を夜風に当てていて。四十匹ぜんぶ、帰ってくるのを数えました。{if person.murder_culprit == sorrel, きれいなお月さまに透かして|手探りで。何も見えなかったので}。
event.murder.sorrel.script.moths_are_livestock_apparently_7a645eb5: 蛾は家畜にあたるから没収だって言われたんです。みんな{bold, 名前がある}のに。
event.murder.sorrel.script.sorrel_moves_a_moth_5df0b36a: ソレルは袖の蛾を反対の袖へ移し、左手で署名して、インクの染みを詫びた。
event.murder.sorrel.script.is_it_oh_thank_6e2eb4d4: 以上ですか？　あ、ありがとうございます。すみません。

# Over the dishes [a01c59e6]
event.murder.over_the_dishes.title: 皿を洗いながら
event.murder.over_the_dishes.script.mira_washes_and_you_845a874c: ミラが洗い、あなたが拭く。{random, 蛾が一匹、ランプのまわりを歩いている。|世界樹が寝返りを打つようにきしむ。|上の階で、だれかが靴下のまま行ったり来たりしている。}
event.murder.over_the_dishes.script.thats_counter_murder_clues_5253e016: 手がかりは{counter.murder_clues, plural, =0 {まだひとつもなし} other {これで#つ}}ね。{sequence, {bold, 動機}はどうでもいいわ。三人ともあるんだから。手もとをよく見て。|犯人は、自分で言う場所にはいなかったのよ。だから、そこがどんな様子だったかは当てずっぽうのはず。|明日はホルトさんが来るわ。日誌を読み返しておいたら？　辻褄の合う話が好きな人だから。}

# Three chairs in a row [1e109dd4]
event.murder.the_gathering.title: 三つ並んだ椅子
event.murder.the_gathering.script.dame_odile_544287a9: オディール夫人
event.murder.the_gathering.script.bram_cinder_7e60ac70: ブラム・シンダー
event.murder.the_gathering.script.sorrel_8171585f: ソレル
event.murder.the_gathering.script.inspector_holt_has_set_375b0e26: ホルト査察官が椅子を三つ並べた。灯籠職人たちが、靴下のまま腰かけている。
event.murder.the_gathering.script.i_am_told_that_906b3ebe: 私の仕事を代わってくださったそうですな。伺える名前はひとつだけです。私は、書いたものを消しません。
event.murder.the_gathering.script.cycle_well_keeper_my_51a36b4b: "{cycle, さて、ご主人？|鉛筆の用意はできております。}"
event.murder.the_gathering.script.name_the_killer_f27e8c8b: 犯人を名指しする
event.murder.the_gathering.script.holt_wants_four_clues_2db8d012: ホルトは手がかりを4つ求めている。{counter.murder_clues, plural, =0 {まだひとつもない} other {まだ#つしかない}}。
event.murder.the_gathering.script.go_over_it_with_545178bd: ミラとおさらいする
event.murder.the_gathering.script.thick_fog_no_coach_35bab8f0: 霧は濃くて、馬車は来なくて、お湯はなかった。{if flag.murder_saw_hook and person.murder_culprit != bram, 灯籠を外したのは背の高い人。}{if flag.murder_saw_cups and person.murder_culprit != sorrel, 杯にはアニスの匂い。}{if flag.murder_saw_note and person.murder_culprit != odile, 書き置きは左手の字。}あとは、本人たちから聞いたとおりよ。
event.murder.the_gathering.script.admit_that_you_do_6058bbfb: わからないと認める
event.murder.the_gathering.script.that_is_the_rarest_a49a3204: めったに取れない供述です。では、私が証拠と夜明かしをしましょう。
event.murder.the_gathering.script.three_faces_turn_to_fcdc9a1c: 三つの顔がこちらを向く。どこかで蛾がランプにぶつかる音がした。
event.murder.the_gathering.script.i_have_been_called_c7d062f0: いろいろな呼ばれ方をしてまいりましたけれど、{bold, 宿屋ふぜい}に言われたのは初めてですわ。
event.murder.the_gathering.script.me_break_a_lantern_7fcb139f: 俺が？　灯籠を割る？
event.murder.the_gathering.script.did_i_im_so_3a710e21: えっ、私が？　ごめんなさい。いえ、待って。やってません！
event.murder.the_gathering.script.i_checked_that_alibi_4d496311: その人の話は、来がけに裏を取りました。この宿で唯一、確かなものです。ここまでにしましょう。
event.murder.the_gathering.script.while_holt_is_sharpening_d49eab38: ホルトが鉛筆を削っているあいだに、{person.murder_culprit}がちょっと失礼と席を立ち、靴も履かずに食料庫の窓から消えた。
event.murder.the_gathering.script.i_have_an_alibi_1a116e4d: 本人は別の場所にいたと言っています。その話の、どこがおかしいのです？
event.murder.the_gathering.script.the_stove_was_out_c541b5bc: かまどは消えていた
event.murder.the_gathering.script.the_coach_never_came_e23fb232: 馬車は来なかった
event.murder.the_gathering.script.the_fog_hid_everything_2e8dcbc1: 霧で何も見えなかった
event.murder.the_gathering.script.true_and_beside_the_00b46dca: そのとおりですが、関係はありませんな。さいわい、その袖口に灯籠のガラスが光っています。
event.murder.the_gathering.script.just_so_i_shall_b97f71d1: いかにも。それも手がかりに数えて、下線を引いておきましょう。
event.murder.the_gathering.script.forty_years_i_have_6038305d: 四十年、絹で通してまいりましたのよ。それをあの人は{bold, 木綿}と言った。しかも活字にすると。
event.murder.the_gathering.script.grandfathers_shop_going_to_11e6b1e1: 爺さんの工房だ。たった二オンスで、つぶすと言われた。何も考えなかった。今は考えてる。
event.murder.the_gathering.script.they_were_going_to_31b7da54: "{bold, 標本にする}って言われたんです。四十匹ぜんぶ。だから謝りません。あ。こんなこと、初めて言った。"
event.murder.the_gathering.script.come_along_person_murder_e5162bfd: 参りましょうか、{person.murder_culprit.gender, select, female {奥様} male {親方} other {お若い方}}。ご主人、組合の礼金は手がかりの数で決まります。{counter.murder_clues}つですから、{bold, {50 * counter.murder_clues}ゴールド}ですな。
event.murder.the_gathering.script.tall_and_reeking_of_c7bbc05c: 背が高くて、アニスの匂い。それに、かまどが消えてたのに、うちのお茶でやけどですって！　あそこで気づくべきだったわ。
event.murder.the_gathering.script.aniseed_and_a_left_844b8386: アニスに、左利き。それに、来もしなかった馬車の御者に払ったですって。あの人が、お金を！
event.murder.the_gathering.script.tall_and_left_handed_a654c7ac: 背が高くて、左利き。それに、あの霧できれいなお月さまですって！　あの蛾たち、だれかが世話をしなくちゃね。

# A coat in your size [7338ba62]
event.murder.the_offer.title: あつらえたような外套
event.murder.the_offer.script.holt_comes_back_for_db07f822: ホルトが、鉛筆を忘れたと言って戻ってきた。鉛筆は耳に挟んである。
event.murder.the_offer.script.the_wardens_have_a_3de97276: 監察局には灰色の外套が一着余っていて、ものに気づく人間が足りません。宿は手放していただくことになりますが。
event.murder.the_offer.script.i_have_an_inn_9ef466bc: 守るべき宿がある
event.murder.the_offer.script.tell_me_about_the_0ceafff0: 外套の話を聞く
event.murder.the_offer.script.bold_taking_the_coat_91639640: "{bold, 外套を受け取ると、物語はここで終わります。}その後も遊び続けられますが、灯籠祭のエンディングは見られなくなります。"
event.murder.the_offer.script.keep_the_inn_92d909da: 宿に残る
event.murder.the_offer.script.take_the_coat_and_be5a15b2: 外套を受け取り、物語を終える
event.murder.the_offer.script.it_lets_in_the_13ec81c5: 左の肩から雨が漏ります。じきに愛着がわきますよ。
event.murder.the_offer.script.no_i_would_not_6fb49cc6: でしょうな。私でも離れません。ここの階段を上るたびに、{person.murder_victim}を思い出すことにします。

# The grey coat [254469c5]
ending.murder.the_grey_coat.title: 灰色の外套
# You kept the Tree for {day, plural, one {# day} other {# days}}, and the peace of the north road for thirty years.
# Wherever a guest failed to come down to breakfast, somebody sent for the Warden who asks about the hot water. [f564f9b6]
ending.murder.the_grey_coat.text: あなたは世界樹の宿を{day}日守り、そのあと北街道を三十年守った。どこかの宿で客が朝食に下りてこないと、決まってだれかが言う。「あの、お湯のことばかり訊く査察官を呼べ」
# {person.murder_culprit} was given twenty years, and {person.murder_culprit.their} cell is said to be the best lit in the kingdom. [1ec75bbc]
ending.murder.the_grey_coat.epilogues.culprit.text: "{person.murder_culprit}には二十年の刑が下った。その独房は、王国でいちばん明るいという。"
# Mira has the keys now. She keeps your room aired, and charges you for it. [8da9f3af]
ending.murder.the_grey_coat.epilogues.mira.text: 鍵束はいまミラが持っている。あなたの部屋にはいつも風を通してあり、その代金はきちんと請求される。
