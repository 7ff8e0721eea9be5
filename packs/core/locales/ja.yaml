annal.drought.a_village.text: ホルトとネトルが古い泉を開き、帳面に村がひとつ書き加えられた。
annal.drought.carts.text: 世界樹が渇いたとき、川をひと樽ずつ運んでやった。
annal.drought.sang.text: 世界樹が渇いたとき、巡礼たちが歌い、樹の上にだけ雨が降った。
annal.drought.the_seal.text: 世界樹が渇いたとき、監察局の封印を破って水を飲ませた。
annal.drought.unassisted.text: 古い泉は、宿の主人が独力で開いた。そう書いてある。
annal.gossip.came_for_a_fortune.text: 何をしに来たのかと訊かれ、ひと財産つくるためだと答えた。
annal.gossip.came_for_a_light.text: 何をしに来たのかと訊かれ、灯をともしておくためだと答えた。
annal.gossip.no_blame.text: 誰かが監察局に話した。あなたは誰かとは訊かなかった。
annal.gossip.only_stew.text: 病人たちが奇跡を求めて来たので、昼食を出した。
annal.gossip.the_cuff.text: おがくずが出てくるまで、パイクと握手した。
annal.gossip.the_jars.text: シチューを瓶に詰め、薬として売った。
annal.gossip.the_joke.text: パイクにとっておきの冗談を盗まれ、そのまま譲った。
annal.gossip.the_nephews.text: ネトルの甥たちがひと回りし、人々は物忘れがひどくなった。
annal.gossip.the_silence.text: 誰かが監察局に話した。それからは誰も、何も話さなくなった。
annal.gossip.the_stairs.text: 階段が名所になった。
annal.gossip.told_holt.text: 昼食の席でホルトに真実を求められ、そのとおり話した。
annal.holt.kept.text: ホルトの秘密を知り、本人に見えるところにしまった。
annal.holt.lied.text: 正直な男に、嘘の頁を一枚書かせた。
annal.holt.returned.text: ホルトの秘密を知り、包んで本人に返した。
annal.inn.bath.text: 宿に風呂ができ、常連の何人かは本当は別の色だったとわかった。
annal.inn.bell.text: 枝に鐘が吊られ、カラスたちは退去を申し出た。
annal.inn.buds.text: 世界樹がランク3に育ち、つぼみをつけた。
annal.inn.built.text: 最初に建てたものは倒れなかった。{place}である。
annal.inn.dice.text: 賭場を開き、帳簿にはリネン室と記した。
annal.inn.fire.text: 薪だけでできた建物で火事が出た。火元は{place}。
annal.inn.first_guest.text: 最初の客は{who}。「やっていますか」と訊かれた。
annal.inn.first_trade.text: "{who}と初めての取引をした。品は{what}。"
annal.inn.library.text: 読書室が開いた。本が十一冊と、パン屑についての貼り紙が一枚。
annal.inn.market.text: 根の間に市が立った。荷車から落ちた品を売る市である。
annal.inn.pit.text: 殴り合い用の穴を掘ったら、礼を言われた。
annal.inn.rank.text: 世界樹がランク{rank}に達し、地図が改められた。
annal.inn.second_ring.text: 世界樹がランク2に育ち、扉をすべて付け直すことになった。
annal.inn.shrine.text: 葉陰に祠が建った。最初の祈りは、梯子がもちますように、だった。
annal.inn.stars.text: 星を見る台を造った。星のいくつかは台より下にあった。
annal.inn.taproom.text: 酒場が開き、お茶の時間にはもう常連がいた。
annal.lantern.crown.text: 灯籠祭の夜、最初の灯を梢に掛けた。街道のすべての人のために。
annal.lantern.door.text: 灯籠祭の夜、最初の灯を表の戸口に掛け、誰もがそこから入ってきた。
annal.lantern.roots.text: 灯籠祭の夜、最初の灯を根に掛け、丘が赤く輝いた。
annal.law.cleared.text: 査察官が宿じゅうを調べ、宿のほかには何も見つけなかった。
annal.law.convicted.text: 宿は有罪となり、日暮れまでに街道じゅうに知れ渡った。
annal.law.convicted_again.text: 宿はまた有罪となった。監察局はインクを乾かさずに待っていた。
annal.law.fined.text: 監察局は宿に罰金を科し、領収書代も取った。
annal.law.testimony.text: "{who}が査察官にうわさを話した。「{what}」の件である。"
annal.lease.mira.text: 借地証の自分の名の下に、ミラの名を書いた。
annal.lease.nettle.text: 借地証に、ネトルの名をごく小さく書いた。
annal.lease.pike.text: パイクが奪いに来た借地証に、パイクの名を書いた。
annal.mira.a_door.text: ミラが扉のある部屋をもらった。
annal.mira.asked.text: 十一年目にして初めて、ミラは意見を訊かれた。
annal.mira.called_in.text: トリバーのつけを取り立て、御者たちは小銭で払った。
annal.mira.let_go.text: ミラが荷物をまとめ、あなたは道中の無事を祈った。
annal.mira.the_top.text: ミラが樹のてっぺんを見た。あなたはシチューを焦がした。
annal.mira.wiped_the_slate.text: トリバーの石板から、二十年分の夕食のつけを拭き消した。
annal.nettle.an_understanding.text: 床下を樽が通り、あなたはよそを見ていた。
annal.nettle.hat.text: 「ボウシ」という名のサラマンダーが、かまどに住みついた。
annal.nettle.reported.text: 帽子箱をひとつ、監察局に通報した。
annal.nettle.sold_the_hat.text: あなたを母親だと思っているサラマンダーを、公爵に売った。
annal.nettle.tea.text: ネトル婆さんが床から上がってきて、お茶だけ飲んで帰った。
annal.pike.beaten.text: 中庭でパイクを負かし、御者たちがそれを歌にした。
annal.pike.fleas.text: パイクが道標の向きを変えたので、金鹿亭にはノミがいることにした。
annal.pike.sheltered.text: 川が金鹿亭を呑み、あなたはその主人を泊めた。
annal.pike.signs.text: パイクが道標の向きを変えたので、石で据え直した。
annal.pike.storm_rates.text: 川が金鹿亭を呑み、あなたはその客を嵐の日の料金で泊めた。
annal.pike.triumphant.text: 中庭でパイクに負けた。ビラが刷られた。
annal.storm.barrels.text: 大嵐の夜、四十家族とその樽を、分け前と引き換えに救った。
annal.storm.sheltered.text: 大嵐の夜、床板をはがし、四十家族を濡らさずに寝かせた。
annal.storm.the_barn.text: 大嵐の夜、四十家族が戸を叩き、あなたは納屋へ行けと言った。
annal.tree.one_more.text: 世界樹は、あとひとり泊まれるかと訊くために星まで伸びた。部屋はあった。
annal.tree.planted.text: 世界樹が百年に一粒の種をつけ、あなたは鉢を用意した。
annal.tree.sold.text: 世界樹が百年に一粒の種をつけ、あなたはそれを三百で売った。

balance.authority.patrol.inspector_name: 査察官

build_category.beds.display_name: 宿泊
build_category.care.display_name: もてなし
build_category.faith.display_name: 信仰
build_category.food.display_name: 飲食
build_category.leisure.display_name: 娯楽
build_category.mana.display_name: マナ
build_category.shady.display_name: 裏稼業
build_category.work.display_name: 作業場
character.inspector_holt.description: 街道監察局に勤めて三十一年。賄賂を取ったことがなく、知られるかぎり休暇も取ったことがない。
character.inspector_holt.display_name: ホルト査察官
character.linden.description: 樹の声を聴くドライアド。聴いたことを、飾らずそのまま伝える。
character.linden.display_name: リンデン
character.mira.description: 宿の女中頭。何がどこにあるか全部知っている。あなたがこれからなくす物の場所も。
character.mira.display_name: ミラ
character.nettle.description: いつも編み物をしている。根の世界では、彼女の許しなしに何も動かない。日が暮れると上がってくる。
character.nettle.display_name: ネトル婆さん
character.pike.description: 金鹿亭の主人で、この宿の借地権を狙っている。金めっきの大半はつけ払い。
character.pike.display_name: オーベロン・パイク

difficulty.easy.description: 金庫は重く、客は寛大で、監察局は居眠り中。物語を楽しみたい方、商売を覚えたい方に。
difficulty.easy.display_name: やさしい
difficulty.hard.description: 元手は少なく、給金は高く、客はもっと良い宿を知っていて、監察局は眠りません。
difficulty.hard.display_name: むずかしい
difficulty.normal.description: 宿は毎日主人の手を必要とします。堅実にやれば、たいていは何とかなります。
difficulty.normal.display_name: ふつう
ending.won.epilogues.holt.text: ホルトはいまも予告なしにやってくる。この宿専用に、二冊目の帳面を下ろした。
ending.won.epilogues.holt_friend.text: ホルトは退官し、二番目の枝の部屋に住みついた。最新の『一介の旅人』では、この宿は「自宅」の項に載っている。
ending.won.epilogues.holt_lied.text: ホルトは嘘の頁を自ら申告し、外套を返した。『一介の旅人』の新版は、それきり出ていない。
ending.won.epilogues.holt_peace.text: ホルトは退官し、クレソン市の秤を無給で検めている。靴下の件の捜査は終了した。
ending.won.epilogues.linden.text: リンデンによれば、樹はまた何か言いはじめた。言い終わるのは春ごろの見込みだ。
ending.won.epilogues.linden_cup.text: リンデンは毎晩、注文を訊かれに降りてくる。答えはいつも水だが、近ごろ少し迷うようになった。
ending.won.epilogues.linden_sapling.text: リンデンは若木の声も聴くようになった。ずっと早口で、自分をシダだと思っているらしい。
ending.won.epilogues.linden_sold.text: 南の商人の金蔵を突き破って樹が生えてきたという。リンデンは見舞いを送らなかった。
ending.won.epilogues.mira.text: ミラは残った。あなたを「新しいご主人」とは呼ばなくなった。そう呼ばれても仕方のないとき以外は。
ending.won.epilogues.mira_gone.text: ミラは朝の馬車に乗り、いまは海辺で小さな申し分のない宿を営んでいる。彼女の貼った名札が、いまだにあちこちから出てくる。
ending.won.epilogues.mira_partner.text: 看板にはミラの名がある。何かまずいことが起きると、彼女はいかにも楽しそうに「半分は私のせいね」と言う。
ending.won.epilogues.mira_top.text: ミラは木曜に休みを取り、樹のてっぺんで過ごす。木曜日、常連たちはよそで食事をする。
ending.won.epilogues.nettle.text: ネトルは樽を別の坑道へ移した。あのごろごろいう音が、恋しくなる夜もある。
ending.won.epilogues.nettle_friend.text: 毎年秋になると、床下から靴下が一足届く。寸法はぴったりだ。
ending.won.epilogues.nettle_partner.text: ネトルは編み針と甥たちと、実は地図になっている靴下の編み図をあなたに譲った。
ending.won.epilogues.nettle_peace.text: ネトルは根下村の村長になった。首飾りがついただけで、仕事はたいして変わらないそうだ。
ending.won.epilogues.pike.text: パイクは金鹿亭の跡で渡し守をしている。世界樹には虫がついていると客に言いながら、ちゃんとそこまで送り届ける。
ending.won.epilogues.pike_fork.text: 雨の夕方、パイクは木の股に挟まっている。樹はいまでも、彼のために枝を動かす。
ending.won.epilogues.pike_partner.text: パイクはどの客も、海難から生還した人のように出迎える。ドアノブをひとつだけ、金めっきにさせてやった。
ending.won.epilogues.pike_rebuilt.text: 金鹿亭は高床式で再開した。パイクは臆面もなく値下げを仕掛け、日曜ごとに夕食に来てはそれを自慢する。
ending.won.epilogues.pike_sheltered.text: パイクは近々リネン室を出ていくそうだ。シーツはかつてなく美しい。
ending.won.epilogues.salamander.text: ボウシはかまどと同じ長さになったが、いまでもあなたを母親だと思っている。
ending.won.epilogues.seal.text: 監察局の封印はついに見つからなかった。いまも厨房の戸を押さえている。
ending.house_of_lanterns.text: |
  朝日が丘を越えたとたん、枝という枝が花開いた。軒先から雲まで真っ白だ。書記は髪に花びらをつけたまま、借地証に封をした。

  やがて北街道は、この宿の前を通るように少し曲がった。母親は旅立つ子に、どうにもならなくなったら世界樹を目指せと教える。子らはその通りにし、そこにはシチューがある。
ending.house_of_lanterns.title: 灯籠の宿
ending.keeper_of_the_roots.text: |
  つぼみはひとつも開かない。書記がペンに手を伸ばしたとき、床板の隙間から光が漏れているのに気づいた。樹は地の下で咲いたのだ。何里にもわたって、淡い金色に。書記は借地証に封をし、何も訊かなかった。

  いまでは誰も何も訊かない。あなたは地図にもろくに載らない慎ましい宿の主人で、あなたがよそを見ていないかぎり、山から海までのあいだで動く荷はひとつもない。
ending.keeper_of_the_roots.title: 根の国の主
ending.lost.epilogues.holt.text: ホルトは売却の書類をどこかに置き忘れた。見つけるには一年ほどかかる見込みだという。
ending.lost.epilogues.linden.text: 「『すぐ戻るのか』と言っています」とリンデン。「百年以内という意味です。でも、もう少し早いほうがいいと思います」
ending.lost.epilogues.mira.text: ミラが弁当を持たせてくれた。「トリバーさんも、二度しくじってから継いだのよ。あの人なら、あなたに教えたがると思う」
ending.lost.epilogues.mira_gone.text: ミラとは同じ馬車になった。何里か行ったところで、彼女はサンドイッチを半分くれた。
ending.lost.epilogues.nettle.text: 鞄の中に、入れた覚えのない靴下が一足あった。
ending.lost.epilogues.pike.text: パイクはこの日のために演説を用意していたが、する気になれなかった。
ending.not_this_year.text: |
  朝日が照らしたのは、青々とした、花のない立派な樹だった。必要だったのはランク3、いまは{rank}。書記は気の毒そうだった。ここの朝食がとてもおいしかったのだ。

  あなたは鍵束を釘に掛けた。寝台がもっと多く、行列がもっと短く、客がもっと満足していれば。坂を下りるあいだ、ずっとそのことを考えていた。
ending.not_this_year.title: 今年は咲かず
ending.the_duck.text: |
  書記は金箱を開け、底に描かれたアヒルの絵をしばらく眺めた。宿の負債は{debt}ゴールド。樹がどれほど高くても、払えない主人に借地権は渡せない。

  債権者たちは寝台と鍋と看板を持っていった。金箱だけは残してくれた。
ending.the_duck.title: 金箱の底のアヒル
ending.the_keys.text: |
  {day}日目の朝、債権者たちは馬車代を惜しんで一台に乗り合わせてやってきた。宿の負債は{debt}ゴールド。きちんと靴の泥を落とすのが、かえってこたえた。あなたが輪から鍵を外し終えるまで、彼らは黙って待っていた。

  給金と維持費は、客が来ても来なくても毎朝やってくる。次はもう少し小さく、もう少しゆっくり建てるといい。
ending.the_keys.title: 卓の上の鍵束
ending.the_whole_tree.text: |
  樹は梢から最も深い根まで、一斉に咲いた。街道ができる前以来のことだ。書記の帳面にこれを書く欄はない。彼は借地証に封をし、帽子を取った。

  いまでは表の戸はひとつきりで、誰もがそこから入る。司教が元密輸人に塩を回し、どの皿にもクレソンが載る。トリバーから葉書が来た。ただ一行、「ここからも見えました」。
ending.the_whole_tree.title: 梢から根まで
ending.under_seal.text: |
  樹はランク{rank}、監察局の帳面には処分が{convictions}件。悪評では樹は育たない。書記は赤い封蝋を山ほど持ってきて、残らず使った。

  儲かっているあいだは、実によく儲かった。次は、ときどきほとぼりを冷ますといいだろう。
ending.under_seal.title: 封印された宿

event.ch01.first_dusk.choices.hang.result: あなたも同じ溝に落ちた。底から見上げる灯は、なかなか見事だった。
event.ch01.first_dusk.choices.hang.text: 街道沿いに吊るす
event.ch01.first_dusk.choices.save.result: 「倹約家ね」と{mira}は言い、木箱を足で押し戻した。
event.ch01.first_dusk.choices.save.text: 油を節約する
event.ch01.first_dusk.text: 夕暮れ、{mira}が階段の下から木箱を引きずり出した。「トリバーさんの街道灯。鍵を継いだ晩に自分で吊るして、溝に落ちたんですって。油はけっこう食うわよ」
event.ch01.first_dusk.title: 街道の灯

event.ch01.first_inspection.choices.lunch.result: 彼は三杯おかわりし、三杯分きちんと払い、勧められたことを帳面に記した。
event.ch01.first_inspection.choices.lunch.text: まずはゆっくり昼食でも、と勧める
event.ch01.first_inspection.choices.open_books.result: 彼は二本の指で帳簿の角をそろえ、もう少しで微笑むところだった。
event.ch01.first_inspection.choices.open_books.text: 鍵も帳簿もすべて並べる
event.ch01.first_inspection.text: |
  街道監察局の{holt}が、{if flag.called_it_mutton, 受付台に帳面を広げる。「羊を出しておられるとか。四十里四方、羊は一頭もおりませんが。一時間後に始めます」|灰色の長外套から朝露を払う。「主人が替われば、頁も改まる。一時間後に始めます。予告するのは、戸は叩くものだと躾けられたからです」}

  彼は宿を歩いて回り、見たものを裁く。まっとうな部屋なら心配はいらない。そうでない部屋は先に閉めておこう。査察中に打てる手は「治安」（{key.law}）で確かめられる。
event.ch01.first_inspection.title: 帳面を持った客
event.ch01.first_inspection.variants.mutton.text: |
  街道監察局の{holt}が、受付台に帳面を広げる。「羊を出しておられるとか。四十里四方、羊は一頭もおりませんが。一時間後に始めます」

  彼は宿を歩いて回り、見たものを裁く。まっとうな部屋なら心配はいらない。そうでない部屋は先に閉めておこう。査察中に打てる手は「治安」（{key.law}）で確かめられる。

event.ch01.first_meal.choices.mutton.result: 「北街道いちの羊だ」と{diner}。行く先々でそう言いふらすことだろう。
event.ch01.first_meal.choices.mutton.text: 羊だと言う
event.ch01.first_meal.choices.truth.actions.0.random.appalled.result: "{diner}は青ざめ、そのまま戻らなかった。"
event.ch01.first_meal.choices.truth.actions.0.random.delighted.result: "{diner}は青ざめ、それから作り方を尋ねた。"
event.ch01.first_meal.choices.truth.text: 本当のことを言う
event.ch01.first_meal.text: "{diner}はパンの耳で椀をぬぐい、シチューの肉は何かと尋ねた。正直に答えるなら、脚が六本ある。"
event.ch01.first_meal.title: 空っぽの椀

event.ch01.first_verdict.text: "{holt}は頁に吸い取り紙を当てた。「もっとひどい宿も見てきました。門番つきのもね。次からは予告しません。注目度の高い宿ほど、早く私が遣わされます」門のところで彼は落ち葉を一枚拾い、誰も見ていないと思って懐にしまった。"
event.ch01.first_verdict.title: 吸い取り紙
event.ch01.first_verdict.variants.convicted.text: "{holt}は頁に吸い取り紙を当てた。「退屈できると思っていたのですがね。罰は回を追って重くなり、悪評の立った宿は育ちません。閉めるべきものは閉めて、ほとぼりを冷ましなさい。次は予告しませんよ」"

event.ch01.lantern_moths.text: 街道灯に大皿ほどの蛾が集まり、その蛾に見物人が集まった。誰かが宿のために帽子を回してくれた。戻ってきた帽子には、60ゴールドと蛾が一匹入っていた。
event.ch01.lantern_moths.title: 灯に集まる蛾

event.ch01.the_almanac.text: 同じ二週間は二度とない。
event.ch01.the_almanac.title: 暦
event.ch01.the_keys.choices.know.result: 「樹液の出る宿は初めてでしょ」と言って、{mira}はかまどに火を入れに行った。
event.ch01.the_keys.choices.know.text: 宿の経験ならある
event.ch01.the_keys.choices.learn.result: 「まずは最初のお客さんを見ていて。頭の上の吹き出しが、いちばん欲しいもの。{key.pause}で時計が止まって、{key.speed_1}・{key.speed_2}・{key.speed_3}で速さが変わるわ。一時間したら呼びに来るから」
event.ch01.the_keys.choices.learn.text: 教えてほしい
event.ch01.the_keys.text: |
  {mira}が鍵束をあなたの手に落とす。「トリバー爺さんは海を見に行っちゃったから、今日からあなたが主人。ただし見習いね。14日目は灯籠祭。その夜が明けるまでに樹がランク3に育って、支払いも滞っていなければ、宿はあなたのもの。だめなら街道監察局が借地権を売りに出すわ」

  彼女はエプロンの紐を結ぶ。「元手は{gold}ゴールドと、勝手に生えてくる屋根。やり方、ひと通り教えましょうか？」
event.ch01.the_keys.title: 世界樹の鍵

event.ch01.the_mutton_society.choices.confess.result: 長い沈黙と二杯目のあと、会の目的を広げる動議が可決された。
event.ch01.the_mutton_society.choices.confess.text: 白状して、ただで振る舞う
event.ch01.the_mutton_society.choices.shy.actions.0.random.believed.result: 一同は最後まで声をひそめて食事をし、心づけをたっぷり置いていった。
event.ch01.the_mutton_society.choices.shy.actions.0.random.found_out.result: 会計係が、五つ目の膝を見つけた。
event.ch01.the_mutton_society.choices.shy.text: 羊は人見知りだと言う
event.ch01.the_mutton_society.text: 噂だけを頼りに、「羊肉友の会」の九名が三日歩いてやってきた。フォークは持参である。会長は、ぜひ羊にご挨拶したいという。
event.ch01.the_mutton_society.title: 羊肉友の会

event.drought.the_bucket_line.text: 馬が道を覚えるほど、荷車は往復した。夕暮れに樹が長くきしみ、葉は落ちなくなった。今年のところは、これでもつだろう。
event.drought.the_bucket_line.title: バケツの列
event.drought.the_bucket_line.variants.helped.text: 頼んだ荷車は六台なのに、十九台来た。その後ろには、この宿で食事をした人々の列が川まで続き、バケツや薬缶や片方の長靴を手渡している。夕暮れ、葉は落ちなくなった。

event.drought.the_seal.choices.keeper.result: あなたが主役の、立派な美談になった。ふたりは別々の坑道から帰っていった。
event.drought.the_seal.choices.keeper.text: 「『宿の主人、単独で』と書いてください」
event.drought.the_seal.choices.village.result: 彼はそう書き、吸い取り紙を当てた。監察官の帳面に載ったものは、存在する。四十世帯は市を立てられる村になり、ネトルは編み目をひとつ落とした。
event.drought.the_seal.choices.village.text: 「『下の村の村長』と書いてください」
event.drought.the_seal.text: |
  「ネトル」「エドマンド」それきり黙って、ふたりは古い坑道を歩いた。彼女が先だ。鍵はまだ回った。扉の脇から水があふれ、彼の長靴を越えて闇へ流れていく。頭上で、樹全体がため息をついた。{if flag.carried_the_socks, 「靴下、濡らしちまったね」「よく乾くのです。毎年のことですが」}

  {holt}が帳面を取り出す。「立会人を記録せねばなりません」そう言って、あなたを見た。
event.drought.the_seal.title: ふたつのランプ
event.drought.the_seal.variants.socks.text: |
  「ネトル」「エドマンド」ふたりは古い坑道を歩いた。彼女が先だ。鍵はまだ回った。水があふれて彼の長靴を越え、頭上で樹全体がため息をついた。「靴下、濡らしちまったね」「よく乾くのです。毎年のことですが」

  {holt}が帳面を取り出す。「立会人を記録せねばなりません」

event.drought.the_tree_thirsts.choices.break_in.result: 夕暮れ、つるはしに布を巻いた男たちが降りていった。夜半には樹は水を飲み、監察局の封印は戸止めになっていた。
event.drought.the_tree_thirsts.choices.break_in.text: こっそり封印を破らせる
event.drought.the_tree_thirsts.choices.carts.result: 合法で、遅くて、高くつく。最初の樽は正午に着いた。
event.drought.the_tree_thirsts.choices.carts.text: 川から荷車で水を運ばせる
event.drought.the_tree_thirsts.choices.sing.result: 雨は六時間、世界樹の上にだけ降った。そのすぐ外側に立ってみようと、遠くから人が集まった。
event.drought.the_tree_thirsts.choices.sing.text: 巡礼を集めて雨乞いの歌を歌う
event.drought.the_tree_thirsts.choices.together.result: ランプをふたつ買った。もうひとつが誰のものかは、どちらにも言わなかった。
event.drought.the_tree_thirsts.choices.together.text: ホルトに鍵を、ネトルに道案内を頼む
event.drought.the_tree_thirsts.text: 借金取りが一斉に寄こした請求書のように、葉が降ってくる。裸の梢を見た旅人は、そのまま通り過ぎていく。{linden}の声はかすれていた。「古い泉を。封印の向こうの。渇いたままでは咲けません。灯籠祭まで、あと{if day > 12, 一日|二日}です」水を飲むまで、樹はマナをほとんど出せない。
event.drought.the_tree_thirsts.title: 渇く世界樹

event.finale.lantern_night.choices.crown.result: 灯は枝から枝へと下り、樹はふたつ目の月のように夜に浮かんだ。あとは夜明けを待つばかりだ。
event.finale.lantern_night.choices.crown.text: 梢に。街道のどこからでも見えるように
event.finale.lantern_night.choices.door.result: 四十世帯が晴れ着で、表の戸から入ってきた。灯はそこから、上へも下へも同時に広がった。あとは夜明けを待つばかりだ。
event.finale.lantern_night.choices.door.text: 表の戸口に。梯子はホルトとネトルに支えてもらう
event.finale.lantern_night.choices.roots.result: 灯は地の下に広がり、丘全体が熾火のように光った。あとは夜明けを待つばかりだ。
event.finale.lantern_night.choices.roots.text: 根に。街道を通らない者たちのために
event.finale.lantern_night.text: 宿じゅうの灯が消された。枝の上に、階段に、床の下に、千人が闇の中で、主人が最初の灯籠をともすのを待っている。{mira}が火縄を手渡してささやく。「どこに掛けるかで、うちがどんな宿かが決まるのよ」
event.finale.lantern_night.title: 灯籠祭

event.finale.the_lease.choices.alone.result: 名前はひとつ。少し寒々しいが、あなたの名だ。
event.finale.the_lease.choices.alone.text: 斜線を引く
event.finale.the_lease.choices.mira.result: 彼女は三度読み返し、あなたの鍵束から半分を外した。どの半分かは、とうに決めてあった。
event.finale.the_lease.choices.mira.text: ミラの名を書く
event.finale.the_lease.choices.mira.unavailable_text: "{if gold < 20, 書記に払うお金が足りない。|彼女はまだ、半分持つとは言っていない。}"
event.finale.the_lease.choices.nettle.result: 書記はそれを紙から払い落とそうとした。床下で、誰かが樽の栓を抜いた。
event.finale.the_lease.choices.nettle.text: ネトルの名をごく小さく書き、樹を根の側に結びつける
event.finale.the_lease.choices.nettle.unavailable_text: 彼女の樽の商売に、まだ加わっていない。
event.finale.the_lease.choices.pike.result: 語呂がいいから自分の名を先にしないか、と彼は言った。それから吸い取り紙の上で泣いた。
event.finale.the_lease.choices.pike.text: パイクの名を書く
event.finale.the_lease.choices.pike.unavailable_text: "{if gold < 20, 書記に払うお金が足りない。|彼の腕前を、まだ見せてもらっていない。}"
event.finale.the_lease.text: 借地証が届いた。万事うまくいけば、灯籠祭のあとで封印される。主人の欄の下に「共同経営者（いれば）」という行がある。書ける名前はひとつ。インクは消えない。
event.finale.the_lease.title: 二行目

event.finale.the_reckoning.text: 灯籠がひとつ、またひとつと燃え尽きる。街道監察局の書記は帳簿を見て、それから長いこと樹を見上げた。
event.finale.the_reckoning.title: 十五日目の夜明け

event.finale.the_road_fills.text: 夜明け前から、荷車で、徒歩で、人々が火のない灯籠を提げてやってくる。今夜は灯籠祭だ。帳簿が締まるのは明朝6時。それまでに樹をランク3にし、支払いを済ませておかなければならない。
event.finale.the_road_fills.title: 街道が埋まる

event.finale.two_days_left.text: "{mira}は厨房の扉にチョークで日数をつけてきたが、もう書く場所がない。「残りは今日と明日。なのにまだランク{rank}よ。『目標』（{key.goals}）で足りないものを確かめて。樹はね、あなたが言わないと育たないの」"
event.finale.two_days_left.title: 扉のチョーク

event.finale.which_way_it_leans.script.it_is_leaning_to_5dd04c46: いまは闇のほうへ傾いています。評判が大きく引き離さないかぎり、咲くなら根に咲くでしょう。
event.finale.which_way_it_leans.script.it_is_leaning_to_7595b716: いまは光のほうへ傾いています。根が追いつかないかぎり、咲くなら枝に咲くでしょう。
event.finale.which_way_it_leans.script.the_tree_grows_towards_1e993b5a: 樹は、養ってくれるほうへ伸びます。評判が{reputation}、影響力が{influence}。
event.finale.which_way_it_leans.text: 「樹は、養ってくれるほうへ伸びます」と{linden}。「評判が{reputation}、影響力が{influence}。いまは光のほうへ傾いています。根が追いつかないかぎり、咲くなら枝に咲くでしょう」
event.finale.which_way_it_leans.title: 樹の傾き
event.finale.which_way_it_leans.variants.roots.text: 「樹は、養ってくれるほうへ伸びます」と{linden}。「評判が{reputation}、影響力が{influence}。いまは闇のほうへ傾いています。評判が大きく引き離さないかぎり、咲くなら根に咲くでしょう」

