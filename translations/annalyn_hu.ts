<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>AnnalynAlgorithm</name>
    <message>
        <source>%1: the rule is given the facts of the camp.</source>
        <extracomment>%1 is the name of an action.</extracomment>
        <translation>%1: a szabály megkapja a tábor tényeit.</translation>
    </message>
    <message>
        <source>So this part is true.</source>
        <translation>Ez a rész tehát igaz.</translation>
    </message>
    <message>
        <source>So this part is false.</source>
        <translation>Ez a rész tehát hamis.</translation>
    </message>
    <message>
        <source>That makes the whole rule true, so the rest is skipped.</source>
        <translation>Ezzel az egész szabály igaz, így a többi kimarad.</translation>
    </message>
    <message>
        <source>That makes the whole rule true.</source>
        <translation>Ezzel az egész szabály igaz.</translation>
    </message>
    <message>
        <source>That makes the whole rule false, so the rest is skipped.</source>
        <translation>Ezzel az egész szabály hamis, így a többi kimarad.</translation>
    </message>
    <message>
        <source>That makes the whole rule false.</source>
        <translation>Ezzel az egész szabály hamis.</translation>
    </message>
    <message>
        <source>That makes this bracket false, so the rest of it is skipped.</source>
        <translation>Ezzel ez a zárójel hamis, így a többi része kimarad.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <extracomment>The name of an action, and a row of its truth table.</extracomment>
        <translation>%1, %2. eset</translation>
    </message>
    <message>
        <source>Switch a fact or pick a row. Run goes down the truth table.</source>
        <translation>Válts át egy tényt, vagy válassz egy sort. A futtatás végigmegy az igazságtáblán.</translation>
    </message>
    <message>
        <source>The knight is awake.</source>
        <translation>A lovag ébren van.</translation>
    </message>
    <message>
        <source>The knight is asleep.</source>
        <translation>A lovag alszik.</translation>
    </message>
    <message>
        <source>The archer is awake.</source>
        <translation>Az íjász ébren van.</translation>
    </message>
    <message>
        <source>The archer is asleep.</source>
        <translation>Az íjász alszik.</translation>
    </message>
    <message>
        <source>The prisoner is awake.</source>
        <translation>A fogoly ébren van.</translation>
    </message>
    <message>
        <source>The prisoner is asleep.</source>
        <translation>A fogoly alszik.</translation>
    </message>
    <message>
        <source>The dog is here.</source>
        <translation>A kutya itt van.</translation>
    </message>
    <message>
        <source>The dog is away.</source>
        <translation>A kutya távol van.</translation>
    </message>