event.gossip.a_great_many_questions.choices.leaflet.result: 「え、全部ですか」{asker}は悲しそうに書き留めた。
event.gossip.a_great_many_questions.choices.leaflet.text: 全部戸棚だと答える
event.gossip.a_great_many_questions.choices.tour.result: 二時間かかった。{asker}は何ひとつ見逃さず、何もかも人に話すつもりでいる。
event.gossip.a_great_many_questions.choices.tour.text: 宿じゅうの扉を開けて見せる
event.gossip.a_great_many_questions.text: "{asker}は宿に着いて四分になる。世界樹は何歳か、煙はどこへ行くのか、あの扉の向こうは何か、ではあちらの扉は、と知りたがっている。"
event.gossip.a_great_many_questions.title: 質問の山

event.gossip.a_hat_comes_downstairs.choices.hand_back.result: "{victim}はそれを、ひとりひとりに見せて回った。"
event.gossip.a_hat_comes_downstairs.choices.hand_back.text: 拾って返す
event.gossip.a_hat_comes_downstairs.choices.joke.result: "{victim}は笑って、そのままかぶった。夕方には同じ帽子がふたつ増えていた。"
event.gossip.a_hat_comes_downstairs.choices.joke.text: 今年は平たいのが流行りだと言う
event.gossip.a_hat_comes_downstairs.choices.new_hat.result: ひどい帽子で、しかも貰い物だった。{victim}はあなたの手を握りしめた。
event.gossip.a_hat_comes_downstairs.choices.new_hat.text: 新しい帽子の代金を払う
event.gossip.a_hat_comes_downstairs.text: 帽子がひとつ、ずいぶん平たくなって階段を降りてきた。続いて{victim}が降りてきた。急ぎの誰かとすれ違うまでは、その下にいたのだ。
event.gossip.a_hat_comes_downstairs.title: 帽子が降りてくる

event.gossip.a_lame_mule.choices.lighten.result: 騾馬は感謝している。{trader}は、ここから海までのすべての宿であなたの話をするだろう。
event.gossip.a_lame_mule.choices.lighten.text: 相場の四分の一で、荷を軽くしてやる
event.gossip.a_lame_mule.choices.poultice.result: 「荷の中のものは何でも、友だち値段で」と{trader}。「発つ前に声をかけてください」
event.gossip.a_lame_mule.choices.poultice.text: 騾馬の手当てをさせる
event.gossip.a_lame_mule.text: "{trader}には、脚を痛めた騾馬と、満載の荷と、この先の長い坂がある。食事のあいだじゅう、その三つを順に眺めていた。"
event.gossip.a_lame_mule.title: 脚を痛めた騾馬

event.gossip.a_little_heap_of_sawdust.choices.shake_hands.result: おがくずはしばらく袖から出つづけた。{diner}は、ずっと面白い土産話を手に入れた。
event.gossip.a_little_heap_of_sawdust.choices.shake_hands.text: 心をこめて握手する
event.gossip.a_little_heap_of_sawdust.choices.sweep.result: ひと騒ぎを当てにしていた彼は、うっかり心付けを置いていった。{diner}は梁の下から席を移した。
event.gossip.a_little_heap_of_sawdust.choices.sweep.text: 黙って掃き取る
event.gossip.a_little_heap_of_sawdust.text: "{pike}がいちばんいい席で昼食をとりながら、梁の下のおがくずの小山を{diner}に指し示している。「今週いっぱいは、きっともちますよ」。彼の袖口には、まだ同じものが入っている。"
event.gossip.a_little_heap_of_sawdust.title: おがくずの小山

event.gossip.a_loose_tongue.choices.correct.result: 左の三つ目ではなく、二つ目だ。何人かが書き留めた。ひとりは、やけに几帳面な字で。
event.gossip.a_loose_tongue.choices.correct.text: 道順を訂正する
event.gossip.a_loose_tongue.choices.toffee.result: "{talker}は大きいのを頬張り、門を出るまで口が開かなかった。"
event.gossip.a_loose_tongue.choices.toffee.text: ミラの飴をひと皿届ける
event.gossip.a_loose_tongue.text: "{talker}はサイコロの件をここだけの話として聞き、いま部屋じゅうに、ここだけの話として道順を教えている。"
event.gossip.a_loose_tongue.title: よく通る内緒話

event.gossip.a_queue_of_ailments.choices.bottle_it.result: 貼り紙にはこうある。万病に効く。査察官の手の届かないところに保管のこと。
event.gossip.a_queue_of_ailments.choices.bottle_it.text: 瓶に詰めて売る
event.gossip.a_queue_of_ailments.choices.own_up.result: たいていの人に必要だったのは、温かい食事と腰掛けだった。雌鶏は卵を産んだ。
event.gossip.a_queue_of_ailments.choices.own_up.text: ただで食べさせ、ただのシチューだと話す
event.gossip.a_queue_of_ailments.text: シチューの話が国じゅうをひと回りして、行列を連れて帰ってきた。腰痛が何人か、寄り目がひとり、雌鶏を抱えた女がひとり。みな遠くから来ている。
event.gossip.a_queue_of_ailments.title: 病人の行列
event.gossip.a_queue_of_ailments.variants.died_down.text: シチューの話はあまり広まらなかったが、具合の悪い雌鶏を飼う女のところまでは届いた。女は夜通し歩き、見物に近所の人まで連れてきた。

event.gossip.all_elbows.choices.popular.result: 人々はわざわざやってきて、そこに立った。
event.gossip.all_elbows.choices.popular.text: 「北国一混み合う階段」
event.gossip.all_elbows.choices.sorry.result: 不平はやんだ。ある男の子は十一回踏まれた。
event.gossip.all_elbows.choices.sorry.text: 「ごめんなさい」。踏まれた人には菓子パンを
event.gossip.all_elbows.text: 「うちの階段は、巡礼で上って煎餅で下りてくるって、街道で言われてるわよ」と{mira}。「階段をもう一本つければ済む話だけど。それが無理なら、ペンキがひと缶あるの。『ごめんなさい』と書くか、『大人気』と書くか」
event.gossip.all_elbows.title: 肘だらけ

event.gossip.holt_over_his_soup.choices.deny.result: 「たしかに、そうお願いしました」と彼は言い、食後の菓子を待たずに帰った。
event.gossip.holt_over_his_soup.choices.deny.text: 根も葉もないと言う
event.gossip.holt_over_his_soup.choices.truth.result: 彼は最後まで聞いた。「ありがとう。他言はしません。忘れるとまでは、お約束できませんが」
event.gossip.holt_over_his_soup.choices.truth.text: 本当のことを話す
event.gossip.holt_over_his_soup.text: 「いまは昼休みです」と{holt}。「昼休みに耳に入ったことは証拠になりません。ですが、スープのときからずっと聞こえている。宿の名誉になる話ではありませんな。根も葉もないと言っていただきたい」彼は匙を置く。「さもなくば、本当のことを」
event.gossip.holt_over_his_soup.title: 勤務時間外

event.gossip.the_book_of_the_house.choices.a_fortune.result: 「トリバーさんもそう言ったわ」と彼女。「それが山羊よ」
event.gossip.the_book_of_the_house.choices.a_fortune.text: 「ひと財産つくるために」
event.gossip.the_book_of_the_house.choices.a_light.result: 彼女は何も言わずに書き、吸い取り紙を二度当てた。
event.gossip.the_book_of_the_house.choices.a_light.text: 「灯をともしておくために」
event.gossip.the_book_of_the_house.text: |
  {mira}があなたのことを書き留めている。「主人はみんな、この本に載るの。『日誌』（{key.journal}）の『年代記』にあるわ。最後の朝に読み上げるのよ」トリバーの三十年は一頁半で、大半は山羊の話だ。

  「最初の一行は本人が決めるの。何をしに来たって書く？」
event.gossip.the_book_of_the_house.title: 宿の年代記

event.gossip.the_luck_penny.choices.refuse.result: "{trader}はいたく感じ入り、残りの荷が安くなっていることに気がついた。"
event.gossip.the_luck_penny.choices.refuse.text: その手に握らせて返す
event.gossip.the_luck_penny.choices.take.result: 通りかかる行商人はみな、この宿が一度は公正な取引をしたと知るだろう。
event.gossip.the_luck_penny.choices.take.text: 受け取って、戸口の上に打ちつける
event.gossip.the_luck_penny.text: "{trader}は手に唾をつけて手打ちをし、硬貨を一枚差し出した。{if trader.thrift >= 70, ただし指は離さない。}縁起をかついで少し返すのが街道の習わしだ。それを断るのも習わしで、どちらが先かは誰も書き残していない。"
event.gossip.the_luck_penny.title: 縁起の一枚
event.gossip.the_luck_penny.variants.thrifty.text: "{trader}は手に唾をつけて手打ちをし、硬貨を一枚差し出した。ただし指は離さない。縁起をかついで少し返すのが街道の習わしだ。それを断るのも習わしである。"

event.gossip.the_one_about_the_woodpecker.choices.laugh.result: 目が合うと、彼は赤くなった。「友人から聞いた話でね」と、その言葉を試すように言った。
event.gossip.the_one_about_the_woodpecker.choices.laugh.text: 初めて聞いたように笑う
event.gossip.the_one_about_the_woodpecker.choices.spoil.result: 笑いはあなたがさらった。彼はくちばしの真似のまま取り残された。
event.gossip.the_one_about_the_woodpecker.choices.spoil.text: 先に落ちを言う
event.gossip.the_one_about_the_woodpecker.text: "{pike}のまわりに人だかりができている。あなたの冗談を披露しているのだ。いまや本人の体験談になっていて、くちばしの真似までつく。認めたくないが、ずっと面白い。"
event.gossip.the_one_about_the_woodpecker.title: キツツキの話

event.gossip.the_pots_are_loud.choices.dry.result: 九番目は新しいお玉だったので、買うことにした。最後の鍋は、葉が落ちるように静かに鉤に掛かった。
event.gossip.the_pots_are_loud.choices.dry.text: 布巾を手に取り、最後まで聞く
event.gossip.the_pots_are_loud.choices.retreat.result: 一日二日でおさまるだろう。ここまで来ても、ざるの音は聞こえる。
event.gossip.the_pots_are_loud.choices.retreat.text: 高い枝に用事を見つける
event.gossip.the_pots_are_loud.text: "{mira}が、渡し場まで聞こえるように鍋を片づけている。どうかしたのかと訊くと、別に、と答えて、その内訳を並べはじめた。"
event.gossip.the_pots_are_loud.title: 鍋がうるさい

event.gossip.the_price_of_quiet.choices.let_them_talk.result: 「客寄せにはなるね」と彼女は認めた。「いろんなのが来るよ」
event.gossip.the_price_of_quiet.choices.let_them_talk.text: 言わせておく
event.gossip.the_price_of_quiet.choices.pay.result: 真夜中には、この宿の名を聞いたことのある者はいなくなった。ひとりは、木というものにも自信をなくしている。
event.gossip.the_price_of_quiet.choices.pay.text: 甥たちを雇う
event.gossip.the_price_of_quiet.text: 「あんたの内職のこと、鵞鳥番の娘から聞いたよ」と{nettle}。「鵞鳥番まで届いたら、監察局まではあと一日さ。甥っ子どもをひと回りさせて、何も聞いてないってことをみんなに思い出させようか。おとなしい子たちだよ。立ってるだけだもの」
event.gossip.the_price_of_quiet.title: ほつれた編み目

event.gossip.the_stew_gets_about.choices.explain.result: "{diner}はシチューにはがっかりしたが、あなたのことは見直した。"
event.gossip.the_stew_gets_about.choices.explain.text: 棚のことを説明し、杖を送り届ける
event.gossip.the_stew_gets_about.choices.hang_them_up.result: 夕食どきには、男は担ぎ込まれたことになっていた。寝るころには、死後一週間たっていた。
event.gossip.the_stew_gets_about.choices.hang_them_up.text: 杖を鍋の上に飾る
event.gossip.the_stew_gets_about.text: "{diner}が御者から聞き、御者は尼さんから聞いた話によると、松葉杖の男がこの宿でシチューを二杯食べ、杖を置いて帰ったという。本当の話だ。杖は棚の支えに使われていて、男は遠慮して言い出せなかった。"
event.gossip.the_stew_gets_about.title: シチューの評判

event.gossip.who_told.choices.have_a_word.result: 宿がこれほど静かだったことはない。みんなが何かを言わずにいる音が聞こえる。
event.gossip.who_told.choices.have_a_word.text: 卓を回り、人の顔は忘れないたちだと言い添える
event.gossip.who_told.choices.let_it_lie.result: 宿じゅうがほっと息をつき、さっそくおしゃべりに戻った。
event.gossip.who_told.choices.let_it_lie.text: 本当のことを言った者は咎めない、と告げる
event.gossip.who_told.text: 「あの査察官、行き先をちゃんと知ってたわね」と{mira}。「誰かが見て、誰かに話して、その誰かが訊かれたのよ。名前が知りたければ『人物』（{key.people}）でたどれるわ。知ってどうするのか、先に考えたほうがいいけど」
event.gossip.who_told.title: 誰が話した？
event.gossip.who_told.variants.she_knew.text: 「あの査察官、行き先をちゃんと知ってたわね」と{mira}。「まあ、みんな知ってたもの。私も知ってたし、まっすぐ訊かれたら答えるわよ」彼女は布巾をたたむ。「名前が知りたければ『人物』（{key.people}）でたどれるわ」

event.hazard.ashes.text: "{if broken_rooms > 0, 宿じゅうが燻製のにおいだ。使えなくなった部屋が{broken_rooms}室あり、修理を指示するまでそのままになる。|宿じゅうが燻製のにおいだが、どの部屋も残っている。焦げた部屋は、ひどくなる前に見ておこう。}"
event.hazard.ashes.title: 濡れた灰
event.hazard.dew.text: 樹は水を飲み終えた。
event.hazard.dew.title: 朝露
event.hazard.drought.text: 葉は洗濯物のように垂れ、宿じゅうの灯が豆粒ほどになった。夜明けまで続くだろう。
event.hazard.drought.title: 灯が細る
event.hazard.drought_warning.choices.carts.result: 馬は道を覚えていた。
event.hazard.drought_warning.choices.carts.text: 水の荷車を頼み、五分の一を取り戻す
event.hazard.drought_warning.choices.see_to_it.result: 「何を燃やすのかは、知りたくないそうです」と{linden}。
event.hazard.drought_warning.choices.see_to_it.text: 燃料を数えに行く
event.hazard.drought_warning.text: |-
  「明日、樹は一日渇きます」と{linden}。「水を持ち上げる先がずいぶん増えましたから。誰のせいかは言っていません」

  樹のマナは半分以下になる。炉があれば補えるが、なければ贅沢な部屋から灯が消える。
event.hazard.drought_warning.title: 日照り
event.hazard.fever.text: 上の階で、誰かの肌にうっすら木目が出た。節もある。壁の向こうで、別の誰かが咳をしはじめた。
event.hazard.fever.title: 樹皮熱
event.hazard.fever_warning.choices.see_to_it.result: 彼はくしゃみをし、それを記録した。
event.hazard.fever_warning.choices.see_to_it.text: 勤務表を見に行く
event.hazard.fever_warning.choices.vinegar.result: 熱はこれを嫌うだろう。ほかの誰もが嫌っている。
event.hazard.fever_warning.choices.vinegar.text: 宿じゅうを酢で洗い、勢いをそぐ
event.hazard.fever_warning.text: |-
  {holt}が襟巻きで鼻を覆い、告示を打ちつけている。「渡し場で樹皮熱です。通常の速さなら、明日の夜にはお宅の寝台に着きます。命には関わりません。倒れるだけです」

  熱は汚れた部屋で勢いを増し、隣り合う部屋にうつり、誰かが部屋を磨き上げるまで続く。夜勤の従業員がいれば早く止められ、倒れた人も助けられる。治療師が勤務中の診療所があれば半分で済む。
event.hazard.fever_warning.title: 街道の咳
event.hazard.fire.text: 厨房から咳のような音がして、それが轟音に変わった。勤務中でバケツを持てる者は、みなバケツへ走っている。{if rank >= 4, 火の粉はもう枝の上にも降りはじめた。}
event.hazard.fire.title: 煙道から火の手
event.hazard.fire_warning.choices.see_to_it.result: 「トリバーもそう言ったわ」と{mira}。「昔は東の棟があったのよ」
event.hazard.fire_warning.choices.see_to_it.text: 手を打っておくと言う
event.hazard.fire_warning.choices.sweep.result: 全体の五分の一と、前から捜していたという小僧がひとり出てきた。
event.hazard.fire_warning.choices.sweep.text: 煙突掃除屋に、届くところだけ掃除させる
event.hazard.fire_warning.text: |-
  {mira}が壁の小枝を折ると、ビスケットのような音がした。「樹皮が剥けて、厨房の煙道にぎっしり詰まってるの。明日の晩、七時ごろに火がつくわ。毎度のことよ」

  火は隣り合う部屋に燃え移り、誰かが消すまで燃え続ける。10マス以内に雨水槽があれば勢いはほぼ半分になる。晩に勤務している従業員がいれば早く消せるし、厨房がきれいならなおよい。
event.hazard.fire_warning.title: ビスケットのように乾いて
event.hazard.flood.text: 川は親戚のように裏口から入ってきて、いちばん低い部屋へ向かった。階段に鱒がいる。
event.hazard.flood.title: 川の来訪
event.hazard.flood_warning.choices.dam.result: ビーバーが立ち止まって眺め、何も言わずに去った。
event.hazard.flood_warning.choices.dam.text: 板で堰を作り、四分の一をそらす
event.hazard.flood_warning.choices.see_to_it.result: 「早く考えな。モグラは早かったよ」
event.hazard.flood_warning.choices.see_to_it.text: 礼を言い、支保工のことを考える
event.hazard.flood_warning.text: |-
  {nettle}が裾をからげて上がってきた。「モグラが上へ越してるよ。明日の三時ごろ、根のあいだを川が通る」

  水は低い部屋を使えなくし、傷め、在庫をだめにする。地下がいちばんひどく、一階はそれより軽い。4マス以内に支保工があれば半分以上防げる。枝の上の部屋は営業を続けられる。
event.hazard.flood_warning.title: モグラの引っ越し
event.hazard.gale.text: 樹が釣り竿のようにしなる。衣装箪笥が飛んでいった。どうも、前と同じ箪笥のような気がする。
event.hazard.gale.title: 梢の大風
event.hazard.gale_warning.choices.see_to_it.result: 「樹はどちらでもよいのです」と{linden}。「何にも釘で留められていませんから」
event.hazard.gale_warning.choices.see_to_it.text: 大工仕事を信じる
event.hazard.gale_warning.choices.shutters.result: 縄屋は娘にあなたの名前をつけた。
event.hazard.gale_warning.choices.shutters.text: 縄と雨戸を買って勢いをそぐ
event.hazard.gale_warning.text: |-
  「鴉が発ちました」と{linden}。「転送先を残して。明日の四時です。前よりも、風の当たるところが増えましたね」

  高い部屋ほど被害が大きく、傷んだ部屋は壊れる。先に修理しておこう。3マス以内の柱や、真下の補強床は、被害を三分の一ほど減らす。
event.hazard.gale_warning.title: また鴉が
event.hazard.mud.text: 水は引き、ここまで来たという線を壁に残していった。修理と補充の要るところを見て回ろう。
event.hazard.mud.title: 壁に残った線
event.hazard.rush.text: 二番目の枝から土ぼこりが見える。その中は、見渡すかぎり荷車だ。
event.hazard.rush.title: 南街道がまるごと
event.hazard.rush_warning.choices.all_of_them.result: 「それは結構」と彼は言い、その窓は開くのかと訊いた。
event.hazard.rush_warning.choices.all_of_them.text: 全員分の場所があると言う
event.hazard.rush_warning.choices.share.result: 彼は坂を下りきるまで、裏がないか考えていた。
event.hazard.rush_warning.choices.share.text: 増える客の半分をパイクに回す
event.hazard.rush_warning.text: |-
  {pike}がわざわざ知らせに来た。「明日は南の橋が通行止めで、南街道の客がそっくりこちらへ回る。客は二倍だ！　君の宿の行列など見たくもないね。窓際を予約しておいた」

  席、寝台、在庫、人手を大人数に備えよう。全員が噂をするので、明日の満足度は、良くも悪くも評判に二倍響く。
event.hazard.rush_warning.title: 橋が通れない
event.hazard.the_fever_breaks.text: 最後の病人が樹皮を少し落とし、トーストを欲しがった。どんな看病をされたかは、みなが街道で話すだろう。
event.hazard.the_fever_breaks.title: 熱が引く
event.hazard.the_going.text: 楽な年もあれば、そうでない年もある。
event.hazard.the_going.title: 年回り
event.hazard.the_turning_year.text: いつでも何かが近づいている。
event.hazard.the_turning_year.title: めぐる季節
event.hazard.what_the_road_says.text: 橋は元どおり開き、人々は土産話を持って帰った。満足度は{last_satisfaction}だった。{if last_satisfaction >= 55, これからは遠回りして来ようという者もいる。|いちばんの思い出は、前に並んだ人の背中だろう。}
event.hazard.what_the_road_says.title: 南街道の評判
event.holt.a_lost_notebook.choices.keep.result: 彼は動かなくなった。「なるほど。どんぐりを三つ、つけておいたのですがね」
event.holt.a_lost_notebook.choices.keep.text: 手元に置き、そのことを彼に知らせる
event.holt.a_lost_notebook.choices.return.result: 「洗濯物の控えです。思い入れがありましてね」彼の耳は真っ赤だった。
event.holt.a_lost_notebook.choices.return.text: 包んで返し、何も言わない
event.holt.a_lost_notebook.text: 長椅子の裏から手帳が出てきた。宿の浮沈を左右する案内書『北街道の宿・一介の旅人著』の次の版の草稿だ。監察官の副業は禁じられている。頁のあいだは押し葉だらけで、筆跡は{holt}のものだった。
event.holt.a_lost_notebook.title: 『一介の旅人』

event.holt.a_man_in_timber.choices.offcuts.result: 男は一本ずつ匂いを嗅いだ。ますます欲しくなっただけだった。
event.holt.a_man_in_timber.choices.offcuts.text: 落ちた枝を高く売りつける
event.holt.a_man_in_timber.choices.permit.result: 求められた以上、ホルトは調べねばならない。午後いっぱいかかり、彼はその一分一分を楽しんだ。
event.holt.a_man_in_timber.choices.permit.text: 大きな声で許可証の提示を求める
event.holt.a_man_in_timber.text: 見知らぬ男が幹に巻尺を回している。いま三周目だ。「局長のいとこです」{holt}が小声で言う。「材木商でしてね。彼にここへ入る権利がないとは、私の口からは申せません。ないのですが」
event.holt.a_man_in_timber.title: 巻尺を持った男
event.holt.in_confidence.script.and_the_key_1399b61b: 「その鍵は？」
event.holt.in_confidence.script.holt_has_shut_his_982669b8: "{holt}は帳面を閉じ、表紙の上で小さな鉄の鍵を何度も裏返している。"
event.holt.in_confidence.script.i_have_not_ordered_ad3e214a: あれから一度も注文していません。偽証のような気がしましてね。
event.holt.in_confidence.script.it_has_done_its_973ea632: 役目は済みました。本来なら返納すべきものです。
event.holt.in_confidence.script.it_opens_nothing_now_934523ed: もう開けるものはありません。あなたはご存じでしょうが。
event.holt.in_confidence.script.my_first_week_in_96a8cfdf: この外套を着て最初の週に、この樹の下の密輸坑を封印しました。表彰されましたよ。そのせいで学校の同級生だった娘が食い扶持を失った。それに、あれ以前のほうが葉が青かった気がするのです。
event.holt.in_confidence.script.one_keeps_the_key_d44454d0: それでも、持ったままです。なぜでしょうな。
event.holt.in_confidence.script.she_is_the_subject_51ab3e94: 目下、捜査中です。調書は十九冊になりますが、どういうわけか仕上がりません。
event.holt.in_confidence.script.she_told_me_about_9be491e9: 「クレソンの話を聞いた」
event.holt.in_confidence.script.she_used_to_bring_2bdcbd87: パンに挟んで、学校へ持ってきていました。半分は私がもらった。お返しをした覚えはありません。
event.holt.in_confidence.script.what_became_of_the_45bc439c: 「その娘は、それから？」
event.holt.in_confidence.text: 「この外套を着て最初の週に、この樹の下の密輸坑を封印しました」と{holt}。「表彰されましたよ。そのせいで学校の同級生だった娘が食い扶持を失った。それに、あれ以前のほうが葉が青かった気がするのです」彼は小さな鉄の鍵を裏返す。「鍵は持ったままです。なぜでしょうな」
event.holt.in_confidence.title: 最初の封印

event.holt.orders_from_above.choices.blackmail.result: 彼は「訪問したが何もなし」と報告した。三十一年で初めての、嘘の頁だった。
event.holt.orders_from_above.choices.blackmail.text: 手帳を少しばかり朗読する
event.holt.orders_from_above.choices.cousin.result: 命令はお茶の時間までに撤回された。{holt}は自ら知らせに来たが、お茶は飲まずに帰った。
event.holt.orders_from_above.choices.cousin.text: 局長のいとこに贈り物をする
event.holt.orders_from_above.choices.give_back.result: 彼は押し葉を数えた。一枚も欠けていない。「明日の正午に」その声は少し和らいでいた。
event.holt.orders_from_above.choices.give_back.text: 手帳を返し、何も求めない
event.holt.orders_from_above.choices.welcome.result: 「あるものは見つけます。ないものは匙一本たりとも見つけません。明日の正午に」
event.holt.orders_from_above.choices.welcome.text: 好きなだけ調べてほしいと言う
event.holt.orders_from_above.text: "{holt}は帽子を取らない。「局長はこの借地権を売りたがっています。材木商のいとこがいましてね。私は明日ここへ来て、何か見つけるよう命じられました」彼は天井を眺める。{if flag.holds_the_notebook, 「私の持ち物をお預かりでしたね。今日のために取っておかれたのでしょう」|「口外するなとは命じられていません。手落ちですな」}"
event.holt.orders_from_above.title: 上からの命令
event.holt.orders_from_above.variants.blackmailed.text: "{holt}は敷居をまたがない。「局長はこの借地権を売りたがっており、私は明日ここで何か見つけるよう命じられました。私の持ち物をお預かりでしたね。今日のために取っておかれたのでしょう」"

event.holt.the_new_edition.text: 『一介の旅人』の新版が出た。「世界樹の宿。シチューは素性不明。階段は過剰。家と呼べるものを持たぬ筆者は、発つのが惜しかった。どんぐり三つ」その頁に指を挟んだ客が次々にやってくる。
event.holt.the_new_edition.title: どんぐり三つ
event.holt.the_new_edition.variants.convicted.text: 『一介の旅人』の新版が出た。「世界樹の宿。悪癖のある良い宿。筆者はここで親切を受けた。育つにつれ癖の抜けることを願う。どんぐり一つ」物見高い客がやってくる。

event.holt.the_second_visit.text: "{holt}が新しい鉛筆を持って門に立っている。その後ろの離れたところで、材木商が樹を見上げながら何やら暗算している。"
event.holt.the_second_visit.title: 正午きっかり

event.inn.a_cut_purse.choices.make_good.result: "{mark}は考えていた苦情を、急いで謝辞に作り替えた。"
event.inn.a_cut_purse.choices.make_good.text: 宿の金箱から弁償する
event.inn.a_cut_purse.choices.point.result: 貼り紙も盗まれていた。
event.inn.a_cut_purse.choices.point.text: 貴重品についての貼り紙を指さす
event.inn.a_cut_purse.text: "{mark}が財布に手を伸ばすと、紐が少し残っているだけだった。"
event.inn.a_cut_purse.title: 切られた財布

event.inn.a_friendly_wager.choices.decline.text: 主人は自分の卓では遊ばない
event.inn.a_friendly_wager.choices.throw.actions.1.random.lost.result: 一と二。卓の全員が、とても優しくしてくれた。
event.inn.a_friendly_wager.choices.throw.actions.1.random.won.result: 六のぞろ目。{gambler}は笑って払った。
event.inn.a_friendly_wager.choices.throw.text: 振る
event.inn.a_friendly_wager.text: "{gambler}が賽の壺を振ってみせる。一回勝負、50ゴールド、先手は店。"
event.inn.a_friendly_wager.title: ちょっとした賭け

event.inn.a_quarrel.choices.both.result: ふたりとも内心では相手の団子が気に入ったが、墓まで黙っているつもりだ。
event.inn.a_quarrel.choices.both.text: 両方を一個ずつ、店のおごりで出す
event.inn.a_quarrel.choices.watch.result: 議論に決着はつかなかったが、長椅子が一脚だめになった。
event.inn.a_quarrel.choices.watch.text: よく見える席を売る
event.inn.a_quarrel.text: 団子は浮くべきだ、と{one}は言う。沈む土地の出である{other}が、いま立ち上がった。
event.inn.a_quarrel.title: 団子をめぐる問題

event.inn.a_tray_goes_down.choices.dock.result: それからは何もかも、とても慎重に、無言で運ばれた。
event.inn.a_tray_goes_down.choices.dock.text: 給金から差し引く
event.inn.a_tray_goes_down.choices.tenth.result: 「滑りやすい椀だったな」とあなたは言った。{worker}はもう、火の中へでもついてくるだろう。
event.inn.a_tray_goes_down.choices.tenth.text: 十個目を自分で落とす
event.inn.a_tray_goes_down.text: がしゃんと音がして、何かが長々と転がり、もう一度小さく割れた。{worker}が椀九つ分の破片の中で、泣くのをこらえている。
event.inn.a_tray_goes_down.title: 盆が落ちる