</context>
<context>
    <name>AnnalynChallenges</name>
    <message>
        <source>Fill in the blank</source>
        <translation>Töltsd ki az üres helyet</translation>
    </message>
    <message>
        <source>Finish the rule for the signal. A name is true when that person is awake.</source>
        <translation>Fejezd be a jelzés szabályát. Egy név akkor igaz, ha az illető ébren van.</translation>
    </message>
    <message>
        <source>Who knows bird calls, and must not be awake?</source>
        <translation>Ki ismeri a madárjeleket, és ki nem lehet ébren?</translation>
    </message>
    <message>
        <source>Put archer in place of the blank.</source>
        <translation>Írd az üres helyre: íjász</translation>
    </message>
    <message>
        <source>prisoner and not ___</source>
        <translation>fogoly és nem ___</translation>
    </message>
    <message>
        <source>Write the rule for the fast attack.</source>
        <translation>Írd meg a gyors támadás szabályát.</translation>
    </message>
    <message>
        <source>Only one of the four facts matters here.</source>
        <translation>Itt a négy tényből csak egy számít.</translation>
    </message>
    <message>
        <source>The name knight is true when he is awake. Which word turns that round?</source>
        <translation>A lovag név akkor igaz, ha ébren van. Melyik szó fordítja ezt meg?</translation>
    </message>
    <message>
        <source>Write the rule for spying.</source>
        <translation>Írd meg a kémkedés szabályát.</translation>
    </message>
    <message>
        <source>The knight, the archer and the prisoner all count. The dog does not.</source>
        <translation>A lovag, az íjász és a fogoly is számít. A kutya nem.</translation>
    </message>
    <message>
        <source>OR is true when at least one of its sides is true. Use it twice.</source>
        <translation>A VAGY akkor igaz, ha legalább az egyik oldala igaz. Használd kétszer.</translation>
    </message>
    <message>
        <source>Write the whole rule for the signal yourself.</source>
        <translation>Írd meg egyedül a jelzés teljes szabályát.</translation>
    </message>
    <message>
        <source>Two things must both hold, so join them with AND.</source>
        <translation>Két dolognak egyszerre kell teljesülnie, ezért ÉS kell közéjük.</translation>
    </message>
    <message>
        <source>One of the two is about someone asleep, so it needs NOT.</source>
        <translation>Az egyik arról szól, hogy valaki alszik, ezért NEM kell elé.</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner. The name dog is true when the dog is here.</source>
        <translation>Írd meg a kiszabadítás szabályát. A kutya név akkor igaz, ha a kutya itt van.</translation>
    </message>
    <message>
        <source>There are two ways to succeed. Put each in brackets, and join them with OR.</source>
        <translation>Kétféleképpen sikerülhet. Tedd mindkettőt zárójelbe, és írj közéjük VAGY-ot.</translation>
    </message>
    <message>
        <source>The first way is: dog and not archer</source>
        <translation>Az első mód: kutya és nem íjász</translation>
    </message>
    <message>
        <source>The second way joins three things with AND, and two of them need NOT.</source>
        <translation>A második mód három dolgot köt össze ÉS-sel, és közülük kettő elé NEM kell.</translation>
    </message>
    <message>
        <source>Spy, without OR</source>
        <translation>Kémkedés VAGY nélkül</translation>
    </message>
    <message>
        <source>Write the rule for spying another way.</source>
        <translation>Írd meg másképp a kémkedés szabályát.</translation>
    </message>
    <message>
        <source>When is spying not possible? Write that first.</source>
        <translation>Mikor nem lehet kémkedni? Először ezt írd le.</translation>
    </message>
    <message>
        <source>Put all of it in brackets, with NOT in front.</source>
        <translation>Tedd az egészet zárójelbe, és írj elé NEM-et.</translation>
    </message>
    <message>
        <source>Signal, without AND</source>
        <translation>Jelzés ÉS nélkül</translation>
    </message>
    <message>
        <source>Write the rule for the signal another way.</source>
        <translation>Írd meg másképp a jelzés szabályát.</translation>
    </message>
    <message>
        <source>A signal fails if the archer is awake or the prisoner is asleep. Write that first.</source>
        <translation>A jelzés nem sikerül, ha az íjász ébren van, vagy a fogoly alszik. Először ezt írd le.</translation>
    </message>
    <message>
        <source>Free, without OR</source>
        <translation>Kiszabadítás VAGY nélkül</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner another way.</source>
        <translation>Írd meg másképp a kiszabadítás szabályát.</translation>
    </message>
    <message>
        <source>Freeing works unless both ways fail.</source>
        <translation>A kiszabadítás sikerül, hacsak nem vall kudarcot mindkét mód.</translation>
    </message>
    <message>
        <source>De Morgan's law: x or y is the same as not (not x and not y).</source>
        <translation>De Morgan-azonosság: x vagy y ugyanaz, mint nem (nem x és nem y).</translation>
    </message>
    <message>
        <source>Free, as short as can be</source>
        <translation>Kiszabadítás a legrövidebben</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators.</source>
        <translation>Írd meg a kiszabadítás szabályát a lehető legkevesebb művelettel.</translation>
    </message>
    <message>
        <source>Both ways need the archer asleep. Say that only once.</source>
        <translation>Mindkét módhoz aludnia kell az íjásznak. Ezt csak egyszer írd le.</translation>
    </message>
    <message>
        <source>If the prisoner is awake and both guards sleep, does it matter where the dog is?</source>
        <translation>Ha a fogoly ébren van, és mindkét őr alszik, számít-e, hol a kutya?</translation>
    </message>
    <message>
        <source>Start like this: not archer and (dog or ___)</source>
        <translation>Kezdd így: nem íjász és (kutya vagy ___)</translation>
    </message>
    <message>
        <source>The master key</source>
        <translation>A mesterkulcs</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators, without AND.</source>
        <translation>Írd meg a kiszabadítás szabályát a lehető legkevesebb művelettel, ÉS nélkül.</translation>
    </message>
    <message>
        <source>Start from the shortest form that has AND.</source>
        <translation>Indulj ki a legrövidebb alakból, amelyben még van ÉS.</translation>
    </message>
    <message>
        <source>De Morgan's law: x and y is the same as not (not x or not y).</source>
        <translation>De Morgan-azonosság: x és y ugyanaz, mint nem (nem x vagy nem y).</translation>
    </message>
    <message>
        <source>Two NOTs in a row cancel each other out.</source>
        <translation>Két egymás utáni NEM kioltja egymást.</translation>
    </message>
    <message>
        <source>The fewest possible: %1.</source>
        <translation>A lehető legkevesebb: %1.</translation>
    </message>
    <message>
        <source>Right on all 16 rows.</source>
        <translation>Mind a 16 sorban helyes.</translation>
    </message>
    <message>
        <source>Wrong on %1 of the 16 rows.</source>
        <translation>A 16 sorból %1 hibás.</translation>
    </message>
    <message>
        <source>It uses something that this challenge does not allow.</source>
        <translation>Olyasmit használ, amit ez a feladat nem enged meg.</translation>
    </message>
    <message>
        <source>Operators used: %1.</source>
        <translation>A műveletek száma: %1.</translation>
    </message>
    <message>
        <source>Your answer says true, and it works.</source>
        <translation>A válaszod szerint igaz, és sikerül is.</translation>
    </message>
    <message>
        <source>Your answer says false, and Annalyn is right to stay hidden.</source>
        <translation>A válaszod szerint hamis, és Annalyn jól teszi, hogy rejtve marad.</translation>
    </message>
    <message>
        <source>Your answer says true, so Annalyn tries, and makes a noise.</source>
        <translation>A válaszod szerint igaz, ezért Annalyn megpróbálja, és zajt csap.</translation>
    </message>
    <message>
        <source>Your answer says false, so Annalyn misses her chance.</source>
        <translation>A válaszod szerint hamis, ezért Annalyn elszalasztja az alkalmat.</translation>
    </message>
    <message>
        <source>Operators allowed: %1.</source>
        <extracomment>%1 is a list, such as "NOT, AND".</extracomment>
        <translation>Megengedett műveletek: %1.</translation>
    </message>
</context>
<context>
    <name>AnnalynCommands</name>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>JSON kiírása, amely sosincs lefordítva.</translation>
    </message>
    <message>
        <source>Print the four rules on all 16 rows of the facts, as CSV.</source>
        <translation>A négy szabály kiírása a tények mind a 16 sorára, CSV-ként.</translation>
    </message>
    <message>
        <source>Print the night of a seed, and a best plan.</source>
        <translation>Egy kezdőszám éjszakájának és egy legjobb tervnek a kiírása.</translation>
    </message>
    <message>
        <source>The seed of the night.</source>
        <translation>Az éjszaka kezdőszáma.</translation>
    </message>
    <message>
        <source>Compare your own answer with a rule, on all 16 rows.</source>
        <translation>A saját válaszod összevetése egy szabállyal, mind a 16 sorban.</translation>
    </message>
    <message>
        <source>A best plan (par %1):</source>
        <translation>Egy legjobb terv (szintidő: %1):</translation>
    </message>
</context>
<context>
    <name>AnnalynGame</name>
    <message>
        <source>Annalyn's Infiltration</source>
        <translation>Annalyn beszivárgása</translation>
    </message>
    <message>
        <source>And, or, not</source>
        <extracomment>What the game teaches: the three words of logic.</extracomment>
        <translation>És, vagy, nem</translation>
    </message>
    <message>
        <source>See who is awake, pick your moment and free your friend.</source>
        <translation>Nézd meg, ki van ébren, várd ki a pillanatot, és szabadítsd ki a barátodat.</translation>
    </message>
    <message>
        <source>The story and its four rules come from Exercism's exercise of that name (MIT licence).</source>
        <translation>A történet és a négy szabály az Exercism azonos nevű feladatából származik (MIT licenc).</translation>
    </message>