event.inn.a_twig_in_the_bed.choices.move_bed.result: 週末には卵が孵った。その部屋を指名する客が出はじめた。
event.inn.a_twig_in_the_bed.choices.move_bed.text: 寝台をずらし、宿代を返す
event.inn.a_twig_in_the_bed.choices.saw.result: いい材木が取れた。その日は一日、どの戸もあなたが開けるときだけ引っかかった。
event.inn.a_twig_in_the_bed.choices.saw.text: のこぎりを持ってくる
event.inn.a_twig_in_the_bed.text: "{sleeper}から申し出があった。寝台を突き抜けて枝が生え、しかも巣がかかっているという。"
event.inn.a_twig_in_the_bed.title: 部屋が育つ

event.inn.smoke_in_the_kitchen.choices.cook_on.actions.0.random.fire.result: 煙突が松明のように燃え上がった。
event.inn.smoke_in_the_kitchen.choices.cook_on.actions.0.random.lucky.result: 煤はひとかたまりで落ちてきて、鍋をそれた。
event.inn.smoke_in_the_kitchen.choices.cook_on.text: 窓を開けて料理を続ける
event.inn.smoke_in_the_kitchen.choices.sweep.result: 厨房は二時間休み。バケツ一杯の煤と、トリバーの上履きが片方出てきた。
event.inn.smoke_in_the_kitchen.choices.sweep.text: 火を落として煙突を掃除する
event.inn.smoke_in_the_kitchen.text: "{cook}が肘まで真っ黒になって戸口に現れた。煙突に煤がびっしり詰まっている。だがシチューは待ってくれない。"
event.inn.smoke_in_the_kitchen.title: 厨房の煙

event.inn.squirrels.choices.broom.result: 栗鼠たちは整然と撤退した。箒を持って。
event.inn.squirrels.choices.broom.text: 箒を持たせて誰かを送り込む
event.inn.squirrels.choices.treaty.result: 大きいのが胡桃をかじって本物と確かめ、兵を引いた。
event.inn.squirrels.choices.treaty.text: 毎週木の実を貢ぐことにする
event.inn.squirrels.text: 倉庫に栗鼠が入り込んだ。世界樹の栗鼠なので犬ほどもあり、一匹はどうやら指図をしている。
event.inn.squirrels.title: 栗鼠

event.inn.the_squirrels_pay.text: 戸口に、ボタン十一個と匙一本、それに客たちが百年かけて枝から落としてきた硬貨85ゴールドが、きちんと並べてあった。栗鼠は条約を守る。
event.inn.the_squirrels_pay.title: 義理堅い一族

event.lesson.a_thin_purse.text: "{mira}が金箱の底を見せる。アヒルの絵が描いてあった。「こんな絵、初めて見たわ。賃金と維持費は朝6時に出ていくの。三日続けて払えなければ店じまい。一日建てるのを我慢するか、『帳簿』（{key.ledger}）で借り入れを考えて」"
event.lesson.a_thin_purse.title: 金箱の底

event.lesson.a_word.text: 「{sore}さん、今日はさんざんだったみたい」と{mira}。「お客をクリックして『話す』。同じ部屋にいないとだめよ。謝るには行動力が要るけど、世間話はただ。キツツキの話をする前には、相手の人柄を見ること」
event.lesson.a_word.title: 声をかける

event.lesson.building.text: 「寝台は四つ。なのに街道は疲れた足でいっぱい」と{mira}。「『建設』（{key.build}）を開いて二人部屋を選んで、建てられると出る場所まで枝の上を動かしてみて。戸口は廊下につなげること。廊下は『通路』からドラッグで延ばせるわ。金づちは従業員が振るから」
event.lesson.building.title: 寝台は四つ

event.lesson.front_and_back.text: |
  {mira}が羽目板にもたれると、板がくるりと開いて玉ねぎの匂う通路が現れた。「宿はどこも二軒でできてるの。表側はお客さんのもの。裏側は私たちのもの。人も荷物も速く動けるし、お風呂の場所も訊かれない」

  「{key.layer}で覗いてみて。そうしたら裏廊下沿いに何か建てるの。おすすめは従業員寮。まあ、私はそう言うわよね」
event.lesson.front_and_back.title: 羽目板の向こう

event.lesson.heat.text: 「いま御者に目配せされたわ」と{mira}。「これが注目度。うちは今{heat}よ。種をまかなければ毎日少しずつ下がる。査察の確率は『治安』（{key.law}）で見られるわ。来ると分かったら、説明したくない戸は閉めておくこと」
event.lesson.heat.title: 噂が立っている

event.lesson.hiring.text: 「建ててる人は運べないし、運んでる人は掃けないの」{mira}は門のほうへ顎をしゃくる。「毎朝三人、仕事を探しに来るわ。『従業員』（{key.staff}）の『雇う』から、ひとり採ってみて。契約金は日給一日分。勤務時間には気をつけてね。お客さんは日が暮れても来るから」
event.lesson.hiring.title: もうひとり分の手

event.lesson.people.text: 「トリバーさんは仕事の半分を、あの門柱にもたれて片づけてたわ」と{mira}。「行動力は一日に3。『人物』（{key.people}）を開いて、誰かのために使ってみて。誰にでも心の壁はあるけど、崩れたら本音を話してくれる。灯籠祭までに、味方のひとりやふたりは要るはずよ」
event.lesson.people.title: 主人の時間

event.lesson.rumours.text: 「{hearer}さん、いまうちのうわさを聞かされてたわ」と{mira}。「卓から卓へ、それから街道へ。それで寝床が埋まりもするし、空きもする。誰が誰に話したかは『人物』（{key.people}）の『うわさ』で見られるわ。査察官も聞いて回るから、話の種には気をつけて」
event.lesson.rumours.title: うわさは広まる

event.lesson.the_boughs.text: "{mira}は床の揺れる高さまであなたを連れて上がった。「さっきのが表と裏。今度は上と下よ。枝の上はまっとうな商売の場所。満足して帰るお客さんが評判と信仰をくれて、ここに祠があれば信仰はもっと集まる。樹はそれで育つの。木の葉の祠を建てて、お参りしてもらいましょう。次のランクの条件は『目標』（{key.goals}）で見られるわ」"
event.lesson.the_boughs.title: 葉むらの上で

event.lesson.the_roots.text: |
  {mira}が床を踏み鳴らすと、うつろな音がした。「で、こっちが下。『建設』の『掘削』で廊下の真下から掘って、階段を下ろして、部屋をひとつ置いてみて」

  「倉庫なら誰も文句は言わない。賭場ならずっと儲かって影響力もつくけど、注目度が上がって査察官が来る。どっちにしろとは言わないわ。見てるだけ」
event.lesson.the_roots.title: 根のあいだへ

event.lesson.trade.text: "{mira}が{trader}のほうへ顎をしゃくる。荷物にまで椅子を与えている。「商人はあの中から売ってくれるし、買ってもくれる。荷馬車を待たなくていいの。『話す』を押して『取引』を見て。先に商談をしておくことね。気に入られると安くなるから」"
event.lesson.trade.title: 荷の中身

event.linden.a_second_ring.text: 宿じゅうの茶碗が鳴り、窓の空が前より広くなった。「あくびです」と{linden}。「上にも下にも場所が増えました。灯籠祭までにもう一度あれがあれば、樹はあなたを置いておくと決めたことになります」
event.linden.a_second_ring.title: 樹が伸びをする

event.linden.a_seed.choices.plant.result: 「シダが三鉢あれば」と{linden}。「謙虚ですが、卑屈ではないので」
event.linden.a_seed.choices.plant.text: 鉢と、仲間を用意する
event.linden.a_seed.choices.sell.result: 「また次のができます。あなたは見られませんが」{linden}に悪気はないのだった。
event.linden.a_seed.choices.sell.text: 商人に売る
event.linden.a_seed.text: "{linden}が、磨いたドアノブのような種を持っている。「樹は百年にひとつ、種をつけます。高慢にならないよう、小さな緑たちのあいだで育ててほしいそうです。それから、商人が300ゴールドで買うと言っています。伝えると約束したので伝えます」"
event.linden.a_seed.title: ひと粒の種

event.linden.a_yellow_leaf.text: |-
  {linden}が黄色い葉を一枚、受付台に置いた。「この樹に秋はありません。昔はふたつの泉から水を飲んでいました。ひとつは監察局の封印の向こう。もうひとつは嵐で埋まりました。二日後には渇きます」

  「鍵は査察官が持っています。道はあのお婆さんが知っています。ふたりともがあなたを信頼していないといけないのが、残念です」必要な信頼は40。「人物」（{key.people}）で確かめられる。水を飲むまで、樹のマナは半分以下になる。マナ炉があれば補える。
event.linden.a_yellow_leaf.title: 黄色い葉

event.linden.buds.text: 船が向きを変えるような音を立てて樹が伸び、静まると、どの小枝にもつぼみがついていた。「返事が来ました」と{linden}。「『ああ、おまえか』。樹にしては、たいへんな親しみです。あとはお金を切らさないでください」
event.linden.buds.title: つぼみ

event.linden.in_confidence.choices.ask.result: "{linden}は蝋燭が指一本ぶん短くなるまで考えた。「水を。ただし、コップで」"
event.linden.in_confidence.choices.ask.text: 「何にしますか」
event.linden.in_confidence.script.and_the_rest_of_d7a22386: その続きは？
event.linden.in_confidence.script.but_people_come_in_10499ecf: ただ、人が戸口から入ってくると、あなたは「何にしますか」と言うでしょう。あれを訊かれてみたいと、よく思うのです。
event.linden.in_confidence.script.i_have_listened_to_9fcaac43: 二百年、樹の声を聴いてきました。何かを訊かれたことは一度もありません。不満ではないのです。
event.linden.in_confidence.script.linden_has_come_all_be539342: "{linden}が壁からすっかり抜け出して、客のように受付台の前に立っている。"
event.linden.in_confidence.script.linden_thinks_until_the_b7577edf: "{linden}は蝋燭が指一本ぶん短くなるまで考えた。"
event.linden.in_confidence.script.look_at_that_cloud_d555cd1e: 「あの雲を見ておくといい」でした。雲はもうありませんでした。
event.linden.in_confidence.script.nothing_in_two_hundred_1cd70a8f: 「二百年で、一度も？」
event.linden.in_confidence.script.once_it_began_with_6c4d314f: 一度だけ、「ねえ、きみは」と言いかけたことがあります。十一年のあいだ、とても幸せでした。
event.linden.in_confidence.script.water_but_in_a_698d18d2: 水を。ただし、コップで。
event.linden.in_confidence.script.what_will_you_have_a412649e: 「何にしますか」
event.linden.in_confidence.text: 「二百年、樹の声を聴いてきました」と{linden}。「何かを訊かれたことは一度もありません。不満ではないのです。ただ、人が戸口から入ってくると、あなたは『何にしますか』と言うでしょう。あれを訊かれてみたいと、よく思うのです」
event.linden.in_confidence.title: 小さな質問

event.linden.the_bees.choices.let.result: 音さえ気にしなければ静かな店子だ。最初の家賃は前払いで、べたべたしていた。
event.linden.the_bees.choices.let.text: うろを貸す
event.linden.the_bees.choices.stag.result: 大きな蜂はゆっくりと渡し場のほうを向いた。その夕方、{character.pike}がたいへん高い声を出すのが聞こえた。
event.linden.the_bees.choices.stag.text: 金鹿亭の玄関のほうが広いと教える
event.linden.the_bees.text: 宿の看板に蜂の群れがぶら下がり、大きな蜂の形になっている。「玄関の上のうろを借りたいそうです」と{linden}。「家賃は蜜の一割。申し添えますと、女王はもう入居しています」
event.linden.the_bees.title: 蜂の代表団
event.linden.the_listener.choices.introduce.result: ばかばかしい気がした。それから、ずっと下のほうで、荷車が橋を渡るような響きがした。「考えておく、そうです」と{linden}。
event.linden.the_listener.choices.introduce.text: 幹に手を当てて名乗る
event.linden.the_listener.choices.landlord.result: 「前にもそういうのが、ついたことがあるそうです」と{linden}。「甲虫だったかもしれません」
event.linden.the_listener.choices.landlord.text: 経営者だと答える
event.linden.the_listener.text: 踊り場の彫刻だと思っていたものが、目を開けた。「わたしは{linden}。樹の声を聴いています。樹は春から何か言いかけていて、いま言い終わりました」長い間。「『これは誰だ』と」
event.linden.the_listener.title: 壁の中の人

event.mira.a_better_offer.choices.ask.result: 彼女には一覧表があった。十一年分の長さで、最初の三つはお金がかからない。
event.mira.a_better_offer.choices.ask.text: 彼女ならこの宿をどうしたいか尋ねる
event.mira.a_better_offer.choices.match.result: その夜、用もないのに扉を何度も開け閉めする音が聞こえた。
event.mira.a_better_offer.choices.match.text: 扉も含めて同じ条件を出す
event.mira.a_better_offer.choices.shrug.result: 「そうね。そうするしかないわね」{mira}は手紙をしまった。
event.mira.a_better_offer.choices.shrug.text: 好きにすればいいと言う
event.mira.a_better_offer.text: "{mira}が受付台に手紙を置く。「パイクが金鹿亭に来ないかって。お給金は五割増し、扉のある部屋つき。私はここで十一年、ジャムの棚の裏で寝てるの」彼女は手紙の向きを直した。「返事はまだしてない」"
event.mira.a_better_offer.title: 香りつきの便箋

event.mira.a_letter_from_the_sea.choices.fold.result: 彼女はうなずいた。ほっとしたのか、それによく似た何かだった。
event.mira.a_letter_from_the_sea.choices.fold.text: 手紙を畳んでしまう
event.mira.a_letter_from_the_sea.choices.share.result: 「半分」と彼女はゆっくり言った。「半分なら持てそう。借地証が来たら、もう一度訊いて」
event.mira.a_letter_from_the_sea.choices.share.text: 失敗の責任を半分ずつにしようと言う
event.mira.a_letter_from_the_sea.text: |
  トリバーから手紙が来た。「海は大きく、何もしません。ところでミラは、わしが先に鍵を譲ろうとした話をしましたか。三度もです。あの子は、自分の宿になったら失敗も自分のせいになると思っとるのです」

  {mira}が肩越しに読んでいた。「相変わらず字が汚いわ」
event.mira.a_letter_from_the_sea.title: 海からの手紙

event.mira.a_packed_bag.choices.amends.result: 彼女は二度数え、靴下を片方だけ鞄から出した。「これは手付けよ」
event.mira.a_packed_bag.choices.amends.text: 謝って、これまでの分も払う
event.mira.a_packed_bag.choices.let_go.result: 彼女はあなたのために、あちこちへ名札を貼りはじめた。気づいた常連たちの態度が冷たい。
event.mira.a_packed_bag.choices.let_go.text: よい旅を、と言う
event.mira.a_packed_bag.text: 戸口に旅行鞄が置いてある。「金鹿亭は水の底だから、あそこには行かない」と{mira}。「でも一度想像しちゃったら、止まらなくて。灯籠祭までは勤めるわ。そのあとは乗合馬車に乗る」
event.mira.a_packed_bag.title: 戸口の鞄

event.mira.in_confidence.choices.later.result: 「トリバーさんもよくそう言ってた」彼女の声は優しかった。
event.mira.in_confidence.choices.later.text: 灯籠祭が済んだら休みを、と約束する
event.mira.in_confidence.choices.watch_the_pot.result: 四時間後、彼女は髪に小枝をつけて降りてきた。「海が見えたわ。手を振っておいた」シチューは焦がしてしまった。
event.mira.in_confidence.choices.watch_the_pot.text: 彼女の手からお玉を取り上げる
event.mira.in_confidence.script.and_now_he_says_b0c68a9f: その海が、何もしないんですってね。何もしないものって、いちど眺めてみたいわ。
event.mira.in_confidence.script.eleven_years_and_ive_eba1d6a3: 十一年いて、てっぺんに登ったことがないの。いつも鍋が火にかかってたから。
event.mira.in_confidence.script.how_far_have_you_85f0ce1f: 「どこまでなら登った？」
event.mira.in_confidence.script.it_wants_stirring_from_6865897b: 底から混ぜるのよ。いい？　{italic, 底から}よ。
event.mira.in_confidence.script.leaves_i_expect_tolliver_422ca53b: 葉っぱでしょうね。トリバーさんは海が見えるって言ってたけど、山羊に勘定ができるとも言ってた人だから。
event.mira.in_confidence.script.mira_is_scrubbing_a_d0866115: "{mira}はシチューを横目に見ながら、きれいな卓をまた拭いている。"
event.mira.in_confidence.script.promise_her_a_day_9dd9f3e5: 灯籠祭が済んだら休みを、と約束する
event.mira.in_confidence.script.she_is_gone_four_53678a40: 四時間後、彼女は髪に小枝をつけて降りてきた。
event.mira.in_confidence.script.she_says_it_quite_721db260: その声は優しかった。
event.mira.in_confidence.script.she_starts_on_the_baa037f7: 彼女はまた卓を拭きはじめた。
event.mira.in_confidence.script.take_the_spoon_out_41a84301: 彼女の手からお玉を取り上げる
event.mira.in_confidence.script.thats_what_tolliver_used_b07c865b: トリバーさんもよくそう言ってた。
event.mira.in_confidence.script.the_ninth_bough_with_ca3f10fb: 九番目の枝まで。お客さんのお湯を持ってね。その先に梯子があるのよ。埃は払っておいたわ。
event.mira.in_confidence.script.what_do_you_suppose_8e93e649: 「上には何があると思う？」
event.mira.in_confidence.script.you_can_see_the_b27adf2e: 海が見えたわ。手を振っておいた。
event.mira.in_confidence.script.you_have_burnt_the_0de8df54: シチューは焦がしてしまった。
event.mira.in_confidence.text: 「十一年いて、てっぺんに登ったことがないの」と{mira}。「いつも鍋が火にかかってたから」軽い調子でそう言って、きれいな卓をまた拭いている。
event.mira.in_confidence.title: 樹のてっぺん

event.mira.the_slate.choices.collect.result: 御者たちは黙って小銭で払った。彼らは物覚えがいい。
event.mira.the_slate.choices.collect.text: つけを取り立てる
event.mira.the_slate.choices.wipe.result: ひと拭きで済んだ。彼女は午後じゅう鼻歌を歌っていた。
event.mira.the_slate.choices.wipe.text: きれいに拭き消す
event.mira.the_slate.text: "{mira}が小麦粉の奥からトリバーの石板を見つけた。二十年分の、一度も催促しなかった夕食のつけだ。「ほとんど御者さんね。冬が厳しかった年の。宿への借りだから、今はあなたへの借りよ」彼女は何気ないふうで、濡れ布巾を持っている。"
event.mira.the_slate.title: トリバーの石板

event.nettle.a_knock_from_below.choices.tea.result: 「堅物で、お茶がうまい。まあ、いろんな人がいるさね」彼女は目分量であなたの足の寸法を測った。
event.nettle.a_knock_from_below.choices.tea.text: お茶は出すが、話には乗らない
event.nettle.a_knock_from_below.choices.understand.result: 足の下を何か重いものが転がっていった。急須の中に財布が入っていた。
event.nettle.a_knock_from_below.choices.understand.text: よそを見る
event.nettle.a_knock_from_below.text: 誰かが床を裏側から叩いた。床板が持ち上がり、編み物を抱えた小柄な老婆が這い出してくる。「{nettle}だよ。根っこのほうの世話をしてる。トリバーとは話がついててね。ときどき樽が通る。そのときあの人は、よそを見てる」
event.nettle.a_knock_from_below.title: 床下からのノック

event.nettle.a_parcel.choices.keep.result: 棚はひと晩じゅう温かかった。
event.nettle.a_parcel.choices.keep.text: いちばん上の棚に置く
event.nettle.a_parcel.choices.refuse.result: 「はっきり断って、口は堅い。身内よりましだね」帽子は帰りがけに丸パンをひとつ食べていった。
event.nettle.a_parcel.choices.refuse.text: 断る。見なかったことにもする
event.nettle.a_parcel.choices.report.result: 駆けつけた監察官が開けると、帽子箱には帽子が入っていた。床下で、編み針の音がやんだ。
event.nettle.a_parcel.choices.report.text: 監察局に知らせる
event.nettle.a_parcel.text: "{nettle}が受付台に帽子箱を置いた。空気穴があいている。「二晩だけ頼むよ。開けないこと、そばで歌わないこと。監察官に訊かれたら、帽子だと言うんだよ」"
event.nettle.a_parcel.title: 空気穴のある帽子箱

event.nettle.a_share.choices.consider.result: 見本を見せてくれた。パンくずかと思った。急須には前金が入っていた。
event.nettle.a_share.choices.consider.text: どのくらい小さい字かと尋ねる
event.nettle.a_share.choices.decline.result: 「恨みっこなしだよ」下の世界で、あなたの名は少しだけ聞かれなくなった。
event.nettle.a_share.choices.decline.text: 礼を言い、手切れ金を払う
event.nettle.a_share.text: "{nettle}は自分の椅子を持参してきた。「あたしも七十四でね。甥っ子どもは風呂ひとつ沸かせやしない。上に頭の回るのがひとり欲しいのさ。借地証にあたしの名前を小さく入れとくれ。あたしが引いたら、根っこはあんたのもんだ」"
event.nettle.a_share.title: 樽の分け前

event.nettle.grey_socks.choices.deliver.result: 「差出人不明。捜査は継続中です」とホルト。去年の靴下を履いていた。
event.nettle.grey_socks.choices.deliver.text: 自分で届けに行く
event.nettle.grey_socks.choices.note.result: 監察官たちは二日間、納屋を見張った。{nettle}は笑わなかった。「靴下はいけないよ。靴下だけは」
event.nettle.grey_socks.choices.note.text: つま先に偽の密告状を忍ばせる
event.nettle.grey_socks.text: "{nettle}が灰色の靴下を編み上げた。「査察官さんにね。三十年もあたしを捕まえようと、雨の日も風の日も。胸が弱いくせに。毎年秋に戸口へ置いてくるんだが、膝が痛くてさ。誰からとは言わなくていいよ」"
event.nettle.grey_socks.title: 灰色の靴下

event.nettle.in_confidence.script.does_he_oil_it_09024cc8: 油は差してあったかい。
event.nettle.in_confidence.script.he_got_a_long_9942328e: 長い外套をもらって、胸を悪くしたよ。引き算がからきしでね。あたしが代わりにやってやったもんさ。
event.nettle.in_confidence.script.he_still_has_the_46092dc3: 「あの人は、まだ鍵を持っている」
event.nettle.in_confidence.script.id_like_them_to_535b7218: あの子らを表の戸から入れてやりたいよ。一度でいいから。
event.nettle.in_confidence.script.it_shone_6b12a093: 光っていた。
event.nettle.in_confidence.script.nettle_has_counted_the_3c6e1479: "{nettle}は同じ段の編み目を、もう三度も数えている。"
event.nettle.in_confidence.script.she_holds_the_sock_a23a0d39: 彼女は靴下を灯りにかざし、その段をぜんぶほどいた。
event.nettle.in_confidence.script.silly_man_0bce2409: ばかな人だよ。
event.nettle.in_confidence.script.the_needles_stop_db829d99: 編み針が止まった。
event.nettle.in_confidence.script.theres_forty_families_down_65373cea: 下には四十世帯いるんだよ。地図に載ってないから市も立てられない。樽を転がすほかないだろう？　昔は泉があって、クレソンを育ててた。机を並べた男の子が、坑道に封印をするまではね。
event.nettle.in_confidence.script.well_theyre_in_the_79bae9a3: そりゃ、帳面には載ったさ。でも、あれはただのインクだからね。
event.nettle.in_confidence.script.what_became_of_the_ce45c313: 「その男の子は、それから？」
event.nettle.in_confidence.script.what_would_you_like_6a6d8254: 「その人たちに、何をしてやりたい？」
event.nettle.in_confidence.script.youve_seen_his_feet_4e01dc03: あんた、あの人の足元を見ただろう。鈍いねえ。
event.nettle.in_confidence.text: 「下には四十世帯いるんだよ」{nettle}は編み目を数えながら言う。「地図に載ってないから市も立てられない。樽を転がすほかないだろう？　昔は泉があって、クレソンを育ててた。机を並べた男の子が、坑道に封印をするまではね。あの子らを表の戸から入れてやりたいよ。一度でいいから」
event.nettle.in_confidence.title: 四十世帯

event.nettle.the_hat_hatches.choices.adopt.result: 名前は「ボウシ」に決まった。煤を食べるので、煙突の通りがかつてなく良い。
event.nettle.the_hat_hatches.choices.adopt.text: 買い取って、かまどに住まわせる
event.nettle.the_hat_hatches.choices.hand_over.result: 床下へ消えるまで、それは空気穴からずっとあなたを見ていた。
event.nettle.the_hat_hatches.choices.hand_over.text: 引き渡して、預かり賃をもらう
event.nettle.the_hat_hatches.text: 誰かが歌ってしまった。帽子箱の中には丸パンほどの火蜥蜴がいて、あなたを母親だと思っている。{nettle}はため息をついた。「公爵様がお待ちなんだがね。でも一度親を決めた子は、離すと弱るんだよ」
event.nettle.the_hat_hatches.title: 帽子が孵る

event.nettle.the_nephews.choices.defy.result: 客たちはあなたの度胸に感心した。翌朝、材木の山がだいぶ低くなっていた。
event.nettle.the_nephews.choices.defy.text: そうですねと答えて戸を閉める
event.nettle.the_nephews.choices.wool.result: 床板の隙間から書きつけが出てきた。「いい色だね。あの話はおしまい」
event.nettle.the_nephews.choices.wool.text: 詫び状と上等の毛糸をひと梱贈る
event.nettle.the_nephews.text: ネトルの甥がふたり、戸口をふさいでいる。監察局の一件で叔母は傷ついた、と彼らは言う。それから、この宿はずいぶん木でできていますね、と感想を述べた。
event.nettle.the_nephews.title: 甥っ子たち

event.pike.a_basket_of_fruit.choices.thank.result: どんな返事にも切り返す用意があったのに、礼だけは想定外だったらしい。彼は巻き尺を忘れて帰った。
event.pike.a_basket_of_fruit.choices.thank.text: 蕪の礼を言う
event.pike.a_basket_of_fruit.choices.throw_out.result: 御者たちが喝采した。{pike}は帽子を拾い、暗記でもするようにあなたの顔を見つめた。
event.pike.a_basket_of_fruit.choices.throw_out.text: 戸口の外側もご覧に入れる
event.pike.a_basket_of_fruit.text: |
  葡萄色のチョッキの男が、宿の戸口の寸法を測っている。「{pike}と申します。渡し場の『金鹿亭』の主人でして。おたくが潰れたら借地権に入札しますので、仲良くしておこうかと。ときにこの幹、抜いても大丈夫な柱ですかな？」

  手土産は果物かご。二段目から下は蕪だった。
event.pike.a_basket_of_fruit.title: 果物かご

event.pike.an_appointment.text: |-
  パイクの雇った大男たちから、{raid_hour}時に伺いますと名刺が届いた。

  敵の戦力は{raid_strength}、その時刻の守りは{raid_defense}。{if raid_loss > 0, このままでは押し入られ、およそ{raid_loss}ゴールドを失う。|よほど運が悪くなければ持ちこたえるだろう。}
event.pike.an_appointment.title: 面会の予約
event.pike.an_honest_offer.choices.consider.result: 夕方には、十里四方の道しるべがすべて世界樹を指していた。工具はまだ持っていたのだ。
event.pike.an_honest_offer.choices.consider.text: まず腕前を見せてもらう
event.pike.an_honest_offer.choices.rebuild.result: 「また君の邪魔をしてやるからな」と言って、彼は洟をかんだ。
event.pike.an_honest_offer.choices.rebuild.text: 金鹿亭を建て直す金を貸す
event.pike.an_honest_offer.text: "{pike}が勝手に食卓を並べ替えている。癪なことに、前よりいい。「私は宿を守れない。だが客は呼べる。君は宿を守れるが、火事場で水も売れん。もしあの借地証に、もうひとつ名前を書く余白があるなら……」"
event.pike.an_honest_offer.title: パイクの取り柄

event.pike.beaten.text: "{pike}はチョッキの前をはだけ、踏み台に座り込んだ。「勝つはずだったんだ。もう皆にそう言ってしまったのに」夜までに、御者たちは振りつきの歌をこしらえた。"
event.pike.beaten.title: 金鹿、座り込む

event.pike.in_confidence.choices.climb.result: もう体は収まらなかった。それでも彼は一時間、降りてこなかった。
event.pike.in_confidence.choices.climb.text: あの木の股はまだ空いていると言う
event.pike.in_confidence.choices.tell.result: 翌朝には、街道じゅうが彼を「お皿」と呼んでいた。
event.pike.in_confidence.choices.tell.text: 御者たちに言いふらす
event.pike.in_confidence.script.and_did_you_buy_a1233e24: それで、買ったのか。
event.pike.in_confidence.script.by_morning_the_whole_2f26c2b1: 翌朝には、街道じゅうが彼を「お皿」と呼んでいた。
event.pike.in_confidence.script.he_no_longer_fits_58ada239: もう体は収まらなかった。それでも彼は一時間、降りてこなかった。
event.pike.in_confidence.script.i_broke_a_tureen_a4862852: スープ鉢を割ってね、何か言われる前に逃げた。金持ちになって、代わりを持って戻るつもりだった。
event.pike.in_confidence.script.i_had_a_branch_ccca8047: 蝶番つきの枝を一本つけさせた。係の男が紐で動かすんだ。
event.pike.in_confidence.script.i_have_fourteen_one_a435a1c7: 十四個ある。もう金持ちだ、という気になかなかなれなくてね。
event.pike.in_confidence.script.i_have_spent_forty_bfa3b643: あんな場所を作りたくて、四十年と山ほどの金めっきを使ったよ。
event.pike.in_confidence.script.i_was_pot_boy_af0ecb7e: 私はここで皿洗いをしていたんだ。九つだった。あそこの木の股で寝ていると、樹が枝を動かして雨をよけてくれた。
event.pike.in_confidence.script.in_this_waistcoat_dont_50e50129: このチョッキでかね？　ばかを言いたまえ。帽子を持っていてくれ。
event.pike.in_confidence.script.is_the_stag_anything_631a4ef0: 「金鹿亭は、少しは似ている？」
event.pike.in_confidence.script.it_is_not_the_45064270: 呼び鈴を鳴らさないと動かないのでは、どうも違う。
event.pike.in_confidence.script.it_was_last_seen_8963f0f1: 水車小屋の前を流れていったのが最後だ。男は途中で降りた。
event.pike.in_confidence.script.pass_the_story_round_fce1d871: 御者たちに言いふらす
event.pike.in_confidence.script.pike_is_looking_up_4096b224: "{pike}が樹を見上げている。めずらしく、寸法は測っていない。"
event.pike.in_confidence.script.tell_him_that_the_fa0f0086: あの木の股はまだ空いていると言う
event.pike.in_confidence.script.why_did_you_leave_9ab56839: 「どうして出ていった？」
event.pike.in_confidence.text: 「私はここで皿洗いをしていたんだ」{pike}はこちらを見ずに言う。「九つだった。あそこの木の股で寝ていると、樹が枝を動かして雨をよけてくれた。あんな場所を作りたくて、四十年と山ほどの金めっきを使ったよ」
event.pike.in_confidence.title: 皿洗いの小僧