</context>
<context>
    <name>AnnalynListing</name>
    <message>
        <source>result</source>
        <extracomment>The value that a function gives back.</extracomment>
        <translation>eredmény</translation>
    </message>
    <message>
        <source>True means awake; for the dog, it means here.</source>
        <translation>Az igaz azt jelenti: ébren van; a kutyánál azt: itt van.</translation>
    </message>
</context>
<context>
    <name>CampPanel</name>
    <message>
        <source>What can Annalyn do?</source>
        <translation>Mit tehet Annalyn?</translation>
    </message>
    <message>
        <source>Click someone in the camp to switch them. Then try an action.</source>
        <translation>Kattints valakire a táborban, hogy átváltsd. Aztán próbálj ki egy akciót.</translation>
    </message>
    <message>
        <source>Go on the Quest</source>
        <translation>Irány a küldetés</translation>
    </message>
</context>
<context>
    <name>CampScene</name>
    <message>
        <source>The camp at night</source>
        <translation>A tábor éjjel</translation>
    </message>
</context>
<context>
    <name>CampWording</name>
    <message>
        <source>Knight</source>
        <translation>Lovag</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Íjász</translation>
    </message>
    <message>
        <source>Prisoner</source>
        <translation>Fogoly</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Kutya</translation>
    </message>
    <message>
        <source>Fast attack</source>
        <translation>Gyors támadás</translation>
    </message>
    <message>
        <source>Spy</source>
        <extracomment>The action of watching the camp in secret.</extracomment>
        <translation>Kémkedés</translation>
    </message>
    <message>
        <source>Signal</source>
        <extracomment>The action of calling to the prisoner like a bird.</extracomment>
        <translation>Jelzés</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>The action of freeing the prisoner.</extracomment>
        <translation>Kiszabadítás</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Várakozás</translation>
    </message>
    <message>
        <source>here</source>
        <extracomment>Said of the dog, when it is with Annalyn.</extracomment>
        <translation>itt van</translation>
    </message>
    <message>
        <source>away</source>
        <translation>távol</translation>
    </message>
    <message>
        <source>awake</source>
        <translation>ébren</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>alszik</translation>
    </message>
    <message>
        <source>The knight must be asleep.</source>
        <translation>A lovagnak aludnia kell.</translation>
    </message>
    <message>
        <source>At least one of the three must be awake.</source>
        <translation>Hármuk közül legalább egy legyen ébren.</translation>
    </message>
    <message>
        <source>The prisoner must be awake and the archer asleep.</source>
        <translation>A fogoly legyen ébren, az íjász pedig aludjon.</translation>
    </message>
    <message>
        <source>With the dog, the archer must be asleep. Without it, the prisoner must be awake and both guards asleep.</source>
        <translation>Kutyával: az íjász aludjon. Kutya nélkül: a fogoly legyen ébren, és mindkét őr aludjon.</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>lehet</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>nem lehet</translation>
    </message>
    <message>
        <source>All three are asleep, so there is nothing to watch.</source>
        <translation>Mindhárman alszanak, így nincs mit megfigyelni.</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <extracomment>An action, "possible" or "not possible", and one or more sentences that say why.</extracomment>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>The knight is asleep, with his armour off.</source>
        <translation>A lovag alszik, és nincs rajta a páncélja.</translation>
    </message>
    <message>
        <source>The knight is awake, so there is someone to watch.</source>
        <translation>A lovag ébren van, így van kit megfigyelni.</translation>
    </message>
    <message>
        <source>The archer is awake, so there is someone to watch.</source>
        <translation>Az íjász ébren van, így van kit megfigyelni.</translation>
    </message>
    <message>
        <source>The prisoner is awake, so there is someone to watch.</source>
        <translation>A fogoly ébren van, így van kit megfigyelni.</translation>
    </message>
    <message>
        <source>The prisoner is awake and the archer is asleep.</source>
        <translation>A fogoly ébren van, az íjász pedig alszik.</translation>
    </message>
    <message>
        <source>The archer is asleep, and the knight is afraid of the dog.</source>
        <translation>Az íjász alszik, a lovag pedig fél a kutyától.</translation>
    </message>
    <message>
        <source>The prisoner is awake and both guards are asleep.</source>
        <translation>A fogoly ébren van, és mindkét őr alszik.</translation>
    </message>
    <message>
        <source>The knight is awake, with no dog to scare him.</source>
        <translation>A lovag ébren van, és nincs kutya, amely elijesztené.</translation>
    </message>
    <message>
        <source>The knight is awake and in his armour.</source>
        <translation>A lovag ébren van, és páncélt visel.</translation>
    </message>
    <message>
        <source>The archer is awake and on guard.</source>
        <translation>Az íjász ébren van, és őrködik.</translation>
    </message>
    <message>
        <source>The archer is awake and knows bird calls.</source>
        <translation>Az íjász ébren van, és ismeri a madárjeleket.</translation>
    </message>
    <message>
        <source>The prisoner is asleep, and without the dog that is too risky.</source>
        <translation>A fogoly alszik, és ez kutya nélkül túl kockázatos.</translation>
    </message>
    <message>
        <source>The prisoner is asleep and would not hear.</source>
        <translation>A fogoly alszik, és nem hallaná meg.</translation>
    </message>
    <message>
        <source>AND</source>
        <extracomment>The operators of logic.</extracomment>
        <translation>ÉS</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>VAGY</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>NEM</translation>
    </message>