event.pike.money_back.text: 大男たちは足を引きずって坂を下りていった。しばらくして渡し場のほうから、金を返せと迫る{pike}の声と、続いて水音が聞こえた。
event.pike.money_back.title: 返金お断り

event.pike.the_challenge.choices.apologise.result: 金鹿亭に蚤はいない、とあなたは宣言した。街道に向かってもう一度、と彼は言った。
event.pike.the_challenge.choices.apologise.text: 人前で撤回する
event.pike.the_challenge.choices.fight.text: 火かき棒を取ってくる
event.pike.the_challenge.text: "{pike}は受付台に手袋を叩きつけ、対なのでもう片方も叩きつけた。「蚤だと！　司教様に面と向かって訊かれたんだぞ！　庭へ出たまえ、今すぐだ。私は剣術を十一回習っている」"
event.pike.the_challenge.title: 受付台の手袋

event.pike.the_empty_road.choices.new_signs.result: 石工が一日がかりで据えつけた。公平を期して、小さな腕木を一本だけ金鹿亭に向けておいた。
event.pike.the_empty_road.choices.new_signs.text: 道しるべを新調し、石で固める
event.pike.the_empty_road.choices.rumour.result: 才能のある子だった。言いながら体を掻くのである。
event.pike.the_empty_road.choices.rumour.text: 少年をパイで買収し、金鹿亭には蚤がいると言わせる
event.pike.the_empty_road.choices.wait.result: シチューは口が重い。二日ほどは客が減りそうだ。
event.pike.the_empty_road.choices.wait.text: シチューの味に語らせる
event.pike.the_empty_road.text: |
  街道が妙に静かだ。一夜のうちに十里四方の道しるべがすべて金鹿亭のほうを向き、辻では小遣いをもらった少年が「世界樹には虫がついた」と触れ回っている。{if flag.road_lanterns, それでも、トリバーの街道灯を頼りに来てくれる旅人はいる。}

  {pike}からは、香りつきの便箋でお見舞いが届いた。
event.pike.the_empty_road.title: 人のいない街道
event.pike.the_empty_road.variants.lanterns.text: |
  一夜のうちに、十里四方の道しるべがすべて金鹿亭のほうを向いた。トリバーの街道灯を頼りに来てくれる旅人もいるが、残りは「世界樹には虫がついた」と吹き込まれている。

  {pike}からは、香りつきの便箋でお見舞いが届いた。

event.pike.the_last_trick.choices.redeem.result: 彼は長いことチョッキを見つめていた。大男たちは、代わりに金鹿亭の地下室の泥かきに回された。
event.pike.the_last_trick.choices.redeem.text: チョッキを請け出して届ける
event.pike.the_last_trick.choices.stand.result: 来るのは夜九時。夜勤の衛兵がいれば心強い。
event.pike.the_last_trick.choices.stand.text: 受けて立つ
event.pike.the_last_trick.text: 辻の少年が情報を売りに来た。{pike}がチョッキを質に入れて大男を三人雇い、今夜、宿の金箱に用があるらしい。
event.pike.the_last_trick.title: パイク、最後の一枚

event.pike.the_soup_match.choices.concede.result: 母親の味なのだという。彼はしばらく窓の外を見に行った。
event.pike.the_soup_match.choices.concede.text: 味見をして、うまいと認める
event.pike.the_soup_match.choices.cook.text: 腕まくりをする
event.pike.the_soup_match.text: "{pike}がスープ鉢を抱えて乗り込んできた。「蚤だと？　うちのスープとおたくのシチューで勝負だ。審判は御者たちに頼もう」"
event.pike.the_soup_match.title: 夕暮れのお玉勝負

event.pike.three_large_men.text: 三人は戸口で靴の泥を拭った。かえって怖い。
event.pike.three_large_men.title: 三人の大男

event.pike.triumphant.text: いちばん驚いたのは{pike}本人だった。庭に、馬に、井戸にまで一礼し、ちらしまで刷らせた。あまりに上機嫌で、あなたを恨むのを忘れてしまった。
event.pike.triumphant.title: 金鹿、一礼する

event.pike.washed_out.choices.storm_rates.result: 客たちは払った。{pike}は角を抱え、ひとりで坂を下りていった。
event.pike.washed_out.choices.storm_rates.text: 客だけを嵐料金で引き受ける
event.pike.washed_out.choices.take_in.result: 彼はリネン室で眠った。翌朝、宿じゅうのシーツが見事に畳まれていた。
event.pike.washed_out.choices.take_in.text: 彼も含めて全員迎え入れる
event.pike.washed_out.text: 嵐で川があふれ、金鹿亭の中を流れていった。{pike}が、ずぶ濡れの客十一人と金めっきの角を一本抱えて門の前に立っている。「頼みに来たのではない。たまたまここに立っているだけだ」
event.pike.washed_out.title: 水に沈んだ金鹿亭

event.raid.for_the_cash_box.choices.hide_takings.text: 売上を隠し、あとは好きに壊させる
event.raid.the_gang_drinks.text: 根っこの一味が、あなたの金で、あなたの健康を祝している。寝台の下に隠れていた客たちは、街道でその話をしている。
event.raid.the_gang_drinks.title: 地下の祝杯
event.raid.the_gang_is_coming.text: |-
  根っこの一味が門柱にチョークで印をつけていった。几帳面な連中なので、その下に時刻もある。{raid_hour}時。襲撃は二度で、二度目は下からも来る。

  敵の戦力は{raid_strength}、その時刻の守りは{raid_defense}。{if raid_loss > 0, このままでは押し入られ、およそ{raid_loss}ゴールドを失う。|よほど運が悪くなければ持ちこたえるだろう。}
event.raid.the_gang_is_coming.title: 門柱のチョーク
event.raid.the_gang_limps_home.text: 根っこの一味は、仲間を担いで帰っていった。朝までには、あれが誰の扉だったか、下の者はみな知っていた。
event.raid.the_gang_limps_home.title: 扉は破られず
event.raid.the_wardens_are_coming.choices.shut_rooms.text: 違法な部屋を一日閉めて、来る人数を減らす
event.raid.the_wardens_are_coming.text: |-
  街道監察局から、{raid_hour}時に扉を破る旨の通知が三枚複写で届いた。

  敵の戦力は{raid_strength}、その時刻の守りは{raid_defense}。{if raid_loss > 0, このままでは踏み込まれ、見つかったものは壊され、およそ{raid_loss}ゴールドを徴収される。|持ちこたえられそうだが、評判のためにはならない。}
event.raid.the_wardens_are_coming.title: 強制捜査の通知
event.raid.the_wardens_seals.text: 監察官たちは扉の受領証を置いていった。言いたいことは伝わったと思っているようだ。街道にも伝わった。
event.raid.the_wardens_seals.title: 封蝋だらけ
event.raid.the_wardens_withdraw.text: 監察官たちは記録を取りながら整然と退いた。根の住人は大喜びだ。堅気の人々はそうでもない。
event.raid.the_wardens_withdraw.title: 監察局の撤退
event.raid.warning.choices.call_in_favour.text: ネトルに口を利いてもらう
event.raid.warning.choices.hire_guards.text: 用心棒を雇い、守りを{raid_strength * 2 / 5}増やす
event.raid.warning.choices.pay_off.text: 金を払って来させない（十中八九はうまくいく）
event.raid.warning.choices.stand.result: 戦力は「治安」（{key.law}）で確かめられる。連中が来るまでは、どの手もまだ打てる。
event.raid.warning.choices.stand.text: ひとまず、このまま構える
event.rank.a_complaint_from_above.choices.pot.result: その夜、新しい星座がひとつ増えた。脚が六本ある。
event.rank.a_complaint_from_above.choices.pot.text: 鍋ごと、おごりで届ける
event.rank.a_complaint_from_above.choices.slate.result: 支払いはすぐに届いた。小さな光る粒で、冷めるまでしばらくかかった。
event.rank.a_complaint_from_above.choices.slate.text: つけの帳面を作る
event.rank.a_complaint_from_above.text: "{envoy}が星から降りてきて、申し訳なさそうに光っている。長いこと空を独り占めしてきた身で、苦情は言いたくない。ただ、シチューのにおいがするので、どうすれば食べられるのか知りたいという。"
event.rank.a_complaint_from_above.title: 上の階の住人
event.rank.a_cow_upstairs.choices.buy.result: 上の階でこれほど新鮮な牛乳が飲めたことはない。彼女は春が来るたび、もう一階上る。
event.rank.a_cow_upstairs.choices.buy.text: 買い取って、そこにいてもらう
event.rank.a_cow_upstairs.choices.sling.result: 牛は祭りの聖人像のように、ゆっくり回りながら降りてきた。牛追いたちは帽子を取った。
event.rank.a_cow_upstairs.choices.sling.text: 吊り帯をかけて降ろす
event.rank.a_cow_upstairs.text: "{drover}が話があるという。牛は階段を上るが下りない、というのはよく知られた話だ。それがいま、三つ目の踊り場でも知られることになった。名前は「公爵夫人」。"
event.rank.a_cow_upstairs.title: 踊り場の牛
event.rank.air_mail.choices.ask_below.result: 「海沿いの街道で、行く先々の晩飯をつけにしてる爺さんがいるよ」とネトル。「みんな石板に書いてるってさ」
event.rank.air_mail.choices.ask_below.text: ネトルの仲間に気をつけていてもらう
event.rank.air_mail.choices.send_mira.result: 彼女は海を上から眺め、船の厨房を整理し直して、夕食までに戻った。トリバーは見つからなかったが、九十里にわたってどの溝にも誰かの落ちた跡があり、こちらへ向かっていた。
event.rank.air_mail.choices.send_mira.text: ミラの船賃を出す
event.rank.air_mail.text: |-
  {captain}が海辺の知らせを運んできた。トリバーの小屋は閉まっていて、戸に「見終わった」と貼り紙がある。行き先は誰も知らない。{mira}は、いい大人なんだからと言い、カスタードに塩を入れた。

  船は夜明けに出る。海沿いの街道を捜すこともできるし、ハンモックがひとつ空いている。
event.rank.air_mail.title: 航空便
event.rank.an_egg.choices.oven.result: 水曜に孵って、パンを食べた。あなたが嫌な顔をしなかったことは、空じゅうの乗り手に伝わった。
event.rank.an_egg.choices.oven.text: パン窯を貸す
event.rank.an_egg.choices.pike.result: これほどの侮辱は初めてだと彼は言った。金曜になってもまだ座っていて、オーベロンと名づけていた。
event.rank.an_egg.choices.pike.text: パイクに温めてもらう
event.rank.an_egg.text: "{rider}が帽子箱に卵を入れて飛んできた。木曜まで、どこか暖かいところで預かってほしいという。もう内側からこつこつ音がしている。{if flag.salamander_in_the_stove, かまどからサラマンダーが出てきて、兄のような顔で眺めている。|帽子箱には気をつけろと言われたことがある。}"
event.rank.an_egg.title: お預かりの荷物
event.rank.business_as_usual.text: "{mira}は厨房の扉を裏返した。チョークで書ける面が欲しかったのだ。「世界樹はランク7まで育つの。3より上で宿をやった人はいないけど。言ってみただけよ」"
event.rank.business_as_usual.title: 平常どおり営業
event.rank.business_as_usual.variants.lost.text: 売却は延期になった。書類は行方不明、ただひとりの買い手の斧は跳ね返り、その間も誰かが宿を見なければならない。{mira}が鍵束を返してよこす。「{if flag.mira_overlooked, 私も馬車を降りたの。深い意味はないわ。|まだ温かかったわよ。}世界樹はランク7まで育つの。そこまでやって、それでも売れるものなら売ってもらいましょう」
event.rank.business_as_usual.variants.won.text: 去るはずだった人々が、みな何かしら理由をつけて顔を出す。{if flag.mira_overlooked, {mira}まで「貼り紙が見つかったか見に来ただけ」と、前掛けをして戻ってきた。|{mira}は厨房の扉を裏返した。チョークで書ける面が欲しかったのだ。}「世界樹はランク7まで育つの」と彼女は言う。「3より上で宿をやった人はいないけど。言ってみただけよ」
event.rank.first_night.choices.play_it.result: あなたは二時間やじられ続けた。終幕でパイクは復讐の台詞を忘れ、ただ、戻っておいでと言われたかったのだと言った。客席はみな泣いた。
event.rank.first_night.choices.play_it.text: 自分で悪役を演じる
event.rank.first_night.choices.wardens.result: 四十夜続く当たりとなり、根の住人は台詞をそらで言える。ホルトは二度観に来て、手続きの誤りを指摘した。
event.rank.first_night.choices.wardens.text: 悪役を監察官に書き直させる
event.rank.first_night.text: 最初の芝居客が戸口に来たいまになって、{pike}はやっと台本を読ませてくれた。全五幕。主人公は渡し場で金ぴかの宿を営んでおり、悪役は匙の持ち方があなたと同じだ。
event.rank.first_night.title: 『悲運の宿屋』
event.rank.lamps_out.text: |-
  夜明けに、根から星まで、灯籠がひとつずつ消えていく。石板には、トリバーの夕食が一回分ついた。{linden}が水の杯を手に、受付台に立っている。

  「もうひとこと言いました。これには伸びる必要がありませんでした。用意してあったのです」長い間。ただ楽しむためだけの間だ。「『ありがとう、あるじ。続けてくれ』と」

  戸口に、誰か来ている。
event.rank.lamps_out.title: 樹が言ったこと
event.rank.one_more.choices.bower.result: 彼は目をつぶって昇降機で上がり、寝台から海が見えることに気づいた。「海はこうして見るのがいちばんだ」その夜ずっと、樹は一本の枝を彼の窓の上に差しかけていた。
event.rank.one_more.choices.bower.text: 月の寝所に通す
event.rank.one_more.choices.keys.result: 彼は、いまでは両手の要る鍵束の重さを量り、返してよこした。「ごめんだね。わしは客だ。シチューの中身は何だ？」あなたは羊肉だと答えた。その夜ずっと、樹は一本の枝を彼の窓の上に差しかけていた。
event.rank.one_more.choices.keys.text: 鍵束を返そうと申し出る
event.rank.one_more.choices.old_room.result: 部屋は出ていったときのままだった。誰にも扉が開けられなかったのだ。彼は片方の靴を履いたまま眠った。その夜ずっと、樹は一本の枝を彼の窓の上に差しかけていた。
event.rank.one_more.choices.old_room.text: かまどの裏の、昔の部屋に通す
event.rank.one_more.text: |-
  誰が命じたわけでもないのに、樹じゅうの灯籠がともっている。{if flag.duchess_upstairs, 「公爵夫人」がはるかな高みから見下ろしている。}{if flag.pikes_griffin, パイクはオーベロンの首輪を押さえている。}溝のほうで水音がして、それから、ずぶ濡れの老人が海辺の棒飴を手に門を入ってきた。

  「浜から見えたんだ」とトリバーは言う。「どんどん大きくなるから、何か用があるのかと思ってな」彼は見上げ、そのまま見上げ続けた。{if flag.never_to_be_felled, ホルトが、この樹を永久に伐らないという命令書を見せた。}ネトルは靴下を用意している。{if flag.mira_flew, 「溝が九十里」と{mira}。|「遅刻よ」と{mira}。}それから彼女は、ジャムの棚に急な用事ができた。

  彼は受付台の前に来て、帽子を取った。「部屋はまだあるかね。あとひとり分」
event.rank.one_more.title: あとひとり
event.rank.the_commissioner.choices.bill.result: ホルトが検算し、肩掛けの代金が抜けているのを見つけた。
event.rank.the_commissioner.choices.bill.text: 明細つきの勘定書を
event.rank.the_commissioner.choices.blind_eye.result: 日に当たりすぎて物覚えが悪くなった、と彼は言った。
event.rank.the_commissioner.choices.blind_eye.text: 地下のことは、お忘れいただきたい
event.rank.the_commissioner.choices.order.result: 彼は盆の上で署名した。いとこは砂利屋に転業した。
event.rank.the_commissioner.choices.order.text: この樹を永久に伐らないという命令書を
event.rank.the_commissioner.text: かつてこの樹を板にして売ろうとした局長は、大きな肩掛けにくるまった小さな男だった。もう二日も葉を眺めている。「数字でしか見たことがなかった」と{holt}に言う。「動くものなんだな」そして、いくら払えばいいかと訊いた。
event.rank.the_commissioner.title: いちばん端の患者
event.rank.the_first_word.text: |-
  「樹がまた何か言いはじめました」と{linden}。「育つ力を全部つぎこんでいるので、ランクひとつにつき一語ほどでしょう。最初の語は『部屋は』です」

  「それから、牛追いの道が見えるようになったそうです。牛が四百頭、泊まるところもなく歩いています。これは発言には含まれません。そちらへ傾いただけです」
event.rank.the_first_word.title: 最初の一語
event.rank.the_fourth_word.text: |-
  「『あと』です」と{linden}。「『部屋は、まだ、あるか、あと』。私は眠れません」

  「樹はもう雲の上に出て、海のほうばかり見ています。あのあたりには、つなぐ場所さえあれば寄りたいという船がいます。それに、しゃべり続けて喉が渇いています。樹が水を飲むところまで掘れば、ドルイドたちも来るでしょう」
event.rank.the_fourth_word.title: 四語目
event.rank.the_last_words.text: |-
  樹は、てっぺんの小枝に星を引っかけて伸び止まった。{linden}がすべての階段を駆け下りてくる。「最後まで言いました！　『ひとり分』。『部屋は、まだ、あるか、あと、ひとり分』」

  「哲学ではありません。街道に誰かを見つけて、見失わないように、ずっと伸びていたのです。予約をしたいのです。三日後の晩に」
event.rank.the_last_words.title: 言葉の続き
event.rank.the_second_word.text: |-
  「『まだ』です」と{linden}。「『部屋は、まだ』。哲学になるのかもしれません」

  干し草車ほどもある何かが、止まり木を探して窓の外を横切った。同時に地下室の下から、ネトルが叩くよりずっと深いところでノックの音がした。樹は、よそのふたつの街道まで伸びてしまったのだ。

  これだけの宿になると、客は従業員が裏から来るものと思っている。部屋には裏廊下を通し、裏階段か荷揚げ機につなごう。
event.rank.the_second_word.title: 二語目
event.rank.the_third_word.text: |-
  「『あるか』です」と{linden}。「『部屋は、まだ、あるか』。何十もあると伝えましたが、まだ続きがあるそうです」

  その後ろで{pike}が原稿を抱えて待っている。「これだけの宿には劇場が要る。偶然だが、私は芝居を一本書いた。それに局長が胸を悪くして、日光浴を命じられたそうだ。起き上がれないあの男を手元に置けるのだぞ」
event.rank.the_third_word.title: 三語目
event.rank.the_top_table.choices.bench.result: ふたりは馬車を待つ人のように並んで座った。彼女は無意識に、彼の肉を切り分けてやっていた。
event.rank.the_top_table.choices.bench.text: 椅子を下げて、短い長椅子を出す
event.rank.the_top_table.choices.holt.result: 彼は条番号つきで食前の祈りを唱え、牛肉には見覚えがないよう気をつけた。
event.rank.the_top_table.choices.holt.text: ホルトに勧める
event.rank.the_top_table.choices.nettle.result: 足が床に届いていない。デザートまでに、三人の牛追いから名付け親を頼まれた。
event.rank.the_top_table.choices.nettle.text: ネトルに勧める
event.rank.the_top_table.text: 最初の大宴会には肘掛け椅子が一脚しかなく、ふたりがそれを見ている。{holt}は街道の法の代表だ。{nettle}は牛肉の納入者で、どの街道から来た肉かは訊かれたくない。
event.rank.the_top_table.title: 上座
event.rank.the_well_speaks.choices.slipper.result: 「もう片方の上履きの中」と泉は言った。そのとおりだった。
event.rank.the_well_speaks.choices.slipper.text: トリバーが残りの金をどこにしまったか訊く
event.rank.the_well_speaks.choices.wait.result: 「はい」葛藤の末に{linden}は言った。「話の腰を折られるのが嫌いですから」はるか頭上で、何かがため息をついた。
event.rank.the_well_speaks.choices.wait.text: 樹に最後まで言わせてやろうと言う
event.rank.the_well_speaks.text: 泉は宿の主人の問いにひとつだけ答える、とドルイドたちは言う。{linden}がはるばる降りてきて、すぐそばに立っている。「あの言葉の続きを訊くこともできます。訊くべきだとは言っていません」
event.rank.the_well_speaks.title: 問いはひとつ
event.rank.which_way_is_up.choices.crown.result: 乗り手たちが一杯おごった。坑夫たちは、外側に住む者にはよくある思い違いだと言った。
event.rank.which_way_is_up.choices.crown.text: もちろん梢だ
event.rank.which_way_is_up.choices.roots.result: 縦穴の底から太い歓声が上がってきた。あなたは名誉鉱脈に任じられた。
event.rank.which_way_is_up.choices.roots.text: 根だ。そこから育つのだから
event.rank.which_way_is_up.choices.swap.result: どちらも一睡もしなかった。朝食の席では、難破船の生き残りのように手を取り合っていた。
event.rank.which_way_is_up.choices.swap.text: 一晩、寝床を交換してもらう
event.rank.which_way_is_up.text: グリフォン乗りと坑夫が昇降機で乗り合わせた。互いに、宿でいちばんひどい部屋をあてがわれた相手を気の毒がっていたことが、いま判明した。樹のどちらの端が上等なのか、主人に決めてほしいという。
event.rank.which_way_is_up.title: 宿でいちばんの部屋
event.road.a_ballad_singer.choices.haven.result: 十九番まであり、すべて「シチュー」で韻を踏んでいる。
event.road.a_ballad_singer.choices.haven.text: 一曲目を頼む
event.road.a_ballad_singer.choices.no_questions.result: ごく短い歌だが、ある種の人々は一度で覚える。
event.road.a_ballad_singer.choices.no_questions.text: 夕食と引き換えに二曲目を
event.road.a_ballad_singer.text: 歌うたいが、宿の名を街道に広めてあげようと言う。歌は二曲ある。一曲では世界樹は疲れた旅人の憩いの場で、もう一曲では、誰も何も詮索しない場所だ。
event.road.a_ballad_singer.title: 旅の歌うたい

event.road.a_barrel_goes_by.text: 床下で何かがごろごろと鳴り、あなたは{cycle, 天井|自分の爪|一本の匙}に興味を持った。急須に70ゴールド入っていた。
event.road.a_barrel_goes_by.title: 樽が通る

event.road.a_pedlar.choices.buy.result: 字のある面を壁に向けて積んだ。
event.road.a_pedlar.choices.buy.text: 全部買う
event.road.a_pedlar.choices.pass.result: 彼は後ろを気にしながら、小走りに去った。
event.road.a_pedlar.choices.pass.text: ごきげんよう、と見送る
event.road.a_pedlar.text: 行商人が上等の板を荷車一台分、安く売るという。蝶番がついていて、一枚には「関所」と書いてある。
event.road.a_pedlar.title: 行商人

event.road.a_pilgrim_without_shoes.choices.boots.result: 三回りも大きかった。{pilgrim}はがぽがぽと幹に触れに行った。
event.road.a_pilgrim_without_shoes.choices.boots.text: 湯と、替えの長靴を持っていく
event.road.a_pilgrim_without_shoes.choices.wave.result: "{pilgrim}は手を振り返し、やがて自力でたどり着いた。"
event.road.a_pilgrim_without_shoes.choices.wave.text: 戸口から手を振る
event.road.a_pilgrim_without_shoes.text: "{pilgrim}は世界樹をひと目見ようと二百里を歩いてきた。最後の三十里は裸足だった。そしていま、気後れして門から先へ進めずにいる。"
event.road.a_pilgrim_without_shoes.title: 裸足の巡礼

event.road.a_sure_thing.choices.decline.result: 「正しいだけで金持ちになった人はいませんよ」と{trader}。
event.road.a_sure_thing.choices.decline.text: 宿屋に専念する
event.road.a_sure_thing.choices.stake.result: 受取をもらった。くしゃみが出た。
event.road.a_sure_thing.choices.stake.text: 騾馬代を出す
event.road.a_sure_thing.text: "{trader}が受付台に身を乗り出す。渡し場の下で胡椒の艀が立ち往生していて、騾馬代を少し持てば分け前にあずかれるという。「三日です。外れっこない」"
event.road.a_sure_thing.title: 確かな話

event.road.a_wedding.choices.fee.result: あなたは厳かな声で防火心得を読み上げた。泣かない者はいなかった。
event.road.a_wedding.choices.fee.text: できる。有料で
event.road.a_wedding.choices.gift.result: 樹がふたりに一枚ずつ葉を落とした。これで正式だ、と全員が認めた。
event.road.a_wedding.choices.gift.text: この樹の下ならできる。ケーキは贈り物だ
event.road.a_wedding.text: 婚礼の一行が、道と司祭と車輪をひとつ失った。その車輪を抱えた花嫁が、宿の主人は式を挙げられるのかと訊いている。
event.road.a_wedding.title: 婚礼の一行

event.road.a_wet_day.text: 北街道は雨だ。だが雨が世界樹の葉を抜けて落ちてくるには二日かかる。一里四方の全員が、同時にそれを思い出した。
event.road.a_wet_day.title: 本降り

event.road.sap_rising.text: 風のない夜には、樹液ののぼる音が聞こえる。とてもゆっくりした竪琴のようだ。客たちは毛布にくるまって枝に出てきて、一時間、誰も何も注文しなかった。
event.road.sap_rising.title: 樹液がのぼる

event.road.the_boots_come_back.text: あなたの長靴が、座布団に載って行列の先頭で帰ってきた。{pilgrim}は、かなり大きな修道院の長だったらしい。
event.road.the_boots_come_back.title: 帰ってきた長靴

event.road.the_pepper_barge.automatic_actions.0.random.landed.result: 外れなかった。分け前は280ゴールド。文面からして、いちばん驚いているのは本人だ。
event.road.the_pepper_barge.automatic_actions.0.random.sunk.result: 艀は沈んだ。渡し場の下の鱒が、たいそう美味になったという。
event.road.the_pepper_barge.text: 騾馬引きが{trader}の書きつけを届けに来た。
event.road.the_pepper_barge.title: 胡椒の知らせ

event.storm.the_gale.choices.barrels.result: 全員助かった。ついでに助かった品々については、大勢の客が詳しく証言できるようになった。
event.storm.the_gale.choices.barrels.text: 人も樽も引き上げ、分け前をもらう
event.storm.the_gale.choices.open_up.result: 巡礼も密輸人も毛布を分け合い、並んで眠った。ネトルは頭数を二度数え、それから急にへたり込んだ。
event.storm.the_gale.choices.open_up.text: 床板をはがして全員引き上げる
event.storm.the_gale.choices.wardens.result: この嵐の中を一里。全員たどり着き、全員名前を控えられた。
event.storm.the_gale.choices.wardens.text: 監察局の納屋へ行かせる
event.storm.the_gale.text: 大風が雨戸を、煙突の笠を、それから頭上のどこかで衣装箪笥をまるごと持っていった。雨は階段を流れ落ち、風呂と名のつくものは小枝で埋まった。そこへ{mira}が叫んだ。根のあいだに水が来ている。床下には四十世帯がいて、床を叩いている。
event.storm.the_gale.title: 大嵐
event.storm.the_gale.variants.ready.text: 大風が全体重をかけてきたが、雨戸は持ちこたえた。得意になりかけたところへ{mira}が叫んだ。根のあいだに水が来ている。床下には四十世帯がいて、床を叩いている。

event.storm.the_morning_after.text: 空は洗いたてで、何食わぬ顔をしている。庭は落ちた枝と屋根板だらけだ。枝は資材になるが、屋根の葺き直しには260ゴールドかかった。衣装箪笥は隣村で見つかった。
event.storm.the_morning_after.title: 嵐の翌朝
event.storm.the_morning_after.variants.carters.text: 金づちの音で目が覚めた。十人あまりの御者が屋根に上がり、板を葺き直している。「二十年分の晩飯だ」ひとりが釘をくわえたまま言った。落ちた枝まで積み上げて、一文も受け取らなかった。
event.storm.the_morning_after.variants.ready.text: 空は洗いたてで、何食わぬ顔をしている。北街道で屋根が無事なのはこの宿だけだ。庭いっぱいに落ちた枝は、そのまま資材になる。

event.storm.the_warning.choices.chance_it.result: 「樹は、そうですね」と{linden}はうなずいた。
event.storm.the_warning.choices.chance_it.text: 千年も立ってきた樹だ
event.storm.the_warning.choices.shutters.result: 日暮れまでに、宿は丸焼き用の鵞鳥のように縛り上げられた。
event.storm.the_warning.choices.shutters.text: 縄と雨戸を買う
event.storm.the_warning.choices.timber.result: 見栄えは悪いが、それは嵐も同じだ。
event.storm.the_warning.choices.timber.text: 手持ちの材木で板を打つ
event.storm.the_warning.text: |-
  「樹が両手で地面をつかんでいます」と{linden}。「大風の前はそうするのです。明日の、お茶の時間ごろ。樹は平気ですが、あなたは屋根に愛着があったかと訊いています」

  高い部屋ほど被害が大きく、傷んだ部屋は壊れる。先に修理しておこう。3マス以内に柱があれば被害は三分の一以上減り、雨戸にもそれに近い効果がある。地下の部屋は、近くに支保工がないと水に浸かる。