</context>
<context>
    <name>GateDiagram</name>
    <message>
        <source>Gate diagram</source>
        <translation>Kapuáramkör</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The story</source>
        <translation>A történet</translation>
    </message>
    <message>
        <source>A knight and an archer hold Annalyn's friend in their camp. Each of the three is awake or asleep, and Annalyn's dog is with her or not. These four facts decide what she can do.</source>
        <translation>Egy lovag és egy íjász fogva tartja Annalyn barátját a táborában. Mindhárman vagy ébren vannak, vagy alszanak, Annalyn kutyája pedig vagy vele van, vagy nincs. Ez a négy tény dönti el, mit tehet.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Tábor</translation>
    </message>
    <message>
        <source>Switch the facts with a click, or with the keys K, A, P and D. Each action says why it is or is not possible. The keys 1 to 4 try them.</source>
        <translation>A tényeket kattintással vagy a K, A, P és D billentyűvel válthatod át. Minden akció megmondja, miért lehetséges, vagy miért nem. Az 1–4 billentyűkkel kipróbálhatod őket.</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Küldetés</translation>
    </message>
    <message>
        <source>A night has ten watches, and you take one action in each: wait (W), spy (S), signal (B), fast attack (A) or free (F). Spying shows the rest of the night. Freeing the prisoner wins it.</source>
        <translation>Egy éjszaka tíz őrségből áll, és mindegyikben egy akciót választasz: várakozás (W), kémkedés (S), jelzés (B), gyors támadás (A) vagy kiszabadítás (F). A kémkedés megmutatja az éjszaka hátralévő részét. Ha kiszabadítod a foglyot, nyertél.</translation>
    </message>
    <message>
        <source>You have two tricks, each once a night. After a signal the prisoner stays awake for the next three watches. After a fast attack the knight counts as asleep for the next three watches.</source>
        <translation>Két cseled van, mindkettő éjszakánként egyszer használható. Jelzés után a fogoly a következő három őrségben ébren marad. Gyors támadás után a lovag a következő három őrségben alvónak számít.</translation>
    </message>
    <message>
        <source>An action whose rule is false makes a noise and uses up the watch, but not the trick. Three noises, or dawn, lose the night.</source>
        <translation>Az az akció, amelynek a szabálya hamis, zajt csap, és elviszi az őrséget, de a cselt nem. Három zaj után vagy hajnalban vesztettél.</translation>
    </message>
    <message>
        <source>The par badge</source>
        <translation>A szintidő jelvénye</translation>
    </message>
    <message>
        <source>No night needs luck: wait until you can spy, spy, then plan. Par is the earliest watch in which you can win. Reach it on your first try, without undo (U) or hints (H), to earn the badge.</source>
        <translation>Egyik éjszakához sem kell szerencse: várj, amíg kémkedni lehet, kémkedj, aztán tervezz. A szintidő a legkorábbi őrség, amelyben nyerni lehet. A jelvényhez első próbálkozásra kell elérned, visszavonás (U) és segítség (H) nélkül.</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>Gates and truth table</source>
        <translation>Kapuk és igazságtábla</translation>
    </message>