event.storm.the_warning.title: 鴉が去っていく

facility.care.infirmary.display_name: 診療所
facility.care.sun_ward.display_name: 日だまりの療養室
facility.faith.bell_loft.display_name: 鐘楼
facility.faith.crown_pavilion.display_name: 樹冠の舞殿
facility.faith.crown_pavilion.service_profiles.dance.display_name: 星空の舞踏
facility.faith.crown_pavilion.service_profiles.toast.display_name: 樹液酒で乾杯
facility.faith.observatory.display_name: 星見台
facility.faith.root_well.display_name: 根の泉
facility.faith.shrine.display_name: 木の葉の祠
facility.food.bakery.display_name: パイ屋
facility.food.cafeteria.display_name: 食堂
facility.food.cafeteria.policy_schema.modes.brisk.display_name: さっと食べる
facility.food.cafeteria.policy_schema.modes.leisurely.display_name: 三品のコース
facility.food.feast_hall.display_name: 宴の広間
facility.food.feast_hall.service_profiles.boar.display_name: 猪の丸焼き
facility.food.feast_hall.service_profiles.cut.display_name: 串焼きのひと切れ
facility.food.tea_terrace.display_name: お茶のテラス
facility.hygiene.bath.display_name: 雨水の湯
facility.hygiene.bath.service_profiles.private_tub.display_name: 貸し切り風呂
facility.hygiene.bath.service_profiles.soak.display_name: ひと風呂
facility.hygiene.glow_grotto.display_name: 光る岩屋の湯
facility.hygiene.hot_spring.display_name: 温泉
facility.leisure.dice_den.display_name: サイコロ賭場
facility.leisure.fighting_pit.display_name: 地下闘技場
facility.leisure.library.display_name: 読書室
facility.leisure.moonshine_cellar.display_name: もぐり酒場
facility.leisure.music_gallery.display_name: 楽士の桟敷
facility.leisure.music_gallery.policy_schema.modes.hymns.display_name: 賛歌と小唄
facility.leisure.music_gallery.policy_schema.modes.reels.display_name: 枝も揺れる舞曲
facility.leisure.playhouse.display_name: 芝居小屋
facility.leisure.playhouse.policy_schema.modes.satire.display_name: 監察局の風刺劇
facility.leisure.playhouse.policy_schema.modes.tragedy.display_name: 悲劇
facility.leisure.taproom.display_name: 酒場
facility.lodging.bolthole.display_name: 隠れ宿
facility.lodging.canopy_suite.display_name: 梢の貴賓室
facility.lodging.caravan_yard.display_name: 隊商の中庭
facility.lodging.delvers_hall.display_name: 坑夫の広間
facility.lodging.griffin_roost.display_name: グリフォンの止まり木
facility.lodging.hammock_loft.display_name: ハンモック部屋
facility.lodging.moon_bower.display_name: 月の寝所
facility.lodging.twin_room.display_name: 二人部屋
facility.service.reception.display_name: 受付
facility.trade.black_market.display_name: 闇市
facility.trade.sky_dock.display_name: 空の船着き場
facility.trade.sky_dock.service_profiles.flight.display_name: 大樹をひとめぐり
facility.trade.sky_dock.service_profiles.lamp.display_name: 星灯をひとつ
facility.trade.stall.display_name: みやげ物屋
facility.work.brewhouse.display_name: 醸造所
facility.work.cistern.display_name: 雨水槽
facility.work.crystal_hearth.display_name: 結晶炉
facility.work.crystal_seam.display_name: 結晶の鉱脈
facility.work.guardhouse.display_name: 衛兵詰所
facility.work.herb_garden.display_name: 空中菜園
facility.work.kitchen.display_name: 厨房
facility.work.mana_furnace.display_name: マナ炉
facility.work.mushroom_cellar.display_name: きのこ蔵
facility.work.staff_quarters.display_name: 従業員寮
facility.work.still.display_name: 蒸留所
facility.work.storeroom.display_name: 倉庫
facility.work.workshop.display_name: 工房

fixture.frame.conduit.display_name: マナ導管
fixture.frame.floor.display_name: 床
fixture.frame.pillar.display_name: 柱
fixture.frame.shoring.display_name: 支保工
fixture.frame.strong_floor.display_name: 補強床
fixture.trim.false_panel.display_name: 隠し壁
fixture.trim.felt_screen.display_name: フェルトのついたて
fixture.trim.potted_fern.display_name: シダの鉢植え
fixture.way.back_corridor.display_name: 裏廊下
fixture.way.back_stairs.display_name: 裏階段
fixture.way.corridor.display_name: 廊下
fixture.way.hoist.display_name: 荷揚げ機
fixture.way.lift.display_name: かご昇降機
fixture.way.sap_lift.display_name: 樹液昇降機
fixture.way.staff_door.display_name: 通用口
fixture.way.stairs.display_name: 階段

guest.adventurer.display_name: 冒険者
guest.adventurer.names.a: ケストレル
guest.adventurer.names.b: ダグニー
guest.adventurer.names.c: ウルリック
guest.adventurer.names.d: フェン
guest.adventurer.names.e: マロウ
guest.adventurer.wishes.bunk.asks: 安けりゃどこでもいい、横にならせてくれ。
guest.adventurer.wishes.drink.asks: エールだ！ そしたらトロルの話を聞かせてやる。
guest.adventurer.wishes.stitches.asks: ただのかすり傷さ。誰か針を持ってないか？
guest.aeronaut.display_name: 飛行船乗り
guest.aeronaut.names.a: ゼフィリーヌ船長
guest.aeronaut.names.b: タック甲板長
guest.aeronaut.names.c: ハリヤード
guest.aeronaut.names.d: ペナント
guest.aeronaut.names.e: ちびのゲイル
guest.aeronaut.wishes.dock.asks: 船着き場はどっちだ？ 港みっつ分の土産を買わなきゃならん。
guest.aeronaut.wishes.fresh.asks: 堅パンでなければ、何でも食う。
guest.convalescent.display_name: 療養客
guest.convalescent.names.a: ヴェリティおばさん
guest.convalescent.names.b: アンブローズ老
guest.convalescent.names.c: レース未亡人
guest.convalescent.names.d: ペル親方
guest.convalescent.wishes.cure.asks: 医者が言うには、日光を浴びて、親戚には会うなと。
guest.convalescent.wishes.tea.asks: 薄いお茶をお願いね。あまり熱くしないで。
guest.delver.display_name: 坑夫
guest.delver.names.a: オルム
guest.delver.names.b: スルーディ
guest.delver.names.c: スカルン
guest.delver.names.d: ガレナ
guest.delver.names.e: ボル
guest.delver.names.f: ミカ
guest.delver.wishes.bunk.asks: 頭の上にいい岩がある寝床を頼む。
guest.delver.wishes.wash.asks: この泥の下のどこかに、ドワーフがいるはずなんだ。
guest.drover.display_name: 牛追い
guest.drover.names.a: ガム
guest.drover.names.b: ティビー
guest.drover.names.c: ラルフ
guest.drover.names.d: マール
guest.drover.names.e: ベス
guest.drover.names.f: カディ
guest.drover.wishes.feast.asks: 肉だ。それと、全員が並べる長い卓を。
guest.drover.wishes.straw.asks: ラバの声が聞こえる所で寝かせてくれ。
guest.druid.display_name: ドルイド
guest.druid.names.a: ユー
guest.druid.names.b: スロー媼
guest.druid.names.c: アッシュ修士
guest.druid.names.d: ヘイゼル
guest.druid.names.e: ティーゼル
guest.druid.wishes.oracle.asks: 樹が水を飲む所へ案内しておくれ。
guest.merchant.display_name: 商人
guest.merchant.names.a: バルタザール
guest.merchant.names.b: イゾルデ
guest.merchant.names.c: フェンウィック
guest.merchant.names.d: サブラ
guest.merchant.names.e: クイル
guest.merchant.wishes.bath.asks: まともな風呂を。桶の水では困る。
guest.merchant.wishes.bed.asks: 一番いい寝台を頼む。違いはわかるほうでね。
guest.merchant.wishes.dinner.asks: 商談をまとめるのにふさわしい食事を。
guest.noble.display_name: 貴族
guest.noble.names.a: アヴリル夫人
guest.noble.names.b: ペヴェレル卿
guest.noble.names.c: イソード女史
guest.noble.names.d: エメリック卿
guest.noble.wishes.luxury.asks: 何か見事なものがあると聞いて参ったのだが。
guest.noble.wishes.music.asks: ここには楽の音もないのか。
guest.pilgrim.display_name: 巡礼者
guest.pilgrim.names.a: アンセルム
guest.pilgrim.names.b: ペルペトゥア
guest.pilgrim.names.c: アイヴス
guest.pilgrim.names.d: クレマンス
guest.pilgrim.names.e: オズリック
guest.pilgrim.names.f: モード
guest.pilgrim.wishes.prayer.asks: 枝の上で祈るために、はるばる参りました。
guest.pilgrim.wishes.tea.asks: また歩き出す前に、お茶を一杯いただけますか。
guest.playgoer.display_name: 芝居客
guest.playgoer.names.a: アラミンタ
guest.playgoer.names.b: フロリアン
guest.playgoer.names.c: ダルシー
guest.playgoer.names.d: クリスピン
guest.playgoer.names.e: ラヴィニア
guest.playgoer.names.f: ジョスリン
guest.playgoer.wishes.play.asks: お芝居のために、はるばる来たんですのよ。
guest.rider.display_name: グリフォン乗り
guest.rider.names.a: アクィラ
guest.rider.names.b: スウィフト
guest.rider.names.c: イゾルト
guest.rider.names.d: ジャー
guest.rider.names.e: マール
guest.rider.wishes.perch.asks: この子は7階より下では眠らないし、私はこの子なしでは眠れない。
guest.rider.wishes.supper.asks: 私に夕食を。この子はもう羊を一頭食べた。
guest.scholar.display_name: 学者
guest.scholar.names.a: エラスムス
guest.scholar.names.b: フィリッパ
guest.scholar.names.c: ルーカン
guest.scholar.names.d: テオドラ
guest.scholar.names.e: ニム
guest.scholar.wishes.study.asks: どこか本を読める場所はありますか。
guest.scholar.wishes.tea.asks: お茶を。それから、どうか話しかけないで。
guest.smuggler.display_name: 密輸人
guest.smuggler.names.a: 抜け目なしのジェネット
guest.smuggler.names.b: モス
guest.smuggler.names.c: 二枚外套
guest.smuggler.names.d: ヴェスパー
guest.smuggler.names.e: ダノック
guest.smuggler.wishes.game.asks: 今夜、賭場は開いてるかい？
guest.smuggler.wishes.privacy.asks: 誰も名前を聞かない場所はあるかい。
guest.star_envoy.display_name: 星の使者
guest.star_envoy.names.a: ベガ
guest.star_envoy.names.b: アルキオネ
guest.star_envoy.names.c: ミラク
guest.star_envoy.names.d: エレクトラ
guest.star_envoy.names.e: アケルナル
guest.star_envoy.wishes.ball.asks: 灯りが見えたので、同族かと思って降りてきました。
guest.traveller.display_name: 旅人
guest.traveller.names.a: オド
guest.traveller.names.b: レン
guest.traveller.names.c: タムジン
guest.traveller.names.d: コーヴィン
guest.traveller.names.e: ヘスパー
guest.traveller.names.f: ジョリー
guest.traveller.names.g: リネット
guest.traveller.names.h: ブラム
guest.traveller.wishes.bed.asks: もう暗くて先へ進めない。寝床はあるかい？
guest.traveller.wishes.keepsake.asks: 灯籠の夜のお土産を持って帰ると約束したんだ。
guest.traveller.wishes.meal.asks: 何か温かいものを。夜明けから歩きどおしなんだ。
guest.traveller.wishes.wash.asks: 大樹には風呂があると聞いた。ぜひ入りたい。
guest.woodcutter.display_name: 木こり
guest.woodcutter.names.a: ガース
guest.woodcutter.names.b: ナン
guest.woodcutter.names.c: トリー
guest.woodcutter.names.d: ベリット
guest.woodcutter.names.e: ホッジ

guest.woodcutter.wishes.bite.asks: 働き者の懐でも払える食い物をくれ。
guest.woodcutter.wishes.rinse.asks: 松やにを落とすだけだ、冷たい水でいい。
incident.accident.display_name: お客がけがをしました。
incident.accident.notice: "{name}がけがをしました。"
incident.brawl.display_name: けんかが始まりました。
incident.collapse.display_name: 倒れた人がいます。応急手当が必要です。
incident.collapse.notice: "{name}が倒れました。応急手当が必要です。"
incident.duel.display_name: 宿で決闘がありました。
incident.fever.display_name: 部屋で樹皮熱が出ました。
incident.fire.display_name: 火事だ！
incident.flood.display_name: 部屋に水が流れ込んでいます。
incident.food_poisoning.display_name: 食事のあと、お客が具合を悪くしました。
incident.food_poisoning.notice: 食事のあと、{name}が具合を悪くしました。
incident.gale.display_name: 大風が部屋に吹き込みました。
incident.pickpocket.display_name: お客が財布をすられました。
incident.pickpocket.notice: "{name}が財布をすられました。"
incident.unpaid_bill.display_name: お客が代金を払えませんでした。
incident.unpaid_bill.notice: "{name}が代金を払えませんでした。"
incident.work_accident.display_name: 従業員が仕事中にけがをしました。

incident.work_accident.notice: "{name}が仕事中にけがをしました。"
interface.window.aspect.beauty: 美しさ
interface.window.aspect.cleanliness: 清潔さ
interface.window.aspect.concealment: 隠しやすさ
interface.window.aspect.noise: 騒音
interface.window.aspect.security: 警備

interface.window.bar.day: "{day}日目"
interface.window.bar.day_of: "{day}/{days}日目"
interface.window.bar.debt: 借金 {gold}
interface.window.bar.menu: メニュー
interface.window.bar.menu_tip: セーブ・ロード・設定（Esc）
interface.window.bar.pause_tip: 一時停止・再開（{key.pause}）
interface.window.bar.paused: 一時停止中です。{key.pause}キーで再開します。
interface.window.bar.skip_stopped: 早送りを止めました：{why}
interface.window.bar.skip_tip: 朝まで進める（{key.skip}）。大事なことが起きたら止まります。
interface.window.bar.skipped: 朝になりました。
interface.window.bar.skipping: 朝まで早送り中（{key.pause}で停止）
interface.window.bar.speed: ×{speed}
interface.window.bar.speed_tip: 速さ（{key}キー）

interface.window.build.buy_materials: 資材を{count}買う（{gold}G）
interface.window.build.call_off: この工事を中止する
interface.window.build.call_off_warning: 着工前なら全額、着工後は一部だけが戻ります。
interface.window.build.can_build: ここに置けます。
interface.window.build.click_to_place: クリックで建設します。右ドラッグで画面を動かし、右クリックでやめます。
interface.window.build.connected: 接続あり
interface.window.build.cost: 費用
interface.window.build.deposit: 手付金をいま払い、残りは着工時に払います。
interface.window.build.dig: 掘削
interface.window.build.dig_tip: 根の間の地面を掘ります。通路の真下から始めてください。
interface.window.build.drag_to_place: マスをドラッグして指定します。右ドラッグで画面を動かし、右クリックでやめます。
interface.window.build.frame: 設備
interface.window.build.heat: リスク：1回の営業ごとに注目度が{heat}上がり、査察を招きます。
interface.window.build.highest_floor: "{floor}階以下"
interface.window.build.lay: 設置
interface.window.build.locked: 要研究
interface.window.build.lowest_floor: "{floor}階以上"
interface.window.build.mana: マナ
interface.window.build.needs_rank: ランク{rank}
interface.window.build.needs_research: 研究：{name}
interface.window.build.needs_staff: 必要な従業員：{count}人
interface.window.build.no_works: 進行中の工事はありません。
interface.window.build.not_connected: 接続なし
interface.window.build.not_for_guests: 客用ではありません
interface.window.build.progress: 進み具合
interface.window.build.relieves: 満たす欲求：{needs}
interface.window.build.remove: 撤去
interface.window.build.rip_out: 緊急撤去
interface.window.build.rip_out_warning: 部屋が支えを失っても直ちに撤去します。評判が下がります。
interface.window.build.rooms: 部屋
interface.window.build.serves: 定員{count}人、1回{gold}G
interface.window.build.too_young: 上位ランクで
interface.window.build.turn: 向きを変える（{key.turn}）
interface.window.build.upkeep: 1日あたり（マナ代込み）
interface.window.build.ways: 通路
interface.window.build.works: 工事中
interface.window.build.zones: 建てられる場所：{zones}

interface.window.bundles.about: 「packc build」で作ったバンドルを選ぶか、このウィンドウにドロップしてください。
interface.window.bundles.built_in: 標準のゲームに戻る
interface.window.bundles.none: このフォルダーにバンドルはありません。
interface.window.bundles.opened: "{name}を開きました。"
interface.window.bundles.playing: 現在のパック：{packs}
interface.window.bundles.refused: 開けませんでした（{cause}）。
interface.window.bundles.too_many: 最初の{count}個のフォルダーだけを表示しています。
interface.window.bundles.up: 上のフォルダーへ

interface.window.causes.a_folder: ファイルのあるべき場所にフォルダーがあります
interface.window.causes.broke_off: ゲームが処理の途中で止まっています
interface.window.causes.damaged: 「{name}」は壊れています
interface.window.causes.disk_full: ディスクに空きがありません
interface.window.causes.forbidden: 権限がないか、ほかのプログラムが使用中です
interface.window.causes.lacks_file: 「{name}」には{file}がなく、セーブとして不完全です
interface.window.causes.lacks_packs: 「{name}」には、このゲームにない{packs}が必要です
interface.window.causes.link: 「{name}」のファイルかフォルダーがリンクになっています
interface.window.causes.missing: 「{name}」が見つかりません
interface.window.causes.not_a_bundle: 「{name}」は「packc build」で作ったバンドルではありません
interface.window.causes.not_a_folder: フォルダーのあるべき場所にファイルがあります
interface.window.causes.not_a_save: 「{name}」はファイルですが、セーブはフォルダーです
interface.window.causes.not_found: ファイルかフォルダーが見つかりません
interface.window.causes.occupied: 「{name}」の中身はこのゲームの正常なセーブではありません。新しい枠にセーブしてください
interface.window.causes.read_only: ディスクが読み取り専用です
interface.window.causes.repacked: 「{name}」はビルド後に圧縮し直されています。もう一度ビルドしてください
interface.window.causes.short_of_room: "{needed} KiB必要ですが、ディスクの空きは{free} KiBです"
interface.window.causes.system: システムのエラー「{detail}」
interface.window.causes.too_large: 「{name}」は上限の{limit} MiBを超えています
interface.window.causes.too_new: 「{name}」は新しいバージョンのものです。ゲームを更新してください
interface.window.causes.too_old: 「{name}」は古いバージョンのもので、変換できませんでした
interface.window.causes.unreadable: 「{name}」を読み込めません。{reason}
interface.window.causes.unsound: 新しいセーブが開けない状態だったため、以前のものを残しました
interface.window.causes.unwritable: "{folder}に書き込む権限がありません"
interface.window.common.back: 戻る（Esc）
interface.window.common.cancel: やめる
interface.window.common.close: 閉じる
interface.window.common.confirm: 実行する
interface.window.common.days: "{count}日"
interface.window.common.disabled: オフ
interface.window.common.enabled: オン
interface.window.common.gold: "{gold}G"
interface.window.common.hours: "{h}時間"
interface.window.common.hours_minutes: "{h}時間{m}分"
interface.window.common.materials: 資材{count}
interface.window.common.minutes: "{m}分"
interface.window.common.page: ページ
interface.window.common.when: "{day}日目 {time}"

interface.window.controls.back: 戻る
interface.window.controls.back_how: Escか右クリックで、道具やパネルをしまいます。
interface.window.controls.build: 建てる
interface.window.controls.build_how: "{key.build}で一覧を開きます。部屋はクリック、通路・床・掘削はドラッグで指定し、{key.turn}で向きを変えます。"
interface.window.controls.how_to_play: 遊び方
interface.window.controls.inspect: 調べる
interface.window.controls.inspect_how: 部屋や人をクリックします。＋のある行は内訳が開き、灰色のボタンは理由を表示します。
interface.window.controls.layer: 表側と裏側
interface.window.controls.layer_how: "{key.layer}で客の側と従業員の側を切り替えます。"
interface.window.controls.look: 見回す
interface.window.controls.look_how: ドラッグ、地図のクリック、{key.up} {key.left} {key.down} {key.right}。ホイールで拡大・縮小、{key.opening_view}で元の位置に戻ります。
interface.window.controls.talk: 会話
interface.window.controls.talk_how: クリック、Space、Enter で次の行へ。Esc で残りをすべて表示します。ホイールで読み返し、1〜9 で答えます。
interface.window.controls.time: 時間
interface.window.controls.time_how: "{key.pause}で一時停止、{key.speed_1}〜{key.speed_5}で速さを変え、{key.skip}で朝まで進めます。停止中も指示を出せます。"
interface.window.controls.undo: 取り消す
interface.window.controls.undo_how: "{key.undo}で、まだ実行されていない指示を取り消します。"

interface.window.dialog.best_room: 稼ぎ頭は{name}（{gold}G）でした。
interface.window.dialog.carry_on: 続ける
interface.window.dialog.choose: 答えを選んでください。
interface.window.dialog.cost: 費用：{cost}
interface.window.dialog.next: 次へ
interface.window.dialog.next_day: 宿を開ける
interface.window.dialog.show_all: すべて表示

interface.window.dock.back: 裏側
interface.window.dock.build: 建設
interface.window.dock.front: 表側
interface.window.dock.journal: 日誌
interface.window.dock.key: "{key}キー"
interface.window.dock.law: 治安
interface.window.dock.layer_tip: 客は表側を使い、従業員と荷物は裏側を速く動けます。クリックで切り替えます（{key.layer}）。
interface.window.dock.ledger: 帳簿
interface.window.dock.overlays: 分布図
interface.window.dock.people: 人物
interface.window.dock.progress: 目標
interface.window.dock.staff: 従業員
interface.window.dock.stock: 在庫
interface.window.dock.undo: 取消
interface.window.dock.undo_tip: まだ実行されていない直前の指示を取り消します（{key.undo}）

interface.window.ending.annals: 世界樹の年代記より
interface.window.ending.epilogue: "{name}のその後"
interface.window.ending.lost: 宿は及ばなかった
interface.window.ending.play_on: このまま宿を続ける
interface.window.ending.score: 得点
interface.window.ending.summary: 物語は「{title}」で幕を閉じました。別の選択は、別の結末につながります。
interface.window.ending.won: 宿は栄えた

interface.window.function.conduit: 樹に接していない部屋へマナを送ります。
interface.window.function.corridor: 人が歩く道です。どの部屋の入口にも必要です。
interface.window.function.decoration: 周囲の居心地をよくします。
interface.window.function.floor: 枝のない所で部屋を支えます。樹につなげてください。
interface.window.function.lift: マナで人と荷物を上下に運びます。
interface.window.function.partition: 音をさえぎり、奥の様子を隠します。
interface.window.function.pillar: 床がより重いものを支えられるようになります。
interface.window.function.shoring: 硬い地盤の長い坑道を支えます。
interface.window.function.staff_door: 従業員が表側と裏側を行き来できます。ランク4からは、裏から給仕されない部屋の品質が下がります。
interface.window.function.stairs: 上下の階をつなぎます。両方の階に設置してください。

interface.window.guest.at: 部屋
interface.window.guest.companion: 連れ
interface.window.guest.last_verdict: 直前のサービスの評価の内訳：
interface.window.guest.leaves: "{kind}。{time}に発つ予定です。"
interface.window.guest.needs: 欲求
interface.window.guest.no_options: 営業中の部屋に行きたい所がありません。
interface.window.guest.no_verdict: まだ不明
interface.window.guest.options: 行きたい場所
interface.window.guest.owes: つけ
interface.window.guest.purse: 所持金
interface.window.guest.satisfaction: 満足度
interface.window.guest.until: "{doing}（{time}まで）"
interface.window.guest.verdict: 合計

interface.window.halt.bankrupt: 宿は閉ざされた
interface.window.halt.look_around: 宿を見て回る
interface.window.halt.quit: タイトルに戻る
interface.window.halt.retry: 帳簿を数え直す
interface.window.halt.unsettled: 今日の帳簿を締められません

interface.window.journal.annals: 年代記
interface.window.journal.days: 日々の記録
interface.window.journal.go_there: クリックでその場所へ
interface.window.journal.mark_read: すべて既読にする
interface.window.journal.unread: 未読：{count}
interface.window.journal.nothing: まだ何もありません。
interface.window.journal.notices: お知らせ
interface.window.journal.story: 物語
interface.window.journal.you_chose: 選択：{answer}

interface.window.keys.are_usual: キーは初期設定のとおりです。
interface.window.keys.at_the_inn: 宿で
interface.window.keys.craft: クラフト
interface.window.keys.down: 下へ
interface.window.keys.everywhere: 共通
interface.window.keys.fixed: 変更できないキー：Escで戻る、F11とAlt+Enterで全画面の切り替え、会話ではEnter、スペース、1〜9。
interface.window.keys.go_home: 帰る
interface.window.keys.how: キーをクリックすると変更できます。ひとつの操作にふたつまで割り当てられます。
interface.window.keys.island: 島
interface.window.keys.keypad: テンキー{key}
interface.window.keys.layer: 表側・裏側の切り替え
interface.window.keys.left: 左へ
interface.window.keys.listening: 新しいキーを押してください。Deleteで解除、Escで中止します。
interface.window.keys.none: キーなし
interface.window.keys.on_an_island: 島で
interface.window.keys.opening_view: 最初の位置に戻る
interface.window.keys.pack: 持ち物
interface.window.keys.pause: 一時停止・再開
interface.window.keys.press: キーを押す…
interface.window.keys.reset: すべて元に戻す
interface.window.keys.right: 右へ
interface.window.keys.save: セーブ
interface.window.keys.skip: 朝まで進める
interface.window.keys.slot: "{number}番の枠を持つ"
interface.window.keys.space: スペース
interface.window.keys.speed: 速さ×{speed}
interface.window.keys.swapped: "{key}は「{name}」のキーでした。そちらは{now}にしました。"
interface.window.keys.taken: "{key}は「{name}」のキーでした。そちらはキーなしになりました。"
interface.window.keys.title: キー設定
interface.window.keys.turn: 部屋の向きを変える
interface.window.keys.undo: 取消
interface.window.keys.up: 上へ
interface.window.keys.use: 使う
interface.window.keys.with_command: Cmd+{key}
interface.window.keys.with_ctrl: Ctrl+{key}
interface.window.keys.zoom_in: 拡大
interface.window.keys.zoom_out: 縮小
interface.window.law.answered: 処分済み
interface.window.law.at_stake: すべて見つかった場合の罰金
interface.window.law.case: 捜査の期限
interface.window.law.chance: 査察が入る確率
interface.window.law.defense: 守り（{count}人が応戦）
interface.window.law.door: 扉の耐久
interface.window.law.evidence: 証拠
interface.window.law.failure_evidence: 失敗すると証拠+{points}
interface.window.law.failure_heat: 失敗すると注目度+{heat}
interface.window.law.inspector: 査察官：{status}
interface.window.law.level: 査察の厳しさ
interface.window.law.levy: 襲撃を招き、突破されると{gold}を追加で徴収される
interface.window.law.likely: 現時点の見込み：{verdict}
interface.window.law.likely_loss: 見込まれる損害
interface.window.law.loss_after: その後に見込まれる損害：{gold}
interface.window.law.lost: これまでの被害
interface.window.law.no_evidence: 宿に不利な証拠はありません。
interface.window.law.now: 現況
interface.window.law.patrol_ends: 巡回の終了
interface.window.law.points: 証拠の重さ
interface.window.law.quiet: いまは平穏です。
interface.window.law.raid: 襲撃中：{name}
interface.window.law.raid_at: 襲撃の予告：{name}、{when}
interface.window.law.raid_coming: 襲撃の予兆：{name}
interface.window.law.record: 処分歴
interface.window.law.retreating: 敵は退却中
interface.window.law.shuts: "{when}まで{count}室を閉鎖"
interface.window.law.strength: 敵の戦力
interface.window.law.target: 狙われている部屋
interface.window.law.tip: 違法な商売は注目度を上げ、疑念もそれを追って上がります。評判がよいと査察は遠のきます。
interface.window.law.wave: 襲撃の波

interface.window.ledger.amount: 金額
interface.window.ledger.arrears: 滞納
interface.window.ledger.borrow: "{gold}G借りる"
interface.window.ledger.by_room: 部屋ごとの利益
interface.window.ledger.charts: グラフ
interface.window.ledger.entries: 明細
interface.window.ledger.interest: 1日の利息
interface.window.ledger.loan: 融資
interface.window.ledger.loan_tip: 金貸しが一度だけ融資してくれます。利息は毎朝かかります。
interface.window.ledger.loan_warning: 二度目の融資はありません。
interface.window.ledger.no_days: 最初の帳簿は朝6時に締まります。
interface.window.ledger.no_entries: まだお金の動きはありません。
interface.window.ledger.owed_by_guests: 客のつけ
interface.window.ledger.problems: 損失
interface.window.ledger.repaid: 融資は完済しました。
interface.window.ledger.repay: "{gold}G返す"
interface.window.ledger.today: 今日

interface.window.menu.autosaves: 毎朝と終了時に自動でセーブされます。
interface.window.menu.back: 戻る
interface.window.menu.bundles: ほかのゲーム
interface.window.menu.carry_on: つづきから
interface.window.menu.controls: 操作方法
interface.window.menu.load: ロード
interface.window.menu.mods: MOD
interface.window.menu.new_game: はじめから
interface.window.menu.quit: 終了
interface.window.menu.results: 結末と得点
interface.window.menu.resume: 宿に戻る
interface.window.menu.save: セーブ
interface.window.menu.settings: 設定
interface.window.menu.tagline: 枝の上にも、根の下にも、客は来る。
interface.window.menu.to_title: タイトルに戻る