</context>
<context>
    <name>NightEnding</name>
    <message>
        <source>The par badge!</source>
        <translation>Tiéd a jelvény!</translation>
    </message>
    <message>
        <source>Free at last!</source>
        <translation>Végre szabad!</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Túl késő</translation>
    </message>
    <message>
        <source>Too noisy</source>
        <translation>Túl nagy a zaj</translation>
    </message>
    <message>
        <source>Next night</source>
        <translation>Következő éjszaka</translation>
    </message>
    <message>
        <source>Start the night again</source>
        <translation>Éjszaka újrakezdése</translation>
    </message>
</context>
<context>
    <name>NightList</name>
    <message>
        <source>Night %1</source>
        <translation>%1. éjszaka</translation>
    </message>
</context>
<context>
    <name>NightTimeline</name>
    <message>
        <source>The watches of the night</source>
        <translation>Az éjszaka őrségei</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Way to play</source>
        <translation>Játékmód</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Tábor</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Küldetés</translation>
    </message>
</context>
<context>
    <name>QuestPanel</name>
    <message>
        <source>Opens the list of nights.</source>
        <translation>Megnyitja az éjszakák listáját.</translation>
    </message>
    <message>
        <source>Endless nights</source>
        <translation>Végtelen sok éjszaka</translation>
    </message>
    <message>
        <source>Every seed is a night that can be won. Give a class one seed, and all get the same night.</source>
        <translation>Minden kezdőszám egy megnyerhető éjszaka. Ha az osztály ugyanazt a kezdőszámot kapja, mindenki ugyanazt az éjszakát játssza.</translation>
    </message>
    <message>
        <source>Endless nights won: %1</source>
        <translation>Ebből megnyerve: %1</translation>
    </message>
    <message>
        <source>A new night</source>
        <translation>Új éjszaka</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Segítség</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Start the night again</source>
        <translation>Éjszaka újrakezdése</translation>
    </message>
</context>
<context>
    <name>QuestStatus</name>
    <message>
        <source>Watch %1 of %2</source>
        <translation>Őrség: %1/%2</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <extracomment>Par is the earliest watch in which a night can be won.</extracomment>
        <translation>Szintidő: %1</translation>
    </message>
    <message>
        <source>Noises: %1 of %2</source>
        <translation>Zaj: %1/%2</translation>
    </message>
</context>
<context>
    <name>QuestWording</name>
    <message>
        <source>Learn the way</source>
        <translation>Első lépések</translation>
    </message>
    <message>
        <source>Sleeping guards</source>
        <translation>Alvó őrök</translation>
    </message>
    <message>
        <source>A loyal friend</source>
        <translation>Hű barát</translation>
    </message>
    <message>
        <source>Mind the archer</source>
        <translation>Vigyázz az íjászra</translation>
    </message>
    <message>
        <source>A short cut</source>
        <translation>Rövidebb út</translation>
    </message>
    <message>
        <source>Bird calls</source>
        <translation>Madárjelek</translation>
    </message>
    <message>
        <source>Armour off</source>
        <translation>Páncél nélkül</translation>
    </message>
    <message>
        <source>Three watches</source>
        <translation>Három őrség</translation>
    </message>
    <message>
        <source>Not too soon</source>
        <translation>Ne túl korán</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Türelem</translation>
    </message>
    <message>
        <source>Two tricks</source>
        <translation>Két csel</translation>
    </message>
    <message>
        <source>The right moment</source>
        <translation>A jó pillanat</translation>
    </message>
    <message>
        <source>False hopes</source>
        <translation>Hiú remények</translation>
    </message>
    <message>
        <source>Only one way</source>
        <translation>Egyetlen út</translation>
    </message>
    <message>
        <source>Just before dawn</source>
        <translation>Hajnal előtt</translation>
    </message>
    <message>
        <source>Night %1: %2</source>
        <extracomment>The number of a night, and its name.</extracomment>
        <translation>%1. éjszaka: %2</translation>
    </message>
    <message>
        <source>The night of seed %1</source>
        <translation>Éjszaka (kezdőszám: %1)</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <extracomment>One of the ten parts of a night, with its number.</extracomment>
        <translation>%1. őrség</translation>
    </message>
    <message>
        <source>This night can be won without a trick.</source>
        <translation>Ez az éjszaka csel nélkül is megnyerhető.</translation>
    </message>
    <message>
        <source>This night needs one trick.</source>
        <translation>Ehhez az éjszakához egy csel kell.</translation>
    </message>
    <message>
        <source>This night needs both tricks.</source>
        <translation>Ehhez az éjszakához mindkét csel kell.</translation>
    </message>
    <message>
        <source>Free Annalyn's friend before dawn. Take one action in each watch.</source>
        <translation>Szabadítsd ki Annalyn barátját hajnal előtt. Őrségenként egy akciód van.</translation>
    </message>
    <message>
        <source>That was the third noise: Annalyn has to run.</source>
        <translation>Ez volt a harmadik zaj: Annalynnek menekülnie kell.</translation>
    </message>
    <message>
        <source>Dawn has come, and the prisoner is not free.</source>
        <translation>Eljött a hajnal, és a fogoly nem szabadult ki.</translation>
    </message>
    <message>
        <source>This night is over.</source>
        <translation>Ez az éjszaka véget ért.</translation>
    </message>
    <message>
        <source>You have already signalled tonight.</source>
        <translation>Ma éjjel már jeleztél.</translation>
    </message>
    <message>
        <source>You have already attacked tonight.</source>
        <translation>Ma éjjel már támadtál.</translation>
    </message>
    <message>
        <source>No sure win is left from here. Undo, or start the night again.</source>
        <translation>Innen már nincs biztos győzelem. Lépj vissza, vagy kezdd újra az éjszakát.</translation>
    </message>
    <message>
        <source>Spy now, to see the rest of the night.</source>
        <translation>Kémkedj most, hogy lásd az éjszaka többi részét.</translation>
    </message>
    <message>
        <source>Signal now, to keep the prisoner awake for three watches.</source>
        <translation>Jelezz most, hogy a fogoly három őrségen át ébren maradjon.</translation>
    </message>
    <message>
        <source>Attack now, to keep him down for three watches.</source>
        <translation>Támadj most, hogy három őrségen át ne keljen fel.</translation>
    </message>
    <message>
        <source>Free the prisoner now!</source>
        <translation>Szabadítsd ki most a foglyot!</translation>
    </message>
    <message>
        <source>Wait. Your best chance to free the prisoner comes in watch %1.</source>
        <translation>Várj. A kiszabadításra ez az őrség lesz a legjobb: %1.</translation>
    </message>
    <message>
        <source>Wait until you can spy.</source>
        <translation>Várj, amíg kémkedni lehet.</translation>
    </message>
    <message>
        <source>Annalyn spies. The timeline shows the rest of the night.</source>
        <translation>Annalyn kémkedik. Az idővonal mutatja az éjszaka többi részét.</translation>
    </message>
    <message>
        <source>A bird call! The prisoner stays awake to the end of watch %1.</source>
        <translation>Madárjel! A fogoly ébren marad ennek az őrségnek a végéig: %1.</translation>
    </message>
    <message>
        <source>A hit! The knight counts as asleep to the end of watch %1.</source>
        <translation>Talált! A lovag alvónak számít ennek az őrségnek a végéig: %1.</translation>
    </message>
    <message>
        <source>Annalyn waits in the dark.</source>
        <translation>Annalyn vár a sötétben.</translation>
    </message>
    <message>
        <source>A noise in watch %1!</source>
        <translation>%1. őrség: zajt csaptál!</translation>
    </message>
    <message>
        <source>All three were asleep.</source>
        <translation>Mindhárman aludtak.</translation>
    </message>
    <message>
        <source>The knight was awake.</source>
        <translation>A lovag ébren volt.</translation>
    </message>
    <message>
        <source>The archer was awake.</source>
        <translation>Az íjász ébren volt.</translation>
    </message>
    <message>
        <source>The prisoner was asleep.</source>
        <translation>A fogoly aludt.</translation>
    </message>
    <message>
        <source>The dog was away.</source>
        <translation>A kutya távol volt.</translation>
    </message>
    <message>
        <source>The prisoner is free, in watch %1!</source>
        <translation>%1. őrség: a fogoly kiszabadult!</translation>
    </message>
    <message>
        <source>That is par on your first try: you earn the badge.</source>
        <extracomment>Par is the earliest watch in which a night can be won.</extracomment>
        <translation>Szintidő első próbálkozásra: tiéd a jelvény.</translation>
    </message>
    <message>
        <source>That is par. The badge needs a first try, without undo or hints.</source>
        <translation>Ez a szintidő. A jelvényhez első próbálkozás kell, visszavonás és segítség nélkül.</translation>
    </message>
    <message>
        <source>It can be done by watch %1.</source>
        <translation>Hamarabb is lehet, a szintidő: %1.</translation>
    </message>