interface.window.meter.faith: 大満足の客と祠から得られ、研究に使います。
interface.window.meter.gold: 客の支払いで増え、賃金・仕入・建設で減ります。帳簿は毎朝6時に締めます。
interface.window.meter.guests: いま宿にいる客の数です。客をクリックすると望みが分かります。
interface.window.meter.heat: 当局からの注目です。違法な商売で上がり、査察を招きます。
interface.window.meter.influence: 裏社会での顔の広さです。金持ちの客と、襲撃者を呼び寄せます。
interface.window.meter.materials: 建設に使う木材と石材です。「在庫」で買い足せます。
interface.window.meter.reputation: 客が満足して帰ると上がり、客足が増えます。

interface.window.mods.absent: 未導入
interface.window.mods.all_off: すべてオフ
interface.window.mods.all_off_tip: 新しいゲームは、追加したMODなしで始まります。セーブのMODはそのままです。
interface.window.mods.all_on: すべてオン
interface.window.mods.also_off: あわせてオフにしました：{names}
interface.window.mods.also_on: あわせてオンにしました：{names}
interface.window.mods.and: "{names}、{name}"
interface.window.mods.and_more: "{names}、ほか{count}件"
interface.window.mods.ask_off: 「{name}」をオフにしますか？
interface.window.mods.ask_remove: 「{name}」を削除しますか？
interface.window.mods.at_least: "{name} {version}以降"
interface.window.mods.author: 作者
interface.window.mods.balance: ゲームバランス
interface.window.mods.broken: 使われていません
interface.window.mods.broken_about: このファイルはMODとして読み込めないため、使われていません。ダウンロードし直してみてください。
interface.window.mods.broken_files: 読み込めないファイル
interface.window.mods.building: MODを組み合わせています…
interface.window.mods.building_for_save: このセーブのMODを組み合わせています…
interface.window.mods.built_in: 標準で同梱
interface.window.mods.bundle_about: これは単体で遊ぶゲームです。MODと組み合わせることはできません。
interface.window.mods.cancel: 中止
interface.window.mods.choose_winner: その部分でどちらを優先するか選んでください。ほかの部分は両方とも使われます。
interface.window.mods.clash: 「{one}」と「{other}」が競合しています。
interface.window.mods.clash_over: 「{one}」と「{other}」が、{things}について競合しています。
interface.window.mods.count: "{total}個中{count}個がオン"
interface.window.mods.dependencies: 必要なもの
interface.window.mods.done: 完了
interface.window.mods.failed: 実行できませんでした（{cause}）。
interface.window.mods.faulty: 「{name}」に不具合があります。作者が新しい版を出しているかもしれません。
interface.window.mods.file: ファイル
interface.window.mods.folder_opened: MODフォルダーの場所：{folder}
interface.window.mods.folder_unopened: ここからはフォルダーを開けませんでした。場所：{folder}
interface.window.mods.goes_with_it: これを必要とするMODもオフになります：{names}
interface.window.mods.has_problem: 要確認
interface.window.mods.hint: MODのファイルをこのウィンドウにドロップすると追加できます。オンのMODは新しいゲームに入り、セーブはそれぞれのMODで続きます。
interface.window.mods.hint_apart: ほかのゲームを開いているため、これらのMODは使われていません。
interface.window.mods.hint_in_game: プレイ中のゲームは、今のMODのまま待っています。MODを加えるには、セーブして「ロード」から開いてください。
interface.window.mods.homepage: ホームページ
interface.window.mods.installed: 追加しました：{names}
interface.window.mods.installing: MODを追加しています…
interface.window.mods.kept_newer: 「{name}」は、より新しい{version}がすでにあるため、そちらを使います。
interface.window.mods.left_out: 使えないMODがあります。理由を見る
interface.window.mods.license: ライセンス
interface.window.mods.missing: このセーブに必要なMODがありません
interface.window.mods.missing_about: MODのファイルをこのウィンドウにドロップしてから、もう一度ロードしてください。セーブはそのまま残っています。
interface.window.mods.missing_bundle: バンドルで遊んだセーブなら、先に「ほかのゲーム」でそのバンドルを開いてください。
interface.window.mods.needed_by: これを必要とするMOD
interface.window.mods.needs_absent: 「{name}」には{wanted}が必要ですが、入っていません。
interface.window.mods.needs_unplayed: 「{name}」には{wanted}が必要ですが、使われていません。
interface.window.mods.no_description: 説明はありません。
interface.window.mods.no_match: 該当するMODはありません。
interface.window.mods.no_saves: このMODを使っているセーブはありません。
interface.window.mods.not_a_mod: MODは .pack か .zip のファイルです
interface.window.mods.not_built: 選んだMODは未適用です。やり直す
interface.window.mods.not_installed: "{name}は追加できませんでした（{cause}）。"
interface.window.mods.off_saves: 新しいゲームには入らなくなります。次のセーブは開くときに自動でオンになるので、何も失われません。
interface.window.mods.only_one: オンにできるのは、どちらか一方だけです。
interface.window.mods.open_folder: MODフォルダーを開く
interface.window.mods.optional: 任意
interface.window.mods.part_any: 「{name}」
interface.window.mods.part_name: 「{name}」の名前
interface.window.mods.part_picture: 「{name}」の絵
interface.window.mods.part_price: 「{name}」の金額
interface.window.mods.part_words: 「{name}」の文章
interface.window.mods.play_bundle: このゲームで遊ぶ
interface.window.mods.problems: 使えないMODがあります
interface.window.mods.problems_about: 解決するまでは、これらのMODを外して遊べます。
interface.window.mods.problems_of_save: 解決するまで、このセーブは開けません。セーブはそのまま残っています。
interface.window.mods.reading: MODフォルダーを読み込んでいます…
interface.window.mods.remove: 削除する
interface.window.mods.remove_about: セーブは書き換えません。MODのファイルは別のフォルダーに移すので、あとで入れ直せます。
interface.window.mods.remove_looks: 次のセーブは今までどおり遊べますが、このMODの絵と文章はなくなります。
interface.window.mods.remove_loses: 次のセーブは、このMODで加わったものを除いたコピーとしてしか開けなくなります。
interface.window.mods.remove_refused: 次のセーブは、このMODを入れ直すまで開けなくなります。
interface.window.mods.removed: 「{name}」を削除しました。ファイルの移動先：{folder}
interface.window.mods.rootlands: 根の島
interface.window.mods.save: "{name}（{when}）"
interface.window.mods.search: 入力して検索
interface.window.mods.set_faulty: これらのMODを組み合わせられませんでした。
interface.window.mods.switch_off: オフにする
interface.window.mods.switch_off_named: "{name}をオフにする"
interface.window.mods.switch_on: オンにする
interface.window.mods.this_game: プレイ中のゲーム
interface.window.mods.try_again: もう一度開く
interface.window.mods.unreadable: ファイル「{name}」はMODとして読み込めません。
interface.window.mods.updated: 「{name}」を{was}から{version}に更新しました。
interface.window.mods.version: バージョン
interface.window.mods.waited: "{count}秒経過。次回からはすぐに終わります。"
interface.window.mods.whole_games: 単体のゲーム
interface.window.mods.wins: "{name}を優先"
interface.window.mods.with: MOD：{names}
interface.window.mods.without: "{names}なし"
interface.window.mods.wrong_version: 「{name}」には{wanted}が必要ですが、入っているのは{version}です。

interface.window.new_game.any_seed: 数字を入力（空欄ならおまかせ）
interface.window.new_game.begin: はじめる
interface.window.new_game.best: この条件での最高得点：{score}
interface.window.new_game.costs_percent: 経費{change}
interface.window.new_game.difficulty: 難易度
interface.window.new_game.expectation_points: 客の期待{change}
interface.window.new_game.law_percent: 取り締まり{change}
interface.window.new_game.scenario: シナリオ
interface.window.new_game.score_percent: 得点{change}
interface.window.new_game.seed: シード
interface.window.new_game.seed_tip: シードが同じなら、運も同じになります。
interface.window.new_game.seed_too_large: これより大きいシードは使えません。
interface.window.new_game.starting_gold_percent: 初期資金{change}
interface.window.new_game.wear_percent: 傷み{change}
interface.window.outlook.asks: 「{asks}」±{count}
interface.window.outlook.at_rank: ランク{rank}になると
interface.window.outlook.delight: 満足度{count}以上で帰る客は信仰をもたらします。お目当てをすべてかなえ、部屋も改装しておきましょう。
interface.window.outlook.expects: 求める品質 {count}
interface.window.outlook.from_day: "{day}日目から"
interface.window.outlook.steady: 当分、変わることはありません。
interface.window.outlook.tip: お目当てがかなった客は、表示の分だけ満足して帰ります。かなわなければ、同じだけ不満になります。
interface.window.outlook.today: 今日
interface.window.overlays.debug: 開発用
interface.window.overlays.none: なし

interface.window.people.characters: 知り合い
interface.window.people.closes: "{name}との道は閉ざされます"
interface.window.people.commit: "{name}を選ぶ"
interface.window.people.duel: 決闘：第{round}合（全{rounds}合）
interface.window.people.flee: 逃げる
interface.window.people.flee_tip: 逃げ切れるとは限りません。
interface.window.people.guard: 構える
interface.window.people.guard_tip: 当たりにくくなり、次の一合が有利になります。
interface.window.people.hold_back: 今は決めない
interface.window.people.indifferent: 特に思うところはないようです
interface.window.people.nobody: まだ知り合いはいません。
interface.window.people.odds: 成功率{percent}%
interface.window.people.points_left: 今日の残り行動力
interface.window.people.reserve_tip: 心の壁を崩すと、打ち解けてくれるかもしれません。
interface.window.people.route: 絆：{state}
interface.window.people.route_title: 後戻りはできません
interface.window.people.strike: 打ち込む
interface.window.people.strike_tip: 一撃を狙います。
interface.window.people.surrender: 降参する
interface.window.people.surrender_tip: 負けを認めて終わりにします。

interface.window.person: "{name}（{kind}）"

interface.window.policy.admits: 入れる客
interface.window.policy.change: "{service}：{name} {before} → {after}"
interface.window.policy.compensation: 待つ客へのお詫び
interface.window.policy.compensation_tip: 無料の品で、客が列を離れにくくなります。
interface.window.policy.everyone: 全員
interface.window.policy.high_risk: 高リスク営業
interface.window.policy.high_risk_tip: 安全より儲けを優先します。
interface.window.policy.mode: 営業のしかた
interface.window.policy.pending: 変更は区切りのよいところで反映されます。
interface.window.policy.price_tip: 高くすると一人あたりの儲けは増えますが、客の満足は下がります。
interface.window.policy.safeguards: 店の決まり
interface.window.policy.safeguards_tip: 客が深みにはまらないようにします。
interface.window.policy.serve_expired: 傷んだ品も出す
interface.window.policy.serve_expired_tip: 無駄は出ませんが、客には分かります。
interface.window.policy.some: 一部のみ
interface.window.policy.turn_off: 無効にする
interface.window.policy.turn_on: 有効にする
interface.window.policy.usual: 通常

interface.window.problems.all: すべて見る
interface.window.problems.costliest: 大きかった損失
interface.window.problems.method: 逃した売上は、その代金です。苦情は、下がる評判のせいで1週間に失う売上に換算しています。
interface.window.problems.none: 損失につながる問題はありませんでした。
interface.window.problems.when_and_advice: "{when}{advice}"
interface.window.progress.active: 進行中
interface.window.progress.by: "{time}まで"
interface.window.progress.can_grow: ランク{rank}に上げられます！
interface.window.progress.done: 完了
interface.window.progress.failed: 失敗
interface.window.progress.full_grown: 世界樹は育ちきりました。
interface.window.progress.grow: ランク{rank}に育てる
interface.window.progress.guests: 客層
interface.window.progress.invest: 投資する
interface.window.progress.investments: 投資
interface.window.progress.more: ほかの依頼：{count}件
interface.window.progress.outlook: 見通し
interface.window.progress.quests: 依頼
interface.window.progress.rank: ランク
interface.window.progress.rank_now: 世界樹のランク
interface.window.progress.rank_tip: ランクが上がると樹は高く、広く、深く伸び、新しい部屋を建てられます。
interface.window.progress.research: 研究
interface.window.progress.research_tip: 信仰を使い、一度にひとつだけ進められます。
interface.window.progress.study: 研究する
interface.window.progress.take_on: 引き受ける

interface.window.results.endings: 見つけた結末
interface.window.results.found: 全{total}種のうち{count}種を発見
interface.window.results.game: "{ending}・{day}日目・シード{seed}"
interface.window.results.no_scores: 結末まで遊ぶと、得点がここに残ります。
interface.window.results.not_kept: この結末と得点を記録できませんでした：{cause}
interface.window.results.scores: 最高得点
interface.window.room.assign: 配属
interface.window.room.base_price: 基本価格
interface.window.room.build_again: 同じ部屋を建てる
interface.window.room.build_again_tip: この部屋の方針と定期発注を引き継ぎます。
interface.window.room.close: この部屋を閉める
interface.window.room.demolish: 解体する
interface.window.room.demolish_now: 緊急解体する
interface.window.room.demolish_now_warning: 全員を追い出します。評判が下がり、取り消せません。
interface.window.room.demolish_warning: すぐに閉鎖し、客と荷物が出たら解体します。
interface.window.room.dirt: 汚れ
interface.window.room.durability: 耐久
interface.window.room.free: 無料
interface.window.room.mana: マナ
interface.window.room.minutes: 所要時間（分）
interface.window.room.needs_open_sky: 真上に部屋があると、何も溜まりません。
interface.window.room.new: 新規
interface.window.room.new_mode: 新しい方針：{name}
interface.window.room.next_batch: 次に溜まるまで
interface.window.room.open: この部屋を開ける
interface.window.room.others: ほかの従業員
interface.window.room.overview: 概要
interface.window.room.owner: 主人
interface.window.room.owner_leaves: ここで働くのをやめる
interface.window.room.owner_tip: 従業員一人分の働きをし、品質も上がります。
interface.window.room.owner_works: 自分がここで働く
interface.window.room.policy: 方針
interface.window.room.price: 価格
interface.window.room.problems: 昨日の問題
interface.window.room.profit_yesterday: 昨日の利益
interface.window.room.quality: 品質
interface.window.room.rating: 客の評価
interface.window.room.repair: 修理する
interface.window.room.replace: "{name}に置き換える"
interface.window.room.risk: 危険度
interface.window.room.runs_itself: 従業員がいなくても営業できます。
interface.window.room.served_today: 今日の利用
interface.window.room.serving: 利用中
interface.window.room.staff: 人員
interface.window.room.stock: 在庫
interface.window.room.takes: 所要時間
interface.window.room.title: "{name}（レベル{level}）"
interface.window.room.unassign: 外す
interface.window.room.upgrade: レベル{level}に改装する
interface.window.room.wait: 待ち時間の見込み
interface.window.room.waiting: 待ち人数
interface.window.room.walked_away: 今日あきらめた客
interface.window.room.works: 工事

interface.window.saves.add_mods: 開くセーブに、オンにしてあるMODを加える
interface.window.saves.ask_again: もう一度選ぶと、セーブせずに進みます。
interface.window.saves.autosave: オートセーブ
interface.window.saves.backup: バックアップ
interface.window.saves.choose_backup: 元のセーブはそのまま残してあります。代わりに、次のどれかから再開できます。
interface.window.saves.damaged: 読み込めません。
interface.window.saves.furthest: いちばん進んだセーブ
interface.window.saves.losses: このセーブの一部が失われます
interface.window.saves.losses_about: 続ける場合は、別のコピーで遊びます。このセーブとオートセーブはそのまま残ります。
interface.window.saves.more: 以前のセーブ
interface.window.saves.more_losses: ほか{count}件。
interface.window.saves.new: 新しくセーブする
interface.window.saves.no_backup: 元のセーブはそのまま残してあります。このゲームで開けるバックアップはありません。
interface.window.saves.none: セーブはまだありません。
interface.window.saves.not_loaded: ロードできませんでした（{cause}）。
interface.window.saves.open_anyway: コピーで続ける
interface.window.saves.recovery: セーブの復旧
interface.window.saves.replace: 「{name}」に上書きしますか？
interface.window.saves.saved: 「{name}」にセーブしました。

interface.window.settings.all_languages: 全{count}言語…
interface.window.settings.auto_pause: 自動で一時停止
interface.window.settings.automatic: 自動
interface.window.settings.autosave_minutes: オートセーブの間隔
interface.window.settings.autosave_tip: 実時間です。毎朝とゲームを離れるときにもセーブします。
interface.window.settings.content_filter: 賭博・酒・暴力の表現
interface.window.settings.day_summary: 朝の決算報告
interface.window.settings.filter_disable: なし
interface.window.settings.filter_disable_tip: 該当する部屋は閉鎖され、場面も起きません。
interface.window.settings.filter_fade: ぼかす
interface.window.settings.filter_fade_tip: 出来事は起きますが、描写を省きます。
interface.window.settings.filter_none: 表示
interface.window.settings.filter_none_tip: すべて表示します。
interface.window.settings.filter_replace: 差し替え
interface.window.settings.filter_replace_tip: 穏やかな部屋や場面に差し替えます。
interface.window.settings.full_screen: 全画面表示
interface.window.settings.full_screen_tip: F11やAlt+Enterでも切り替えられます。
interface.window.settings.language: 言語
interface.window.settings.language_name: 日本語
interface.window.settings.music_percent: 音楽
interface.window.settings.no_audio: 音声出力が見つかりません。
interface.window.settings.not_kept: 設定を保存できませんでした（{cause}）。
interface.window.settings.pause_facility_stopped: 部屋の停止
interface.window.settings.pause_injury: 重傷者
interface.window.settings.pause_inspection: 査察
interface.window.settings.pause_raid: 襲撃
interface.window.settings.pause_save_failed: セーブの失敗
interface.window.settings.pause_tip: 点灯している項目で時間が止まります。物語の場面では必ず止まります。
interface.window.settings.scale_limited: このウィンドウでは{percent}%までです。広げると大きくなります。
interface.window.settings.scale_percent: 画面表示の大きさ
interface.window.settings.volume_percent: 効果音

interface.window.shift.day: 日勤
interface.window.shift.flex: 時間指定
interface.window.shift.night: 夜勤
interface.window.shift.off: 休み

interface.window.staff.about: 様子
interface.window.staff.anywhere: 持ち場なし
interface.window.staff.dismiss: 解雇する
interface.window.staff.dismiss_warning: 二度と戻りません。未払いの賃金は残ります。
interface.window.staff.every_day: 毎日
interface.window.staff.fatigue: 疲労
interface.window.staff.health: 体力
interface.window.staff.hire: 日給{gold}Gで雇う
interface.window.staff.hiring: 雇う
interface.window.staff.hiring_tip: 応募者は毎朝入れ替わります。契約には日給1日分がかかります。
interface.window.staff.lasts: 長さ（時間）
interface.window.staff.leaving: 退職します。
interface.window.staff.loyalty: 忠誠
interface.window.staff.morale: 士気
interface.window.staff.owed: 未払い賃金
interface.window.staff.owner_at: 自分の持ち場
interface.window.staff.roster: 名簿
interface.window.staff.set_hours: "{start}〜{end}にする"
interface.window.staff.shift: 勤務
interface.window.staff.shift_tip: 変更は次の勤務表から反映されます。
interface.window.staff.shifts: 勤務表
interface.window.staff.shifts_tip: 赤は現在の時刻です。名前をクリックすると勤務を変えられます。
interface.window.staff.skills: 技能
interface.window.staff.starts: 開始（時）
interface.window.staff.stress: ストレス
interface.window.staff.tomorrow_only: 明日だけ
interface.window.staff.wage: 日給
interface.window.staff.wages: 1日の賃金
interface.window.staff.waiting_tasks: 手が足りない仕事
interface.window.staff.workplace: 持ち場

interface.window.stock.arrives: "{time}着"
interface.window.stock.buy: "{count}個買う（{gold}G）"
interface.window.stock.cap_price: 単価に上限を設ける
interface.window.stock.cheapest: 最も安い仕入先
interface.window.stock.deliveries: 入荷予定
interface.window.stock.empty: 何も置かれていません。
interface.window.stock.end_order: 発注をやめる
interface.window.stock.gate: 門
interface.window.stock.goods: 品物
interface.window.stock.goods_tip: 単価と在庫数です。クリックで売買できます。
interface.window.stock.hauled: これまでの運搬回数
interface.window.stock.kept_until: "{time}まで保管"
interface.window.stock.lost_property: 忘れ物
interface.window.stock.hauling: 運搬
interface.window.stock.highest_price: 単価の上限
interface.window.stock.in_stock: 在庫
interface.window.stock.no_deliveries: 発注中の品はありません。
interface.window.stock.no_hauls: 運ぶものはありません。
interface.window.stock.not_sold: これを売ってくれる仕入先はありません。
interface.window.stock.quantity: 数量
interface.window.stock.reorder_point: この数を切ったら
interface.window.stock.reserved: 取り置き
interface.window.stock.route: "{source} → {destination}（{time}まで）"
interface.window.stock.sell: "{count}個売る（{gold}G）"
interface.window.stock.set_order: 設定する
interface.window.stock.standing_orders: 定期発注
interface.window.stock.standing_tip: 少なくなると自動で発注します。
interface.window.stock.supplier: 仕入先
interface.window.stock.supplier_tip: 仕入れられないときは、最も安い仕入先に頼みます。
interface.window.stock.target: この数まで発注
interface.window.stock.too_dear: 今はこの値段で売る仕入先がないため、発注は見送られます。

interface.window.talk.about: 知っていること
interface.window.talk.buy: "{count}個を{gold}Gで買う"
interface.window.talk.buying: 買いたい物
interface.window.talk.damning: 査察官の耳に入れば証拠になります
interface.window.talk.everything: その他すべて
interface.window.talk.free: 消費なし
interface.window.talk.friends_and_foes: 親しい仲：{friends}組　犬猿の仲：{foes}組
interface.window.talk.go_over: "{name}へ行く"
interface.window.talk.gone: 宿にいません
interface.window.talk.has_heard: 耳にしたうわさ
interface.window.talk.heard_nothing: 人に話すほどのことは何も。
interface.window.talk.hushed: 口止め済み
interface.window.talk.left: 残り{count}
interface.window.talk.lowers_demand: 客足が減ります
interface.window.talk.memories: 覚えていること
interface.window.talk.no_memories: まだ心に残ったことはありません。
interface.window.talk.no_rumours: まだ誰も何も言っていません。そのうち始まります。
interface.window.talk.quantity: 個数
interface.window.talk.raises_demand: 客足が増えます
interface.window.talk.reach: 聞いた人：{count}人（うち宿に{here}人）
interface.window.talk.relations: 相関図
interface.window.talk.relations_tip: 各行の人が、各列の人をどう思っているか。長く続く好意と、やがて薄れる心証の合計です。
interface.window.talk.rumours: うわさ
interface.window.talk.rumours_tip: うわさは同じ部屋にいる人のあいだで伝わります。客は街道へ持ち出し、査察官は聞いて回ります。
interface.window.talk.saw_it: "{name}が目撃"
interface.window.talk.say: 会話と行動
interface.window.talk.sell: "{count}個を{gold}Gで売る"
interface.window.talk.selling: 売り物
interface.window.talk.strength: 勢い
interface.window.talk.talk: 話す
interface.window.talk.testified: 査察官の耳に入りました
interface.window.talk.told: "{teller}から{name}へ"
interface.window.talk.trade: 取引
interface.window.talk.wanted: "{count}個まで買い取り（在庫{held}）"
interface.window.talk.with_whom: "{name}と話す"
interface.window.talk.word_of_mouth: 需要への影響
interface.window.terms.days_left: あと{count}日
interface.window.terms.deadline: "{time}まで・{left}"
interface.window.terms.defeat: 敗北条件：{what}
interface.window.terms.for_rank: ランク{rank}の条件：
interface.window.terms.hours_left: あと{count}時間
interface.window.terms.seed: シード{seed}
interface.window.terms.title: 勝利条件：{name}
interface.window.terms.to_win: 勝利条件
interface.window.title: 世界樹の宿

interface.window.zone.above_ground: 枝の上
interface.window.zone.boundary: 地上
interface.window.zone.underground: 根の間

investment.road.milestones.description: どの石にも世界樹までの道のりを刻みます。3日後から2週間、旅人が増えます。
investment.road.milestones.display_name: 北街道の道しるべ
investment.road.pilgrims_well.description: 一文の得にもなりません。4日後にあなたの名で清められ、それから2週間、巡礼者が増えます。
investment.road.pilgrims_well.display_name: 巡礼路の井戸
investment.road.pilgrims_well.result: 最初のひと桶は甘い水だった。誰かが巻き上げ機にリボンを結んでいく。
investment.roots.a_clerks_pension.description: 2日後に書記は退職し、その最後の午後にあなたの調書が行方不明になります。事情通には気づかれるでしょう。
investment.roots.a_clerks_pension.display_name: 街道監察局の書記に恩給を
investment.roots.a_clerks_pension.result: 監察局は書庫をひっくり返したが、あなたの名のある紙は一枚も出てこない。
investment.town.a_seat_on_the_council.description: やることは、ほとんど会食です。2日後にまた一票が手に入り、注目度を上げずに影響力が15上がります。
investment.town.a_seat_on_the_council.display_name: 町の参事会の議席
investment.town.a_seat_on_the_council.result: 参事は、思えば昔からこの宿が好きだったという。ついては、あのプディングをもう一度見たいそうだ。
investment.trade.caravan_share.actions.0.random.home.result: 隊商が帰ってきた。あなたの取り分は1,500Gだ。
investment.trade.caravan_share.actions.0.random.robbed.result: 御者たちが裸足で帰ってきた。あなたの出資のうち300Gだけは守り抜いたという。
investment.trade.caravan_share.description: 往復で5日。4回に3回は1.5倍になって戻りますが、残る1回は山賊に出くわします。
investment.trade.caravan_share.display_name: 塩の隊商への出資

item.drink.ale.display_name: エール
item.drink.moonshine.display_name: 密造酒
item.drink.sap_wine.display_name: 樹液酒
item.food.barley.display_name: 大麦
item.food.flour.display_name: どんぐり粉
item.food.herbs.display_name: 香草
item.food.monster_meat.display_name: 魔物の肉
item.food.mushrooms.display_name: きのこ
item.food.pie.display_name: ミートパイ
item.food.roast.display_name: あぶり肉
item.food.root_vegetables.display_name: 根菜
item.food.stew.display_name: シチュー
item.supply.bandages.display_name: 包帯
item.supply.candle.display_name: ろうそく
item.supply.charcoal.display_name: 木炭
item.supply.crystal.display_name: マナ結晶
item.supply.heartwood.display_name: 倒木の心材
item.supply.linen.display_name: リネン
item.supply.rainwater.display_name: 雨水
item.supply.seeds.display_name: 種
item.supply.soap.display_name: 石けん
item.supply.spores.display_name: 種菌
item.supply.tallow.display_name: 獣脂
item.tool.copper_coil.display_name: 銅の冷却管
item.tool.hammer.display_name: 金づち
item.tool.stewpot.display_name: シチュー鍋
item.tool.whittling_knife.display_name: 木彫りの小刀
item.ware.charm.display_name: 木の葉のお守り
item.ware.contraband.display_name: 禁制品
item.ware.star_lamp.display_name: 星灯
item.waste.rubbish.display_name: ごみ

legends.overlays.crowding.bad: 過密
legends.overlays.crowding.fair: 混み合っている
legends.overlays.crowding.good: 余裕あり
legends.overlays.crowding.title: 混雑
legends.overlays.dirt.bad: 不潔
legends.overlays.dirt.fair: 汚れ気味
legends.overlays.dirt.good: 清潔
legends.overlays.dirt.title: 汚れ
legends.overlays.heat.bad: 丸見えで目を引く
legends.overlays.heat.fair: 少し目を引く
legends.overlays.heat.good: よく隠れている
legends.overlays.heat.plain: 合法
legends.overlays.heat.title: 注目度
legends.overlays.locks.bad: 進行中のイベントに登場
legends.overlays.locks.fair: 待機中のイベントに登場
legends.overlays.locks.title: ロック
legends.overlays.mana.bad: 供給なし
legends.overlays.mana.fair: 不足気味
legends.overlays.mana.good: 十分に供給
legends.overlays.mana.plain: マナが通る
legends.overlays.mana.title: マナ
legends.overlays.mana_networks.bad: 供給なし
legends.overlays.mana_networks.fair: 出力低下
legends.overlays.mana_networks.good: 十分に供給
legends.overlays.mana_networks.plain: マナ網
legends.overlays.mana_networks.title: マナ網
legends.overlays.paths.fair: 裏の通路
legends.overlays.paths.good: 表の通路
legends.overlays.paths.plain: 表と裏の連絡
legends.overlays.paths.title: 経路グラフ
legends.overlays.queues.bad: 行列も満員
legends.overlays.queues.fair: 満席
legends.overlays.queues.good: 空席あり
legends.overlays.queues.title: 行列と席
legends.overlays.reservations.bad: すべて予約済み
legends.overlays.reservations.fair: 一部予約済み
legends.overlays.reservations.good: 予約なし
legends.overlays.reservations.title: 在庫の予約
legends.overlays.scrutiny.bad: 査察の候補
legends.overlays.scrutiny.fair: 露出している
legends.overlays.scrutiny.good: 隠れている
legends.overlays.scrutiny.title: 露見度
legends.overlays.support.bad: 支えがない
legends.overlays.support.fair: 限界に近い
legends.overlays.support.good: 安定
legends.overlays.support.plain: 世界樹は何でも支える
legends.overlays.support.title: 支え
legends.overlays.support_graph.bad: 支えがない
legends.overlays.support_graph.fair: 限界に近い
legends.overlays.support_graph.good: 安定
legends.overlays.support_graph.plain: 世界樹
legends.overlays.support_graph.title: 支持グラフ
legends.overlays.tasks.bad: 行き詰まり
legends.overlays.tasks.fair: 移動中
legends.overlays.tasks.good: 作業中
legends.overlays.tasks.plain: 担当なし
legends.overlays.tasks.title: 作業
legends.overlays.unreachable.bad: 誰も行けない
legends.overlays.unreachable.fair: 従業員だけが行ける
legends.overlays.unreachable.good: 客が行ける
legends.overlays.unreachable.title: 到達範囲
legends.overlays.utility.fair: 第2候補
legends.overlays.utility.good: 第1候補
legends.overlays.utility.plain: 第3候補
legends.overlays.utility.title: 客の候補
legends.overlays.zones.bad: 地下
legends.overlays.zones.fair: 境界
legends.overlays.zones.good: 地上
legends.overlays.zones.plain: 占有範囲
legends.overlays.zones.title: 区域

owner_action.ask_his_advice.display_name: 助言を求める
owner_action.ask_his_advice.result: 二時間かかった。そのうち十分は、実にためになった。
owner_action.dry_the_dishes.display_name: 皿拭きを手伝う
owner_action.dry_the_dishes.result: 彼女は何枚か拭き直したが、あなたがよそを向くまで待ってくれた。
owner_action.gift.display_name: 贈り物をする
owner_action.gift.failure_result: "{target}は、見返りは何かと尋ねた。"
owner_action.go_through_the_books.display_name: 一緒に帳簿を見直す
owner_action.go_through_the_books.result: 彼は宿が2ゴールド損をしている計算違いを見つけ、午後じゅう上機嫌だった。
owner_action.hold_the_wool.display_name: 毛糸のかせを持つ
owner_action.hold_the_wool.result: 両手をふさがれたまま、いろいろなことを教わった。どれも人には言えない。
owner_action.lean_on.display_name: 圧力をかける
owner_action.lean_on.failure_result: "{target}は動じなかった。"
owner_action.listen_to_the_tree.display_name: 樹の声を聴く
owner_action.listen_to_the_tree.result: 母音の一部が聞こえた。
owner_action.talk.display_name: じっくり話す

owner_action.say.apologize.display_name: 謝る
owner_action.say.apologize.replies.forgiven.text: "{target}は何でもないことだと言い、言い終わるころには本当にそうなっていた。"
owner_action.say.apologize.replies.grudging.text: "{target}は謝罪を受け入れ、何か所か訂正を加えた。"
owner_action.say.apologize.replies.puzzled.text: "{target}は許してくれた。何を許したのかは、今夜ひと晩考えるらしい。"

owner_action.say.ask_help.display_name: 頼みごとをする
owner_action.say.ask_help.replies.discreet.text: 根の間に埋めておくほうがいい話もある、と言ってみた。{target}は、どの話だったかもう忘れている。
owner_action.say.ask_help.replies.good_word.text: "{target}は、よい話は広め、悪い話はしまっておくと請け合った。"
owner_action.say.ask_help.replies.quietly.text: "{target}は口の立つほうではないが、宿の悪口は言わないでいてくれる。"
owner_action.say.ask_help.replies.refused.text: "{target}はぜひ力になりたいと何度も言い、力にはならなかった。"

owner_action.say.joke.display_name: 冗談を言う
owner_action.say.joke.replies.polite.text: キツツキの話をした。{target}が知っているのは{cycle, ビーバー|司教|キツツキが二羽}のほうだった。
owner_action.say.joke.replies.roars.text: キツツキの話をした。{target}は笑いすぎて座り込んだ。
owner_action.say.joke.replies.shocked.text: キツツキの話をした。{target}には、そういう叔母がいたという。
owner_action.say.joke.replies.wrong_moment.text: "{target}は、どちらか一方でも楽しいなら何よりだと言った。"

owner_action.say.offer_trade.display_name: 商談をする
owner_action.say.offer_trade.replies.fair.text: しばらく、ふたりとも苦しそうな顔をした。{target}が少し折れた。
owner_action.say.offer_trade.replies.generous.text: "{target}は友だち向けの値段を口にし、それからあなたが友だちだったことを思い出した。"
owner_action.say.offer_trade.replies.hard.text: "{target}はあなたの言い値を聞き、敬意を表して少し値上げした。"
owner_action.say.offer_trade.replies.no_wares.text: "{target}は両方のポケットを裏返した。紐でよければ、どうぞとのことだ。"

owner_action.say.provoke.display_name: 喧嘩を売る
owner_action.say.provoke.replies.cowed.text: "{target}は青ざめ、誰のどんな話も聞いた覚えがなくなった。"
owner_action.say.provoke.replies.laughs_it_off.text: "{target}は、ちゃんと食べているかと訊いてきた。"
owner_action.say.provoke.replies.offended.text: "{target}は、もっと上等な宿で侮辱されたこともあると言った。"
owner_action.say.provoke.replies.swings.text: "{target}は杯をとても丁寧に置いた。それから、ほかのすべてがひっくり返った。"

owner_action.say.small_talk.display_name: 世間話をする
owner_action.say.small_talk.replies.curious.text: "{target}は、世界樹がどうやって水を飲むのか、暖房代はいくらか、樹は嫌がらないのかを知りたがった。"
owner_action.say.small_talk.replies.gossip.text: "{target}は左を見て、右を見て、身を乗り出した。"
owner_action.say.small_talk.replies.pleasant.text: 街道のこと、{random, 大麦の値段|もぐら|去年の冬}のこと、近ごろの若い者のことで、{target}と意見が一致した。
owner_action.say.small_talk.replies.reserved.text: "{target}は何を訊いてもひと言で答える。毎回同じひと言だ。"
owner_action.say.small_talk.replies.sore.text: "{target}は、たしかに天気ですね、と認め、ほかに言うことはないのかと待っている。"

phrases.game.absence.incident: けがか拘束のためです
phrases.game.absence.no_equipment: 道具の在庫がありません
phrases.game.absence.path_blocked: 道が遠いか、ふさがれています
phrases.game.absence.personal: やる気をなくしています

phrases.game.advice.broken: 修理して、支えがあるか確かめてください。
phrases.game.advice.closed: なるべく開けておき、工事は客の少ない時間にしてください。
phrases.game.advice.danger: 安全な方針に変え、手入れをしてください。
phrases.game.advice.dirt: 清掃係を勤務に入れてください。
phrases.game.advice.expectations: 自分で入るか、品物を良くするか、もっと上等な部屋を建ててください。
phrases.game.advice.fines: 次の査察までに、証拠を減らしてください。
phrases.game.advice.full: もう一部屋建ててください。
phrases.game.advice.high_price: 値段を下げてください。
phrases.game.advice.idle_wages: 勤務を縮めるかずらすか、部屋に配属してください。
phrases.game.advice.late_haul: 運搬係を増やすか、倉庫を近くに置いてください。
phrases.game.advice.low_quality: 手入れをして自分で入るか、もっと上等な部屋を建ててください。
phrases.game.advice.no_back_way: 裏から給仕してください。通用口をつけ、裏階段か荷揚げ機まで裏廊下をつなぎます。
phrases.game.advice.no_bed: もう一部屋建ててください。
phrases.game.advice.no_mana: マナを使うほかの部屋を休ませてください。
phrases.game.advice.noise: 仕切りを立てるか、うるさい部屋から離してください。
phrases.game.advice.not_made: 間に合うように、作り手を配属してください。
phrases.game.advice.out_of_stock: 買い足すか、定期発注を増やしてください。
phrases.game.advice.out_of_time: 道のりやほかの行列を短くするか、もう一部屋建ててください。
phrases.game.advice.overcharging: 値上げのもうけがこれより少なければ、値段を下げてください。
phrases.game.advice.overwork: 勤務を縮めるか、人を増やすか、従業員寮を建ててください。
phrases.game.advice.plunder: 衛兵を置くか、次は予告のうちに手を打ってください。
phrases.game.advice.queue: もう一部屋建てるか、回転を速めてください。
phrases.game.advice.refunds: 途中で止まった分は返金になります。人手、マナ、手入れを切らさないでください。
phrases.game.advice.spoilage: 一度に仕入れる量や作る量を減らしてください。
phrases.game.advice.turned_away: 満員か避難中だったか、使える部屋が開いていませんでした。満員なら値上げができます。
phrases.game.advice.unmade_beds: 夕方までに、掃除のできる人を勤務に入れてください。
phrases.game.advice.unreachable: 通路と階段で玄関につないでください。
phrases.game.advice.unstaffed: その時間に誰かを配属するか、自分で入ってください。
phrases.game.advice.waiting: もう一部屋建てるか、回転を速めてください。
phrases.game.advice.wear: 修理してください。
phrases.game.category.construction_cash_flow: 建設
phrases.game.category.cost_of_goods: 仕入
phrases.game.category.fines: 罰金
phrases.game.category.maintenance: 維持費
phrases.game.category.refunds: 返金
phrases.game.category.revenue: 売上
phrases.game.category.taxes_and_interest: 税・利息
phrases.game.category.utilities: マナ代
phrases.game.category.wages: 賃金

phrases.game.defense.command: 指揮
phrases.game.defense.entries: 複数の侵入口
phrases.game.defense.fatigue: 疲労
phrases.game.defense.guards: 守り手
phrases.game.defense.hired: 雇った用心棒
phrases.game.defense.terrain: 地の利
phrases.game.defense.works: 防衛設備

phrases.game.diagnosis.at: "{name}：{what}"
phrases.game.diagnosis.build: "{name}を建ててください。"
phrases.game.diagnosis.built: "{name}はもう建っています。"
phrases.game.diagnosis.enlarge: 改装して定員を{count}人増やすか、もう一部屋建ててください。
phrases.game.diagnosis.improve: 改装すると品質が{count}上がります。
phrases.game.diagnosis.needs_rank: ランク{rank}で{name}を建てられます。
phrases.game.diagnosis.needs_research: 「{research}」を研究して、{name}を建ててください。
phrases.game.diagnosis.no_such_room: いま知られている部屋では応えられません。
phrases.game.diagnosis.not_sold: 売っていない品です。作るか、集めてください。
phrases.game.diagnosis.power: "{name}を建てて燃料を入れるか、マナを使う部屋を休ませてください。"
phrases.game.diagnosis.repaired: もう修理してあります。
phrases.game.diagnosis.unknown: 何か
phrases.game.diagnosis.upgraded: もう改装してあります。
phrases.game.diagnosis.when: 主に{start}〜{end}。
phrases.game.duel.draw: "{name}との勝負はつかなかった。"
phrases.game.duel.fled: "{name}から逃げ切った。"
phrases.game.duel.lost: "{name}に敗れた。"
phrases.game.duel.opponent_hits: "{name}の一撃。{count}のダメージ。"
phrases.game.duel.opponent_misses: "{name}の攻撃をかわした。"
phrases.game.duel.owner_hits: あなたの一撃。{name}に{count}のダメージ。
phrases.game.duel.owner_misses: あなたの攻撃は{name}にかわされた。
phrases.game.duel.surrendered: "{name}に降参した。"
phrases.game.duel.won: "{name}は降参した。"

phrases.game.facility.active: 営業中
phrases.game.facility.beds_unmade: ベッドの支度ができていません
phrases.game.facility.brownout: マナ不足で低速
phrases.game.facility.closed: 休業中
phrases.game.facility.closed_by_order: 命令により{end}まで閉鎖
phrases.game.facility.demolishing: 解体のため閉鎖中
phrases.game.facility.evacuated: "{end}まで避難中"
phrases.game.facility.filtered_out: 表現の設定により休業中
phrases.game.facility.missing_definition: この施設を定義したパックがありません
phrases.game.facility.no_access: 入口までたどり着けません
phrases.game.facility.no_power: マナ不足で停止中
phrases.game.facility.no_staff: 従業員がいません
phrases.game.facility.out_of_stock: "{name}が品切れです"
phrases.game.facility.outside_hours: 営業は{start}から{end}まで
phrases.game.facility.under_construction: 工事中
phrases.game.facility.unsupported: 床が重さを支えられません
phrases.game.facility.worn: ひどく傷んでいます
phrases.game.facility.worn_out: 故障中

phrases.game.feeling.affinity: 好意
phrases.game.feeling.boldness: 大胆さ
phrases.game.feeling.curiosity: 好奇心
phrases.game.feeling.fear: 恐れ
phrases.game.feeling.grievances: 不満
phrases.game.feeling.jealousy: 嫉妬
phrases.game.feeling.kindness: 優しさ
phrases.game.feeling.mood: あなたへの心証
phrases.game.feeling.obligation: 恩義
phrases.game.feeling.shield: 心の壁
phrases.game.feeling.sociability: 社交性
phrases.game.feeling.thrift: 倹約心
phrases.game.feeling.trust: 信頼
phrases.game.feeling.wares: 取引できる品

phrases.game.finding.conduct: あなたの振る舞い
phrases.game.finding.illegal_goods: 禁制品を発見
phrases.game.finding.illicit_room: 無許可の施設を捜索
phrases.game.finding.incident: 事件の痕跡
phrases.game.finding.risky_policy: 危険な営業を現認
phrases.game.finding.testimony: 客の証言
phrases.game.finding.undeclared: 帳簿にない売上
phrases.game.finding.unpaid_wages: 賃金の未払い

phrases.game.guest.abandoning: 行列をあきらめました
phrases.game.guest.deciding: 考え中
phrases.game.guest.despawning: 退館
phrases.game.guest.entering: 入館中
phrases.game.guest.fleeing: 避難中
phrases.game.guest.incapacitated: 倒れています
phrases.game.guest.interrupted: 中断されました
phrases.game.guest.leaving: 退出中
phrases.game.guest.moving: 移動中
phrases.game.guest.queuing: 行列中
phrases.game.guest.receiving_service: 利用中
phrases.game.guest.replanning: 道を探しています
phrases.game.guest.spawning: 到着

phrases.game.haul.assigned: 次に運びます
phrases.game.haul.blocked: 運搬係が通れません
phrases.game.haul.delivering: 運搬中
phrases.game.haul.picking_up: 引取中
phrases.game.haul.reserved: 運搬係待ち

phrases.game.hold.funds: 残りの代金か資材を待っています
phrases.game.hold.groundwork: 床・掘削・撤去の完了を待っています
phrases.game.hold.in_use: 客の退出と荷物の搬出を待っています
phrases.game.hold.no_builder: 建設できる人を待っています
phrases.game.hold.out_of_reach: 大工が近づけません

phrases.game.inspection.arriving: 到着
phrases.game.inspection.blocked_entry: 立ち入れず
phrases.game.inspection.cancelled: 中止
phrases.game.inspection.check_in: 玄関で受付中
phrases.game.inspection.closed: 終了
phrases.game.inspection.departing: 退出中
phrases.game.inspection.hostile: 追い払われた
phrases.game.inspection.interrupted: 中断
phrases.game.inspection.patrolling: 巡回中
phrases.game.inspection.resolving: 裁定中
phrases.game.inspection.reviewing: 帳簿を確認中
phrases.game.inspection.scheduled: こちらへ移動中

phrases.game.job.build: 建設中
phrases.game.job.demolish: 解体中
phrases.game.job.dig: 掘削中
phrases.game.job.fixture: 取付中
phrases.game.job.remove_fixture: 撤去中
phrases.game.job.repair: 修理中
phrases.game.job.upgrade: 改装中

phrases.game.loss.complaints: 苦情
phrases.game.loss.lost_sales: 逃した売上
phrases.game.loss.waste: むだな出費
phrases.game.memory.chat: "{name}との立ち話"
phrases.game.memory.dialogue: あなたとの会話：{what}
phrases.game.memory.incident: 居合わせた：{what}
phrases.game.memory.rumour: うわさ：{what}
phrases.game.mend.beds_unmade: 掃除のできる人が勤務中か確かめてください。
phrases.game.mend.brownout: マナ炉を建てるか、マナを使う施設を休ませてください。
phrases.game.mend.closed: 営業を再開してください。
phrases.game.mend.closed_by_order: 命令が解けるのを待ってください。
phrases.game.mend.demolishing: 残すなら解体を取り消してください。
phrases.game.mend.evacuated: 安全になるまで待ってください。
phrases.game.mend.filtered_out: 表現の設定を変えてください。
phrases.game.mend.missing_definition: ほかの施設に置き換えるか、解体してください。
phrases.game.mend.no_access: 通路と階段で玄関につないでください。
phrases.game.mend.no_power: マナ炉を建てるか、マナを使う施設を休ませてください。
phrases.game.mend.no_staff: この時間に誰かを配属するか、自分で入ってください。
phrases.game.mend.awaiting_haul: 宿に在庫があります。運搬係が勤務中か確かめてください。
phrases.game.mend.delivery_due: "追加分が{time}に届きます。"
phrases.game.mend.out_of_stock: 発注か調理をして、運搬係が勤務中か確かめてください。
phrases.game.mend.still_gathering: たまるまで待ってください。
phrases.game.mend.covered: 上にある部屋を取り壊すか、もっと高い所に建ててください。
phrases.game.mend.outside_hours: 時間になれば開きます。
phrases.game.mend.under_construction: 工事の完了を待ってください。
phrases.game.mend.unsupported: 支柱を足すか、床を樹につないでください。
phrases.game.mend.worn: 壊れる前に修理してください。
phrases.game.mend.worn_out: 修理してください。

phrases.game.need.hunger: 空腹
phrases.game.need.hygiene: 汚れ
phrases.game.need.intimacy: 夜遊び
phrases.game.need.leisure: 退屈
phrases.game.need.medical: 体調
phrases.game.need.sleep: 眠気

phrases.game.notice.arrested: "{name}が取り調べのため連行されました。"
phrases.game.notice.backlog: 処理が追いつかないため一時停止しました。速度を下げてください。
phrases.game.notice.bankrupt: 債権者に鍵を取り上げられました。宿は破産しました。
phrases.game.notice.books_recounted: セーブを修復しました。残高を帳簿から計算し直しました。
phrases.game.notice.belongings_left: "{name}は荷物を持たずに宿を出ました。荷物は忘れ物として預かっています。"
phrases.game.notice.brought_out: 取り残された人を救い出しました。
phrases.game.notice.brought_out_named: 取り残された{name}を救い出しました。
phrases.game.notice.built: "{name}が完成しました。"
phrases.game.notice.content_misfit: 「{name}」は内容が変わり、元の場所に収まらなくなりました。
phrases.game.notice.content_removed: 「{name}」はゲームからなくなりました。
phrases.game.notice.cosmetic_missing: パック {name} が見つからないため、その絵と文章なしで続けます。
phrases.game.notice.duel: "{name}との決闘！"
phrases.game.notice.event_failed: 「{name}」は実行できず、取り消されました。
phrases.game.notice.from_tomorrow: 明日から：{change}
phrases.game.notice.incident: "{name}：{what}"
phrases.game.notice.overwork_strike: "{name}は働きづめに抗議して、明日までストライキに入った。"
phrases.game.notice.overworked: "{name}は疲れきったまま{hours}時間働き、我慢も限界に近い。勤務を短くするか、人を増やすか、従業員の寝所を建てよう。"
phrases.game.notice.raid_announced: "{time}に襲撃が来ます：{name}。敵の戦力は{strength}、こちらの守りは{defense}です。"
phrases.game.notice.raid_due: 襲撃の知らせです：{name}。
phrases.game.notice.story_put_off: 「{name}」が何度も繰り返されるため、しばらく先送りにしました。
phrases.game.notice.story_cut_short: 「{name}」はゲームの上限を超えたため、一部を省きました。
phrases.game.notice.facility_stopped: "{name}：{reason}"
phrases.game.notice.finished: 「{name}」が完了しました。
phrases.game.notice.in_arrears: "{gold}ゴールドが未払いです。あと{settlements}回の決算で破産します。"
phrases.game.notice.inspection: 査察官が到着しました。
phrases.game.notice.inspection_due: 査察官がこちらへ向かっているとの知らせです。
phrases.game.notice.late: "{name}が遅刻しています：{cause}。"
phrases.game.notice.ledger_imbalance: 帳簿が合わないため決算できません。やり直すと数え直します。
phrases.game.notice.overbooked: 在庫以上の予約があったため、一部を取り消しました。
phrases.game.notice.quest_failed: 「{name}」は期限切れになりました。
phrases.game.notice.quest_started: 新しい目標：{name}
phrases.game.notice.raid: 襲撃です：{name}！
phrases.game.notice.raid_repelled: 襲撃を退けました：{name}。
phrases.game.notice.raid_succeeded: 襲撃者は目的を果たして去りました：{name}。
phrases.game.notice.rank: 世界樹がランク{rank}になりました。
phrases.game.notice.rebalanced: このセーブの後に調整がありました。これからは新しい数値で進みます。
phrases.game.notice.resigned: "{name}が退職しました。"
phrases.game.notice.rivalry: "{name}と{other}の仲が険悪になりました。"
phrases.game.notice.route_pending: "{name}を選ぶと後戻りはできず、ほかの相手との道は閉ざされます。"
phrases.game.notice.route_rivals: "{name}との関係も始まりました。最後に選べるのは一人だけです。"
phrases.game.notice.save_failed: セーブできませんでした（{cause}）。
phrases.game.notice.stalled: 工事が一日止まっています。{reason}。
phrases.game.notice.story_removed: 進行中だった物語の一部がゲームからなくなりました。
phrases.game.notice.stranded: "{name}が玄関から切り離されています。"
phrases.game.notice.strike: "{name}は賃金が払われるまでストライキをします。"
phrases.game.notice.tasks_reopened: セーブを修復しました。担当者のいない仕事{count}件を募集に戻しました。
phrases.game.notice.testimony: "{name}が査察官にうわさを話しました：「{rumour}」"
phrases.game.notice.would_clash: "{name}は{other}とうまくいかないでしょう。"

phrases.game.part.comfort: 居心地
phrases.game.part.craving: 依存
phrases.game.part.danger: 恐怖
phrases.game.part.demand: 需要
phrases.game.part.events: 出来事
phrases.game.part.expectations: 期待との差
phrases.game.part.goodwill: 主人の応対
phrases.game.part.group_fit: 連れ
phrases.game.part.hospitality: 接客
phrases.game.part.interruption: 中断
phrases.game.part.jostled: 押しのけられた
phrases.game.part.let_down: 期待外れ
phrases.game.part.level: レベル
phrases.game.part.need_relief: 欲求
phrases.game.part.novelty: 目新しさ
phrases.game.part.policy: 方針
phrases.game.part.preference: 好み
phrases.game.part.price: 価格
phrases.game.part.quality: 品質
phrases.game.part.risk: 危険
phrases.game.part.travel: 道のり
phrases.game.part.wait: 待ち時間

phrases.game.part.wear: 傷み
phrases.game.part.wishes: お目当て
phrases.game.placement.filtered_out: 表現の設定により建てられません。
phrases.game.placement.isolated: 通路の真下か、掘削済みの場所の隣から掘ってください。
phrases.game.placement.locked: ランク{count}が必要です。
phrases.game.placement.needed: これは取り除けません。
phrases.game.placement.needs_shaft: 昇降機には二階分以上の高さが必要です。
phrases.game.placement.needs_shoring: 硬い地盤を横に{count}マス続けて掘るには支保が必要です。
phrases.game.placement.no_access: 通路がつながっていません。
phrases.game.placement.no_mana: 樹か導管に接する必要があります。
phrases.game.placement.not_excavated: 先に掘削が必要です。
phrases.game.placement.nothing_to_do: そこですることはありません。
phrases.game.placement.occupied: ほかのものがあります。
phrases.game.placement.out_of_bounds: 世界樹はまだそこまで届きません。
phrases.game.placement.too_high: "{floor}階以下にしか建てられません。"
phrases.game.placement.too_low: "{floor}階以上にしか建てられません。"
phrases.game.placement.too_many_cells: 一度に指示できるのは{count}マスまでです。
phrases.game.placement.unsupported: 樹につながった十分に丈夫な床が必要です。
phrases.game.placement.wrong_layer: 表と裏が違います。
phrases.game.placement.wrong_rotation: その向きには置けません。
phrases.game.placement.wrong_zone: その高さには建てられません。

phrases.game.problem.broken: 故障していて{count}人を逃した
phrases.game.problem.closed: 閉まっていて{count}人を逃した
phrases.game.problem.danger: "{count}人が怖い目にあった"
phrases.game.problem.dirt: 汚れへの苦情{count}件
phrases.game.problem.expectations: "{count}人が期待外れに思った"
phrases.game.problem.fines: 罰金など{count}件
phrases.game.problem.full: 満席で{count}人を逃した
phrases.game.problem.high_price: 値段が高くて{count}人を逃した
phrases.game.problem.idle_wages: "{name}は{count}時間手が空いていた"
phrases.game.problem.late_haul: "{name}の運搬が遅れて{count}人を逃した"
phrases.game.problem.low_quality: "{name}{count}人の求める質に届かなかった"
phrases.game.problem.missed_wish: "{count}人の望みがかなわなかった：「{name}」"
phrases.game.problem.no_back_way: 盆やモップの出入りへの苦情{count}件
phrases.game.problem.no_bed: "{count}人が寝床を取れなかった"
phrases.game.problem.no_mana: マナ不足で{count}人を逃した
phrases.game.problem.noise: 騒音への苦情{count}件
phrases.game.problem.not_made: "{name}が間に合わず{count}人を逃した"
phrases.game.problem.out_of_stock: "{name}が切れて{count}人を逃した"
phrases.game.problem.out_of_time: "{count}人が立ち寄れずに帰った：「{name}」"
phrases.game.problem.overcharging: 値段への苦情{count}件
phrases.game.problem.overwork: "{name}は疲れきったまま{count}時間働いた"
phrases.game.problem.plunder: 襲撃でお金を奪われた
phrases.game.problem.queue: "{count}人が列を離れた"
phrases.game.problem.refunds: 返金・貸し倒れ{count}件
phrases.game.problem.spoilage: "{name}が{count}個傷んだ"
phrases.game.problem.turned_away: "{count}人が宿に入れなかった"
phrases.game.problem.unmade_beds: 寝床が整わず、{count}人を逃した
phrases.game.problem.unreachable: たどり着けず{count}人を逃した
phrases.game.problem.unserved: "{count}人の「{name}」を満たす部屋がなかった"
phrases.game.problem.unstaffed: 従業員がおらず{count}人を逃した
phrases.game.problem.waiting: 待ち時間への苦情{count}件
phrases.game.problem.wear: 傷みへの苦情{count}件
phrases.game.pronoun.female.they: 彼女
phrases.game.pronoun.female.them: 彼女
phrases.game.pronoun.female.their: 彼女の
phrases.game.pronoun.female.theirs: 彼女のもの
phrases.game.pronoun.female.themself: 彼女自身
phrases.game.pronoun.male.they: 彼
phrases.game.pronoun.male.them: 彼
phrases.game.pronoun.male.their: 彼の
phrases.game.pronoun.male.theirs: 彼のもの
phrases.game.pronoun.male.themself: 彼自身
phrases.game.pronoun.other.they: その人
phrases.game.pronoun.other.them: その人
phrases.game.pronoun.other.their: その人の
phrases.game.pronoun.other.theirs: その人のもの
phrases.game.pronoun.other.themself: その人自身
phrases.game.prospect.condition: 耐久
phrases.game.prospect.daily: 維持費：1日{gold}G
phrases.game.prospect.draws: マナ：{count}必要（宿の余りは{spare}）
phrases.game.prospect.gives: マナ：{count}供給
phrases.game.prospect.goods_quality: 作る品への品質加算
phrases.game.prospect.hours: 営業時間：{start}〜{end}
phrases.game.prospect.makes: 作る品：{goods}
phrases.game.prospect.no_staff: 従業員は不要
phrases.game.prospect.places: 定員
phrases.game.prospect.price: 価格
phrases.game.prospect.price_of: "{name}：価格"
phrases.game.prospect.quality: 品質
phrases.game.prospect.quality_of: "{name}：品質"
phrases.game.prospect.staff: 従業員：{name}{count}人（1勤務あたり約{gold}G）
phrases.game.prospect.upkeep: 1日の維持費
phrases.game.prospect.uses: 使う品：{goods}
phrases.game.reason.absent: 宿に{name}がある間は選べない
phrases.game.reason.annals: 年代記の記載数
phrases.game.reason.both: "{first}、{second}"
phrases.game.reason.during: 「{name}」の間に限る
phrases.game.reason.either: "{first}、または{second}"
phrases.game.reason.eq: "{name}がちょうど{bound}必要（現在{actual}）"
phrases.game.reason.exists: 宿に{name}が必要
phrases.game.reason.feeling: "{name}の{feeling}"
phrases.game.reason.flag_off: 「{name}」のため選べない
phrases.game.reason.flag_on: 「{name}」が必要
phrases.game.reason.gt: "{name}が{bound}を超えること（現在{actual}）"
phrases.game.reason.gte: "{name}が{bound}必要（現在{actual}）"
phrases.game.reason.happened: 「{name}」の後に限る
phrases.game.reason.has_forgotten: "{name}があなたの言葉を覚えているあいだは不可"
phrases.game.reason.has_heard: "{name}が「{rumour}」を耳にしていることが必要"
phrases.game.reason.has_not_heard: "{name}が「{rumour}」を耳にしたあとは不可"
phrases.game.reason.in_window: "{start}から{end}まで"
phrases.game.reason.lt: "{name}が{bound}未満であること（現在{actual}）"
phrases.game.reason.lte: "{name}が{bound}以下であること（現在{actual}）"
phrases.game.reason.ne: "{name}が{bound}以外であること"
phrases.game.reason.never: 選べない
phrases.game.reason.no_path: "{start}から{end}への道がある間は選べない"
phrases.game.reason.not_during: 「{name}」の間は選べない
phrases.game.reason.not_happened: 「{name}」の後は選べない
phrases.game.reason.not_route: "{name}との関係が「{lock}」の間は選べない"
phrases.game.reason.outside_window: "{start}から{end}の間は選べない"
phrases.game.reason.path: "{start}から{end}への道が必要"
phrases.game.reason.remembers: "{name}があなたの言葉を覚えているあいだだけ"
phrases.game.reason.researched: 研究「{name}」が必要
phrases.game.reason.route: "{name}との関係が「{lock}」であること"
phrases.game.reason.route_closed: "{name}との道は閉ざされている"
phrases.game.reason.rumour_hearers: 「{rumour}」を聞いた人数
phrases.game.reason.rumour_strength: 「{rumour}」の勢い
phrases.game.reason.untold: 物語の成り行き次第