</context>
<context>
    <name>TruthRows</name>
    <message>
        <source>The rule gives %1, and your answer gives %2.</source>
        <extracomment>Both are "true" or "false".</extracomment>
        <translation>A szabály szerint %1, a válaszod szerint %2.</translation>
    </message>
</context>
<context>
    <name>TruthTable</name>
    <message>
        <source>Truth table</source>
        <translation>Igazságtábla</translation>
    </message>
    <message>
        <source>The up and down keys choose a row.</source>
        <translation>A fel és le nyíllal választhatsz sort.</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::AnnalynInsideModel</name>
    <message>
        <source>Algebra</source>
        <extracomment>A way to write logic: Boolean algebra as schools teach it, with + and overbars.</extracomment>
        <translation>Algebra</translation>
    </message>
    <message>
        <source>bracket</source>
        <translation>zárójel</translation>
    </message>
    <message>
        <source>skipped</source>
        <extracomment>Said of a part of a rule that did not have to be worked out.</extracomment>
        <translation>kimarad</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::QuestModel</name>
    <message>
        <source>not seen yet</source>
        <extracomment>Said of a watch that is still to come.</extracomment>
        <translation>még nem látható</translation>
    </message>
    <message>
        <source>%1 (a noise)</source>
        <extracomment>%1 is the action that failed.</extracomment>
        <translation>%1 (zaj)</translation>
    </message>
    <message>
        <source>%1, won with the badge</source>
        <extracomment>%1 is the title of a night.</extracomment>
        <translation>%1, jelvénnyel megnyerve</translation>
    </message>
    <message>
        <source>%1, won</source>
        <translation>%1, megnyerve</translation>
    </message>
    <message>
        <source>One watch back.</source>
        <translation>Egy őrséggel vissza.</translation>
    </message>
</context>
</TS>