phrases.game.refusal.already_so: すでにそうなっています。
phrases.game.refusal.asleep: "{name}は起きていません。"
phrases.game.refusal.books_unbalanced: 帳簿が合うまでお金は動かせません。
phrases.game.refusal.busy: "{name}は手が離せません。"
phrases.game.refusal.cannot_pay: "{name}は{gold}ゴールドしか持っていません。"
phrases.game.refusal.chatting: "{name}はほかの人と話しています。数分で終わります。"
phrases.game.refusal.closed_by_order: 今は命令により閉鎖中です。
phrases.game.refusal.conflict: 見たときから状況が変わりました。
phrases.game.refusal.day_has_passed: その日はもう過ぎました。
phrases.game.refusal.does_not_fit: 同じ場所には収まりません。
phrases.game.refusal.duel_under_way: 決闘の最中です。
phrases.game.refusal.enough_for_today: 今日はもう十分です。
phrases.game.refusal.filtered_out: 表現の設定により選べません。
phrases.game.refusal.fully_staffed: その時間帯の人手は足りています。
phrases.game.refusal.game_over: 宿は廃業しました。
phrases.game.refusal.go_nearer: 相手のいる部屋へ行きましょう。
phrases.game.refusal.go_there: あなたが{name}にいる必要があります。
phrases.game.refusal.in_use: 先に閉鎖して空にする必要があります。
phrases.game.refusal.inspection_under_way: すでに査察官が向かっています。
phrases.game.refusal.invalid_payload: 指示の内容が足りません。
phrases.game.refusal.loan_taken: 融資は一度きりです。
phrases.game.refusal.look_again: もう一度確かめてから決めてください。
phrases.game.refusal.needs_level: レベル{level}が必要です。
phrases.game.refusal.no_buyer: 買い手が宿にいません。
phrases.game.refusal.no_news: "{name}に新しい話はありません"
phrases.game.refusal.no_quantity: 1以上にしてください。
phrases.game.refusal.no_seller: 売り手が宿にいません。
phrases.game.refusal.no_such_policy: この施設にその方針はありません。
phrases.game.refusal.nobody_sells: それを売ってくれる仕入先がありません。
phrases.game.refusal.not_found: 対象はもうありません。
phrases.game.refusal.not_the_moment: 今はその時ではありません。
phrases.game.refusal.story_limit: 物語がゲームの上限を超えています。
phrases.game.refusal.not_your_trade: あなたが買い手か売り手でなければなりません。
phrases.game.refusal.nothing_to_undo: 取り消せる指示はありません。
phrases.game.refusal.one_rank_at_a_time: ランクは一つずつしか上がりません。
phrases.game.refusal.one_research_at_a_time: ほかの研究が進行中です。
phrases.game.refusal.out_of_earshot: "{name}は遠すぎて、声が届きません。"
phrases.game.refusal.price_out_of_range: 価格は{min}%から{max}%の間で設定できます。
phrases.game.refusal.raid_under_way: すでに襲撃者が向かっています。
phrases.game.refusal.resent_too_late: その指示は古すぎて再送できません。
phrases.game.refusal.retry_settlement: 決算をやり直してください。
phrases.game.refusal.same_party: 自分自身とは取引できません。
phrases.game.refusal.sold_out: "{name}の手持ちは残り{count}個です。"
phrases.game.refusal.too_soon: "{day}日目の{time}まではできません。"
phrases.game.refusal.tried_already: それはもう試しました。
phrases.game.refusal.wants_no_more: "{name}が買うのはあと{count}個までです。"
phrases.game.refusal.work_under_way: そこはすでに工事の予定があります。
phrases.game.refusal.wrong_role: そこで働く資格がありません。

phrases.game.rise.expectations: 客が求める品質は当初より{count}高い。
phrases.game.rise.goods: 仕入れ値は当初より{count}%高い。
phrases.game.rise.rent: 地代は1日{count}ゴールド。
phrases.game.rise.wages: 賃金は当初より{count}%高い。
phrases.game.rise.wish: "{kind}「{asks}」"
phrases.game.rooms.above_ground: 地上の{name}
phrases.game.rooms.any: 施設
phrases.game.rooms.back: 裏の{name}
phrases.game.rooms.boundary: 一階の{name}
phrases.game.rooms.front: 表の{name}
phrases.game.rooms.of_level: レベル{level}以上の{name}
phrases.game.rooms.tagged: 「{tag}」の{name}
phrases.game.rooms.underground: 地下の{name}
phrases.game.rooms.working: 稼働中の{name}

phrases.game.route.closed: 終了
phrases.game.route.exclusive_locked: 確定
phrases.game.route.exclusive_pending: 返事待ち
phrases.game.route.none: 未開始
phrases.game.route.soft: 進行中

phrases.game.skill.cooking: 料理
phrases.game.skill.hospitality: 接客
phrases.game.skill.medicine: 医術
phrases.game.skill.operation: 作業
phrases.game.skill.security: 警備

phrases.game.staff.available: 待機中
phrases.game.staff.breaking: 休憩中
phrases.game.staff.commuting: 出勤中
phrases.game.staff.detained: 拘束中
phrases.game.staff.eating: 食事中
phrases.game.staff.fleeing: 避難中
phrases.game.staff.incapacitated: 倒れています
phrases.game.staff.moving_to_task: 移動中
phrases.game.staff.off_duty: 勤務外
phrases.game.staff.seeking_medical: 治療中
phrases.game.staff.sleeping: 就寝中
phrases.game.staff.strike: ストライキ中
phrases.game.staff.working: 作業中

phrases.game.story.came_to_nothing: 結局うまくいかなかった（{reason}）。
phrases.game.story.score_share: 難易度：{percent}%
phrases.game.story.walk_away: この会話を切り上げる
phrases.game.story.change: "{name} {count}"
phrases.game.story.cost: "{name} {count}"
phrases.game.story.faded: ここでの出来事は語らないでおく。
phrases.game.story.hearsay: 「{text}」
phrases.game.story.owner: あなた
phrases.game.story.someone: 誰か
phrases.game.story.something: 何か
phrases.game.story.the_inn: この宿
phrases.game.story.uncertain: あとは運しだい

phrases.game.summary.assets: 資産
phrases.game.summary.costliest: いちばんの損失（{gold}G）：{what} · {advice}
phrases.game.summary.debt: 負債
phrases.game.summary.guests: 来客
phrases.game.summary.heading: "{day}日目"
phrases.game.summary.profit: 利益
phrases.game.summary.satisfaction: 満足度
phrases.game.summary.services: 利用

phrases.game.task.build: 建設
phrases.game.task.chore: 用事
phrases.game.task.clean: 掃除
phrases.game.task.craft: 調理・製作
phrases.game.task.guard: 防衛
phrases.game.task.haul: 運搬
phrases.game.task.rescue: 救護
phrases.game.task.serve: 接客

phrases.game.value.action_points: 行動力
phrases.game.value.assets: 資産
phrases.game.value.broken_rooms: 壊れた部屋の数
phrases.game.value.convictions: 処分歴
phrases.game.value.day: 日
phrases.game.value.debt: 負債
phrases.game.value.evidence_points: 証拠の重さ
phrases.game.value.faith: 信仰
phrases.game.value.faith_lifetime: 累計の信仰
phrases.game.value.fine_at_stake: 見込まれる罰金
phrases.game.value.gold: ゴールド
phrases.game.value.guests: 客数
phrases.game.value.guests_lifetime: 累計の来客
phrases.game.value.heat: 注目度
phrases.game.value.influence: 影響力
phrases.game.value.last_satisfaction: 前日の満足度
phrases.game.value.lowest_durability: 最も傷んだ部屋の耐久
phrases.game.value.materials: 資材
phrases.game.value.raid_defense: 守り
phrases.game.value.raid_hour: 襲撃の時刻
phrases.game.value.raid_loss: 襲撃で見込まれる損害
phrases.game.value.raid_strength: 敵の戦力
phrases.game.value.rank: ランク
phrases.game.value.reputation: 評判
phrases.game.value.staff_count: 従業員数
phrases.game.value.suspicion: 疑念

phrases.game.verdict.arrest_attempt: 罰金{gold}ゴールド、営業停止、押収、逮捕状。
phrases.game.verdict.confiscation: 罰金{gold}ゴールド、営業停止、物品の押収。
phrases.game.verdict.fine: 罰金{gold}ゴールド。
phrases.game.verdict.no_action: 問題なし。
phrases.game.verdict.raid_escalation: 罰金{gold}ゴールドとすべての処分。さらに強制捜査が行われます。
phrases.game.verdict.temporary_closure: 罰金{gold}ゴールドと営業停止。
phrases.game.verdict.warning: 警告。

phrases.game.wish.arriving: "{start}～{end}に着いた客のみ"
phrases.game.wish.max_price: "{gold}ゴールド以下"
phrases.game.wish.min_quality: 品質{count}以上
quest.hazard.drought.description: 黄色い葉の二日後、樹のマナは半分以下になる。マナ炉を建てるか、閉める部屋を選んで厨房の分を残すこと。
quest.hazard.drought.display_name: 渇きを乗り切る
quest.hazard.drought.failure_result: 暗闇の水風呂というのは、人がつい話題にする類のものだ。
quest.hazard.drought.goals.0.text: 渇きが終わり、その日の満足度が50以上
quest.hazard.drought.result: たいていの客は、蝋燭は雰囲気づくりだと思っていた。
quest.hazard.fever.description: 予告から二晩目の03:00に、樹皮熱が寝室へ届く。部屋を清潔に保ち、掃除と応急手当のために夜勤を置くこと。
quest.hazard.fever.display_name: 熱病を乗り切る
quest.hazard.fever.failure_result: 人々は息を止めて前を通るようになった。
quest.hazard.fever.goals.0.text: 熱病が去り、前日の満足度が50以上
quest.hazard.fever.result: 寝込むなら街道一の宿だと言われている。
quest.hazard.fire.description: 予告の翌日19:00に、厨房の煙道から火が出る。10マス以内に雨水槽を置き、その晩は従業員を勤務させ、燃えたところは修理すること。
quest.hazard.fire.display_name: 火事を乗り切る
quest.hazard.fire.failure_result: 旅人は街道から黒い窓を見て、そのまま歩いていく。
quest.hazard.fire.goals.0.text: 火が消え、壊れた部屋がない
quest.hazard.fire.result: たいへん手際のよい火事だったと、御者たちの意見は一致した。
quest.hazard.flood.description: 予告の翌日15:00に、根と一階へ川の水が入る。低い部屋の4マス以内に支保工を置き、あとで修理すること。
quest.hazard.flood.display_name: 出水を乗り切る
quest.hazard.flood.failure_result: 湿っぽい宿だという評判が立ちはじめた。
quest.hazard.flood.goals.0.text: 水が引き、ひどく傷んだ部屋がない
quest.hazard.flood.result: 鱒は献立に載り、好評である。
quest.hazard.gale.description: 予告の翌日16:00ごろ、大風が高い部屋を襲う。前もって修理し、3マス以内に柱を立て、壊れたところは直すこと。
quest.hazard.gale.display_name: 大風を乗り切る
quest.hazard.gale.failure_result: 客は、壁を押さえていてくれと頼まれるのにうんざりしている。
quest.hazard.gale.goals.0.text: 大風が去り、ひどく傷んだ部屋がない
quest.hazard.gale.result: 窓がすべて元に戻ったのは、街道でこの宿がいちばん早かった。
quest.hazard.rush.description: 予告の翌日、いつもの二倍の客が来る。席、寝台、在庫、人手をそろえておくこと。
quest.hazard.rush.display_name: 大入りを乗り切る
quest.hazard.rush.failure_result: 払っただけの値打ちはあった、とパイクは言っている。
quest.hazard.rush.goals.0.text: 大勢の客が、満足度55以上で帰る
quest.hazard.rush.result: パイクが窓際の席代を返せと言ってきた。
quest.holt.a_clean_page.description: 行いを改めた宿には、ホルトが口添えをしてくれる。四日以内に注目度を下げる。
quest.holt.a_clean_page.display_name: 白紙の頁
quest.holt.a_clean_page.failure_result: 「わざわざ鉛筆を削っておいたのですが」とホルト。
quest.holt.a_clean_page.result: 彼は新しい頁を開き、いささか儀式ばって撫でつけた。
quest.lesson.a_prayer_in_the_boughs.description: 地上に木の葉の祠を建て、祠と満足した客から信仰を集める。
quest.lesson.a_prayer_in_the_boughs.display_name: 枝の上の祈り
quest.lesson.a_prayer_in_the_boughs.result: 風もないのに、祠のリボンが一斉に持ち上がった。「これが上」とミラ。「下は、樹がランク2になって根が伸びてからね。それまでは『目標』（{key.goals}）で、信仰を研究に使うといいわ」
quest.lesson.a_room_in_the_roots.description: 廊下の下を掘り、階段を下ろして、地下に部屋をひとつ建てる。まっとうな部屋でかまわない。
quest.lesson.a_room_in_the_roots.display_name: 根のあいだの部屋
quest.lesson.a_room_in_the_roots.result: 掘った土から150ゴールド入りの甕が出た。「表、裏、上、下。これで全部よ」とミラ。「あとは皿洗いだけ」
quest.lesson.another_pair_of_hands.description: 「従業員」（{key.staff}）を開き、今日の候補からひとり雇う。
quest.lesson.another_pair_of_hands.display_name: 五枚目のエプロン
quest.lesson.another_pair_of_hands.result: 新入りはエプロンとシチューと、栗鼠についての注意を受け取った。トリバーの貯金壺から60ゴールドが出た。
quest.lesson.another_room.description: 「建設」（{key.build}）を開き、戸口が廊下に面するように、枝の上に二人部屋を建てる。
quest.lesson.another_room.display_name: あとふたり分の寝床
quest.lesson.another_room.result: まだおがくずの匂いがする。ミラは枕に小枝を一本ずつ添え、トリバーの貯金壺から100ゴールドをあなたに渡した。
quest.lesson.the_back_of_the_house.description: "{key.layer}で裏側を見る。必要なら裏廊下を延ばし、そこに従業員寮か倉庫を建てる。"
quest.lesson.the_back_of_the_house.display_name: 宿の裏側
quest.lesson.the_back_of_the_house.result: 客がこの部屋を知ることはないだろう。羽目板の裏から、上等の板が十枚と猫が一匹出てきた。
quest.linden.company_for_a_seed.description: 世界樹の種が高慢に育たないよう、「建設」（{key.build}）の「設備」からシダの鉢植えを三つ置く。
quest.linden.company_for_a_seed.display_name: 種の仲間
quest.linden.company_for_a_seed.failure_result: 種はまた眠ってしまった。「十年ほどしたら、また試すそうです」とリンデン。
quest.linden.company_for_a_seed.result: 親指の爪ほどの双葉が出た。樹全体が、覗き込むように少し傾いた。
quest.main.lantern_night.description: 世界樹をランク3に育て、14日目が明けて帳簿が締まるときに、支払いが滞っていないこと。
quest.main.lantern_night.display_name: 灯籠祭
quest.main.the_crown_of_the_tree.description: 宿を、それを支える樹に負けないほど大きくする。
quest.main.the_crown_of_the_tree.display_name: 世界樹の頂
quest.main.the_crown_of_the_tree.result: 最上階の客から、星がうるさいという苦情が来るようになった。
quest.main.the_wardens_charter.description: 評判がよく、長く続いた宿には、街道監察局が認可状を出す。
quest.main.the_wardens_charter.display_name: 監察局の認可状
quest.main.the_wardens_charter.result: 認可状は両手を広げたほどの長さで、街道で鵞鳥を一羽放し飼いにする権利がついていた。
quest.mira.a_table_worth_the_walk.description: 食堂を三日以内にレベル2にできるかどうか、ミラが運送屋と賭けをした。部屋をクリックすると改装できる。
quest.mira.a_table_worth_the_walk.display_name: 歩いてでも行きたい食堂
quest.mira.a_table_worth_the_walk.failure_result: ミラは運送屋の騾馬の手入れをする羽目になった。彼女はそのことに、何度も、触れなかった。
quest.mira.a_table_worth_the_walk.goals.0.text: 食堂をレベル2に改装する
quest.mira.a_table_worth_the_walk.result: 運送屋は120ゴールドを払い、昼食をとっていった。給仕はミラが自らつとめた。
quest.nettle.room_below.description: 地下に部屋がひとつあるとありがたい、とネトル婆さんは言う。理由は言わない。掘削はランク2からできる。
quest.nettle.room_below.display_name: 樽の置き場所
quest.nettle.room_below.failure_result: 「いいんだよ」とネトル。「頼りになる人に頼むから」
quest.nettle.room_below.result: その部屋には、作った覚えのない戸がひとつ増えていた。急須に250ゴールド入っていた。
quest.pike.win_back_the_road.description: パイクは道しるべの向きは変えられても、人の口は変えられない。回り道してでも泊まりたい宿になろう。
quest.pike.win_back_the_road.display_name: 街道を取り戻せ
quest.pike.win_back_the_road.failure_result: 朝の乗合馬車は、停車場を金鹿亭に変えた。パイクが玄関先で手を振っている。
quest.pike.win_back_the_road.result: 御者たちは通りがかりに、速度も落とさず道しるべを直していくようになった。

quest.rank.a_town_in_a_tree.description: 舞台の技を研究してパイクのために芝居小屋を建て、養生に来る人のために高いところへ日だまりの療養室を建てること。
quest.rank.a_town_in_a_tree.display_name: 樹の上の町
quest.rank.a_town_in_a_tree.result: 北街道の新しい地図では、世界樹に小さな丸がついている。町の記号だ。
quest.rank.both_ends.description: 星灯の研磨を研究して雲の上に空の船着き場を建て、根の泉まで掘り下げること。
quest.rank.both_ends.display_name: 樹の両端
quest.rank.both_ends.result: 船着き場から落とした硬貨が泉に届くのは、お茶の時間ごろになる。それでも願いは有効だ。
quest.rank.room_for_one_more.description: 世界樹から、三日後の晩の予約が入った。月の寝所と樹冠の舞殿を用意しておくこと。
quest.rank.room_for_one_more.display_name: あとひとり分の部屋
quest.rank.room_for_one_more.result: ミラが自分で銀の寝台を整え、枕に何かの小枝を置いた。
quest.rank.the_drove_road.description: 牛追いたちは、寝転がる藁と、囲める丸焼きを求めている。隊商の中庭と宴の広間を建てること。
quest.rank.the_drove_road.display_name: 牛追いの道
quest.rank.the_drove_road.result: 牛追いの道は、宿の門の前を通るように曲がった。誰が動かしたわけでもない。牛があちらへ行かなくなったのだ。
quest.rank.two_more_roads.description: 高い枝にグリフォンの止まり木を、深い岩盤に坑夫の広間を建て、そのあいだを歩かずに済むよう、かご昇降機をつけること。
quest.rank.two_more_roads.display_name: もうふたつの街道
quest.rank.two_more_roads.result: 宿の玄関は三つになり、ミラは足拭きを二枚追加で注文した。
race.dryad.display_name: ドライアド
race.dryad.names.a: ソレル
race.dryad.names.b: ローワン
race.dryad.names.c: タンジー
race.dryad.names.d: アルダー
race.dryad.names.e: ブライオニー
race.dwarf.display_name: ドワーフ
race.dwarf.names.a: ブロッカ
race.dwarf.names.b: ドゥルン
race.dwarf.names.c: ヘルカ
race.dwarf.names.d: トルヴィ
race.dwarf.names.e: グリムサ
race.human.display_name: 人間
race.human.names.a: アグネス
race.human.names.b: ピアズ
race.human.names.c: ホブ
race.human.names.d: イーディス
race.human.names.e: レイフ
race.human.names.f: ジョーン
race.human.names.g: ワット
race.human.names.h: シビル

raid.pikes_men.display_name: パイクの雇った男たち
raid.root_gang.display_name: 根っこの一味
raid.wardens.display_name: 街道監察局

research.arts.stagecraft.description: せり、雷の鳴り物、糸で吊った月。ランク5から芝居小屋を建てられます。
research.arts.stagecraft.display_name: 舞台の技
research.building.false_panels.description: 壁にしか見えない建具です。隣の部屋を目立たなくする隠し壁を作れるようになります。
research.building.false_panels.display_name: 隠し壁の細工
research.care.herb_lore.description: 世界樹の枝の股に何が生え、何に効くのか。空中菜園を作れるようになり、工房では包帯を作れます。
research.care.herb_lore.display_name: 薬草の知識
research.comfort.featherbeds.description: フクロウの抜け羽で、月に一枚は布団ができます。ランク2から、貴族も泊まれる梢の貴賓室を建てられます。
research.comfort.featherbeds.display_name: 羽根布団
research.craft.lamp_cutting.description: 正しく磨いたマナ結晶は一生輝きます。工房で星灯を作れるようになり、ランク6からはそれを売る空の船着き場を建てられます。
research.craft.lamp_cutting.display_name: 星灯の研磨
research.faith.bell_founding.description: 隣の谷まで届く音色です。ランク2から、祠より多くの信仰を集める鐘楼を建てられます。
research.faith.bell_founding.display_name: 鐘の鋳造
research.faith.star_charts.description: てっぺんの枝からは、書物にあるより多くの星が見えます。ランク2から星見台を建てられます。
research.faith.star_charts.display_name: 星図
research.kitchen.brewing.description: 大麦と雨水と辛抱。醸造所を建てれば、運送屋からエールを買わずに済みます。
research.kitchen.brewing.display_name: 醸造
research.kitchen.pastry.description: 鞍袋に入れても崩れないパイ皮です。席が空くのを待てないお客のために、パイ屋を建てられます。
research.kitchen.pastry.display_name: 湯ごねのパイ生地
research.logistics.auto_order.description: 部屋ごとに在庫の目安を決めておくと、自動で注文するようになります。
research.logistics.auto_order.display_name: 定期発注
research.roots.distilling.description: 銅さえあれば、カブも化けます。ランク2から蒸留所を建てられます。監察局はこれを禁じています。
research.roots.distilling.display_name: 蒸留
research.roots.mycology.description: 根に生えるもののうち、二度食べられるのはどれか。ランク2からきのこ蔵を建て、肉なしでシチューを作れます。
research.roots.mycology.display_name: きのこ学
research.roots.prize_rules.description: 刃物なし、噛みつきなし、賭け金は胴元が預かる。ランク2から地下闘技場を作れます。監察局はこれを禁じています。
research.roots.prize_rules.display_name: 拳闘の掟
research.trade.fair_measure.description: 刻印入りの分銅と、壁に貼った料金表。秤を信用したお客は、1年のあいだ5％多く払ってくれます。
research.trade.fair_measure.display_name: 正直な秤

response.ask_to_leave.description: 知り合いの名をほのめかせば、巡回はそこで終わります。すでに見つかった証拠は残ります。
response.ask_to_leave.display_name: 有力者の名を出す
response.bribe.description: 査察の前なら来訪を取りやめに、最中なら手帳を白紙にできるかもしれません。
response.bribe.display_name: 賄賂を渡す
response.bribe.failure_result: 財布は重さを量られ、札を付けられ、証拠として持ち去られた。
response.bribe.result: 財布が消え、問題も消えた。
response.call_in_favour.description: ネトル婆さんは誰の母親とも知り合いです。お金はかかりませんが、忘れてはもらえません。
response.call_in_favour.display_name: 貸しを返してもらう
response.call_in_favour.result: 床下へひとこと伝わった。大柄な人が何人か、家の用事を思い出した。
response.conceal.description: 査察官がまだ知らない部屋に、気づかれにくくなります。
response.conceal.display_name: カーテンを引く
response.hide_takings.description: 分け前と引き換えに、リスが金庫の中身を預かります。押し入られて壊される分は防げません。
response.hide_takings.display_name: 売上を隠す
response.hide_takings.result: 金貨は一枚ずつ幹を登っていった。
response.hire_guards.description: 車軸の棒を持った御者たちを一晩雇います。接戦なら覆せますが、宿の守り手もいたほうが確かです。
response.hire_guards.display_name: 用心棒を雇う
response.hire_guards.result: 早めにやって来たので、いちばん脚の多いシチューを出した。
response.negotiate.description: 日ごろの評判がものを言います。
response.negotiate.display_name: 弁明する
response.negotiate.failure_result: 査察官は最後まで話を聞き、それも書き留めた。
response.negotiate.result: 査察官はため息をつき、一行を線で消した。
response.pay_off.description: たいていはうまくいきます。相手も、うまくいったことを忘れません。
response.pay_off.display_name: 金を払って帰らせる
response.pay_off.failure_result: 連中は財布を受け取り、ではのちほど、と言った。
response.pay_off.result: 連中は二度数えてから、次はいつが都合がいいかと訊いた。
response.remedy.description: 見つかった部屋を、査察官の目の前で閉めます。
response.remedy.display_name: その場で是正する
response.resist.description: 手帳をかまどに放り込めるかもしれません。どちらにせよ、監察局は大勢で戻ってきます。
response.resist.display_name: 査察官を追い出す
response.show_papers.description: 書類がすぐ出てくれば、査察官も長居する理由がなくなります。
response.show_papers.display_name: 書類を見せる

response.shut_rooms.description: 違法な部屋を一日閉めます。見つけるものが減れば、来る人数も減ります。
response.shut_rooms.display_name: 部屋を閉める
response.shut_rooms.result: どの扉にも札が掛かった。「リネン室」と書いてある。
role.builder.display_name: 大工
role.cleaner.display_name: 清掃係
role.cook.display_name: 料理人
role.guard.display_name: 衛兵
role.host.display_name: 接客係
role.medic.display_name: 治療師
role.minstrel.display_name: 楽士
role.porter.display_name: 運搬係

rumour.complaint.crush.display_name: 肘だらけ
rumour.complaint.crush.text: 世界樹の宿の階段は、肘だらけだ。
rumour.complaint.poison.display_name: シチューに何かが
rumour.complaint.poison.text: "{place}で食べた人が、緑色になったそうだ。"
rumour.complaint.service.display_name: ひどい扱い
rumour.complaint.service.text: "{place}より、溝の中のほうがまだ大事にしてもらえる。"
rumour.complaint.thieves.display_name: 手癖の悪い連中
rumour.complaint.thieves.text: 世界樹の宿では、財布から手を離すな。
rumour.praise.bed.display_name: よく眠れる
rumour.praise.bed.text: "{place}は、枝が揺すって寝かせてくれて、何にも刺されない。"
rumour.praise.keeper.display_name: 感じのいい主人
rumour.praise.keeper.text: 世界樹の宿の主人は、二度目にはもう名前を覚えてくれる。
rumour.praise.table.display_name: うまい飯
rumour.praise.table.text: "{place}は、空きっ腹で登る値打ちがある。"
rumour.praise.wonder.display_name: 一見の価値あり
rumour.praise.wonder.text: "{place}ほどのものは、ここから海までどこにもない。"
rumour.tale.pikes_cuff.display_name: パイクの袖口
rumour.tale.pikes_cuff.text: 金鹿亭の主人は世界樹の宿で昼を食べる。おがくずは持参だ。
rumour.tale.sharp_keeper.display_name: 抜け目のない主人
rumour.tale.sharp_keeper.text: 世界樹の宿の主人と握手をしたら、指の数を数えろ。
rumour.tale.the_back_rooms.display_name: 奥の部屋
rumour.tale.the_back_rooms.text: 世界樹の宿には、監察局の図面に載っていない部屋がある。
rumour.tale.the_cure.display_name: 万病に効くシチュー
rumour.tale.the_cure.text: 世界樹の宿のシチューで死人が歩き、おかわりを頼んだそうだ。
rumour.tale.the_stairs.display_name: 名物の階段
rumour.tale.the_stairs.text: 世界樹の宿の階段で立ち往生せずして、北国を語るなかれ。
rumour.tale.the_tour.display_name: 扉という扉
rumour.tale.the_tour.text: 世界樹の宿には扉が九十あり、ひとつは開けると鳥の巣だ。
rumour.tale.woodworm.display_name: 木食い虫
rumour.tale.woodworm.text: 世界樹が立っているのは、木食い虫が手をつないでいるからだ。
rumour.vice.dealings.display_name: 詮索無用
rumour.vice.dealings.text: "{place}では、誰も監察局の判を見たことがない。"
rumour.vice.fighting.display_name: 床板の血
rumour.vice.fighting.text: "{place}の掃き屑に、歯が混じっていたそうだ。"
rumour.vice.games.display_name: 根の間の勝負ごと
rumour.vice.games.text: "{place}へ行くなら、戸を二度叩き、なくして困る額を持っていけ。"

scenario.lantern_night.description: 本編。トリバー爺さんから、樹の宿を試しに任されました。二週間で花を咲かせましょう。
scenario.lantern_night.display_name: 灯籠祭
scenario.lantern_night.goals.1.text: 支払いができる状態にある
scenario.lantern_night.score.assets.text: 資産{assets}ゴールド
scenario.lantern_night.score.convictions.text: 処分歴{convictions}回
scenario.lantern_night.score.faith.text: 集めた信仰{faith_lifetime}
scenario.lantern_night.score.guests.text: 迎えた客{guests_lifetime}人
scenario.lantern_night.score.influence.text: 影響力{influence}
scenario.lantern_night.score.rank.text: 樹のランク{rank}
scenario.lantern_night.score.reputation.text: 評判{reputation}
scenario.lantern_night.score.won.text: 宿を手に入れた
scenario.sandbox.description: 期限も借金取りもなく、すべて解放済み。好きなものを建て、好きなときに樹を育てましょう。
scenario.sandbox.display_name: サンドボックス
supplier.road.carrier.display_name: 北街道の運送屋
supplier.road.hunters.display_name: 猟師小屋
supplier.roots.smugglers.display_name: 地下の戸を叩く者

trait.highly_strung.display_name: 神経質
trait.night_owl.display_name: 夜型
trait.perfectionist.display_name: 完璧主義
trait.tireless.display_name: 疲れ知らず
