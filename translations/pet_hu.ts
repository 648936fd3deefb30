<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>GameOver</name>
    <message>
        <source>Game over. Goodbye, %1.</source>
        <extracomment>%1 is the pet's name.</extracomment>
        <translation>Vége a játéknak. Ég veled, %1!</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Új kisállat</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Keep your pet alive</source>
        <translation>Tartsd életben a kisállatodat!</translation>
    </message>
    <message>
        <source>Your pet is six numbers, called its stats. Time changes them, and so do your keys. Feed it before Hunger reaches 80, and let it nap before Sleep does. Nothing has an upper limit.</source>
        <translation>A kisállatod hat számból áll: ezek a jellemzői. Az idő és a billentyűid változtatják őket. Etesd meg, mielőtt az Éhség eléri a 80-at, és altasd el, mielőtt az Álmosság elérné. Semminek sincs felső határa.</translation>
    </message>
    <message>
        <source>Every update, in this order</source>
        <translation>Minden frissítéskor, ebben a sorrendben</translation>
    </message>
    <message>
        <source>Hunger and Sleep each rise by 1.</source>
        <translation>Az Éhség és az Álmosság 1-gyel nő.</translation>
    </message>
    <message>
        <source>If Hunger is 80 or more, Health falls by 1.</source>
        <translation>Ha az Éhség legalább 80, az Egészség 1-gyel csökken.</translation>
    </message>
    <message>
        <source>If Sleep is 80 or more, it becomes 0 and Hunger rises by 9 more.</source>
        <translation>Ha az Álmosság legalább 80, akkor 0 lesz, az Éhség pedig még 9-cel nő.</translation>
    </message>
    <message>
        <source>If Health is 80 or more, Money rises by 1.</source>
        <translation>Ha az Egészség legalább 80, a Pénz 1-gyel nő.</translation>
    </message>
    <message>
        <source>If Health is 0, the game ends.</source>
        <translation>Ha az Egészség 0, vége a játéknak.</translation>
    </message>
    <message>
        <source>Five keys, which act at once</source>
        <translation>Öt billentyű, amely azonnal hat</translation>
    </message>
    <message>
        <source>Food falls by 1 and Hunger by 9. It needs Food, and Hunger above 8.</source>
        <translation>Az Étel 1-gyel, az Éhség 9-cel csökken. Étel kell hozzá, és 8-nál nagyobb Éhség.</translation>
    </message>
    <message>
        <source>Sleep becomes 0.</source>
        <translation>Az Álmosság 0 lesz.</translation>
    </message>
    <message>
        <source>Potions fall by 1 and Health rises by 9. It needs a potion.</source>
        <translation>A Bájital 1-gyel csökken, az Egészség 9-cel nő. Egy bájital kell hozzá.</translation>
    </message>
    <message>
        <source>Money falls by 9 and Potions rise by 1. It needs Money above 8.</source>
        <translation>A Pénz 9-cel csökken, a Bájital 1-gyel nő. 8-nál több Pénz kell hozzá.</translation>
    </message>
    <message>
        <source>Money falls by 9 and Food rises by 1. It needs Money above 8.</source>
        <translation>A Pénz 9-cel csökken, az Étel 1-gyel nő. 8-nál több Pénz kell hozzá.</translation>
    </message>
    <message>
        <source>It waits for you</source>
        <translation>Megvár téged</translation>
    </message>
    <message>
        <source>Your pet grows older only while you can see it. Space pauses, and N starts again with a new pet. It is saved as you play, so you can close Glassbox and come back another day.</source>
        <translation>A kisállatod csak addig öregszik, amíg látod. A Szóköz megállítja az időt, az N új kisállattal kezd. Játék közben mentődik, így bezárhatod a Glassboxot, és máskor folytathatod.</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>This is a recording of your caretaker, up to update %1. After that, or once you act yourself, it is off duty.</source>
        <translation>Ez a gondozód felvétele eddig: %1. frissítés. Utána, vagy ha te lépsz közbe, már nem dolgozik.</translation>
    </message>
    <message>
        <source>Starting stats</source>
        <translation>Kezdőértékek</translation>
    </message>
</context>
<context>
    <name>LifeChart</name>
    <message>
        <source>Chart</source>
        <translation>Grafikon</translation>
    </message>
    <message>
        <source>Needs</source>
        <extracomment>The chart of Health, Hunger and Sleep; and that of Food, Potions and Money.</extracomment>
        <translation>Szükségletek</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Készletek</translation>
    </message>
    <message>
        <source>Chart of the stats over time</source>
        <translation>A jellemzők időbeli grafikonja</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1. frissítés</translation>
    </message>
</context>
<context>
    <name>LongestLives</name>
    <message>
        <source>Longest lives</source>
        <translation>Leghosszabb életek</translation>
    </message>
</context>
<context>
    <name>PetAlgorithm</name>
    <message>
        <source>The clock ticks, so an update begins.</source>
        <translation>Kattan az óra, kezdődik egy frissítés.</translation>
    </message>
    <message>
        <source>Time makes the pet hungrier: Hunger is now %1.</source>
        <translation>Az idő múlásával a kisállat éhesebb lesz: az Éhség most %1.</translation>
    </message>
    <message>
        <source>Time makes the pet sleepier: Sleep is now %1.</source>
        <translation>Az idő múlásával a kisállat álmosabb lesz: az Álmosság most %1.</translation>
    </message>
    <message>
        <source>Starving hurts: Health is now %1.</source>
        <translation>Az éhezés árt: az Egészség most %1.</translation>
    </message>
    <message>
        <source>It falls asleep where it stands, so Sleep is back to 0.</source>
        <translation>Ott helyben elalszik, így az Álmosság újra 0.</translation>
    </message>
    <message>
        <source>It wakes up much hungrier: Hunger is now %1.</source>
        <translation>Sokkal éhesebben ébred: az Éhség most %1.</translation>
    </message>
    <message>
        <source>It earns a coin: Money is now %1.</source>
        <translation>Keres egy érmét: a Pénz most %1.</translation>
    </message>
    <message>
        <source>The game ends. No line will run again.</source>
        <translation>Vége a játéknak. Több sor nem fut le.</translation>
    </message>
    <message>
        <source>The F key asks the pet to eat.</source>
        <translation>Az F billentyű evésre kéri a kisállatot.</translation>
    </message>
    <message>
        <source>A meal leaves the basket: Food is now %1.</source>
        <translation>Egy adag kikerül a kosárból: az Étel most %1.</translation>
    </message>
    <message>
        <source>The pet eats it: Hunger is now %1.</source>
        <translation>A kisállat megeszi: az Éhség most %1.</translation>
    </message>
    <message>
        <source>The S key asks the pet to nap.</source>
        <translation>Az S billentyű alvásra kéri a kisállatot.</translation>
    </message>
    <message>
        <source>The P key asks the pet to drink a potion.</source>
        <translation>A P billentyű arra kéri a kisállatot, hogy igyon bájitalt.</translation>
    </message>
    <message>
        <source>A potion leaves the shelf: Potions is now %1.</source>
        <translation>Egy bájital lekerül a polcról: a Bájital most %1.</translation>
    </message>
    <message>
        <source>The pet drinks it: Health is now %1.</source>
        <translation>A kisállat megissza: az Egészség most %1.</translation>
    </message>
    <message>
        <source>The B key asks the shop for a potion.</source>
        <translation>A B billentyű bájitalt kér a boltból.</translation>
    </message>
    <message>
        <source>The T key asks the shop for food.</source>
        <translation>A T billentyű ételt kér a boltból.</translation>
    </message>
    <message>
        <source>You pay: Money is now %1.</source>
        <translation>Fizetsz: a Pénz most %1.</translation>
    </message>
    <message>
        <source>The potion goes on the shelf: Potions is now %1.</source>
        <translation>A bájital a polcra kerül: a Bájital most %1.</translation>
    </message>
    <message>
        <source>The meal goes in the basket: Food is now %1.</source>
        <translation>Az adag a kosárba kerül: az Étel most %1.</translation>
    </message>
    <message>
        <source>Hunger is 80 or more: the pet is starving.</source>
        <translation>Az Éhség legalább 80: a kisállat éhezik.</translation>
    </message>
    <message>
        <source>Hunger is below 80, so Health is safe.</source>
        <translation>Az Éhség 80 alatt van, így az Egészség nem csökken.</translation>
    </message>
    <message>
        <source>Sleep is 80 or more: the pet cannot stay awake.</source>
        <translation>Az Álmosság legalább 80: a kisállat nem bír ébren maradni.</translation>
    </message>
    <message>
        <source>Sleep is below 80, so the pet stays awake.</source>
        <translation>Az Álmosság 80 alatt van, így a kisállat ébren marad.</translation>
    </message>
    <message>
        <source>Health is 80 or more: the pet is well enough to earn.</source>
        <translation>Az Egészség legalább 80: a kisállat elég jól van, hogy pénzt keressen.</translation>
    </message>
    <message>
        <source>Health is below 80, so the pet earns nothing.</source>
        <translation>Az Egészség 80 alatt van, így a kisállat nem keres pénzt.</translation>
    </message>
    <message>
        <source>Health is 0: the pet has died.</source>
        <translation>Az Egészség 0: a kisállat elpusztult.</translation>
    </message>
    <message>
        <source>Health is not 0, so the pet lives on.</source>
        <translation>Az Egészség nem 0, így a kisállat tovább él.</translation>
    </message>
    <message>
        <source>The pet is hungry enough, and there is food.</source>
        <translation>A kisállat elég éhes, és van étel.</translation>
    </message>
    <message>
        <source>There is a potion to drink.</source>
        <translation>Van bájital, amit megihat.</translation>
    </message>
    <message>
        <source>There is enough Money.</source>
        <translation>Van elég Pénz.</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1. frissítés</translation>
    </message>
    <message>
        <source>Run the updates, or press one of the pet's keys. Your own pet is not touched.</source>
        <translation>Futtasd a frissítéseket, vagy nyomd meg a kisállat egyik billentyűjét! A saját kisállatodat ez nem érinti.</translation>
    </message>
    <message>
        <source>Go back in time and act differently, or start from other stats.</source>
        <translation>Menj vissza az időben, és tégy másképp, vagy indulj más értékekről!</translation>
    </message>
</context>
<context>
    <name>PetChallenges</name>
    <message>
        <source>health hunger sleep food potions money feed nap use_potion buy_potion buy_food</source>
        <extracomment>Names in code, between spaces. Each must be one that PetVocabulary.cpp accepts.</extracomment>
        <translation>egészség éhség álmosság étel bájital pénz etetés alvás bájital_itatása bájital_vásárlása étel_vásárlása</translation>
    </message>
    <message>
        <source>Dinner time</source>
        <translation>Vacsoraidő</translation>
    </message>
    <message>
        <source>A caretaker is a program that runs after every update. Fill the blank with a number, so that the pet lives for ever.</source>
        <translation>A gondozó egy program, amely minden frissítés után lefut. Írj egy számot az üres helyre úgy, hogy a kisállat örökké éljen!</translation>
    </message>
    <message>
        <source>nap
if food == 0 then buy_food
if hunger &gt;= ___ then feed</source>
        <extracomment>Code. Keep the blank, and use the names that the palette shows.</extracomment>
        <translation>alvás
ha étel == 0 akkor étel_vásárlása
ha éhség &gt;= ___ akkor etetés</translation>
    </message>
    <message>
        <source>Health falls in every update in which Hunger is 80 or more.</source>
        <translation>Az Egészség minden olyan frissítésben csökken, amelyben az Éhség legalább 80.</translation>
    </message>
    <message>
        <source>The caretaker runs after the update, so at 80 it is already too late.</source>
        <translation>A gondozó a frissítés után fut, ezért 80-nál már késő.</translation>
    </message>
    <message>
        <source>Try 70.</source>
        <translation>Próbáld a 70-et!</translation>
    </message>
    <message>
        <source>Your own caretaker</source>
        <translation>Saját gondozó</translation>
    </message>
    <message>
        <source>Write a caretaker from nothing. The pet lives for ever if its six stats come back to values that they had before.</source>
        <translation>Írj gondozót a semmiből! A kisállat akkor él örökké, ha mind a hat jellemzője visszatér egy korábbi állapotba.</translation>
    </message>
    <message>
        <source>The pet needs three things: sleep, meals, and more food when the basket is empty.</source>
        <translation>A kisállatnak három dolog kell: alvás, evés, és új étel, ha kiürül a kosár.</translation>
    </message>
    <message>
        <source>If it falls asleep by itself, it wakes up hungrier than its Money can pay for.</source>
        <translation>Ha magától alszik el, éhesebben ébred, mint amennyi ételre a Pénze elég.</translation>
    </message>
    <message>
        <source>A refused action does no harm. Try nap, buy_food and feed, each on its own line.</source>
        <translation>Az elutasított művelet nem árt. Próbáld ezeket, mindet külön sorban: alvás, étel_vásárlása, etetés.</translation>
    </message>
    <message>
        <source>Get well soon</source>
        <translation>Jobbulást!</translation>
    </message>
    <message>
        <source>This pet starts with Health 40. Make it live for ever.</source>
        <translation>Ez a kisállat 40 Egészséggel indul. Érd el, hogy örökké éljen!</translation>
    </message>
    <message>
        <source>nap
buy_food
feed</source>
        <extracomment>Code. Use the names that the palette shows.</extracomment>
        <translation>alvás
étel_vásárlása
etetés</translation>
    </message>
    <message>
        <source>Check the answer as it is, and look at Money in the chart of supplies.</source>
        <translation>Ellenőrizd a választ úgy, ahogy van, és nézd meg a Pénzt a készletek grafikonján!</translation>
    </message>
    <message>
        <source>The pet earns Money only while Health is 80 or more. Do not spend it all on food first.</source>
        <translation>A kisállat csak addig keres Pénzt, amíg az Egészség legalább 80. Ne költsd el előbb az egészet ételre!</translation>
    </message>
    <message>
        <source>Begin with: if health &lt; 80 { buy_potion; use_potion }. Buy food only when there is none.</source>
        <translation>Kezdd így: ha egészség &lt; 80 { bájital_vásárlása; bájital_itatása }. Ételt csak akkor vegyél, ha elfogyott!</translation>
    </message>
    <message>
        <source>Potions only</source>
        <translation>Csak bájital</translation>
    </message>
    <message>
        <source>Feeding is not allowed. Keep the pet alive for a million updates.</source>
        <translation>Etetni tilos. Tartsd életben a kisállatot egymillió frissítésen át!</translation>
    </message>
    <message>
        <source>However high Hunger is, it costs only 1 Health in each update.</source>
        <translation>Bármekkora az Éhség, frissítésenként csak 1 Egészségbe kerül.</translation>
    </message>
    <message>
        <source>In 9 updates a healthy pet earns 9 Money. What does that buy?</source>
        <translation>Az egészséges kisállat 9 frissítés alatt 9 Pénzt keres. Mire elég ez?</translation>
    </message>
    <message>
        <source>Use buy_potion and use_potion before Health falls below 80.</source>
        <translation>Mielőtt az Egészség 80 alá esne, használd ezeket: bájital_vásárlása, bájital_itatása.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Az utolsó pillanatban</translation>
    </message>
    <message>
        <source>This pet starts with Health 2, Hunger 110 and only 81 Money. Make it live for ever.</source>
        <translation>Ez a kisállat 2 Egészséggel, 110 Éhséggel és mindössze 81 Pénzzel indul. Érd el, hogy örökké éljen!</translation>
    </message>
    <message>
        <source>The Money buys just enough potions, so stop the starving at once. An action may be written many times.</source>
        <translation>A Pénz éppen elég a bájitalokra, ezért azonnal szüntesd meg az éhezést! Egy műveletet többször is leírhatsz.</translation>
    </message>
    <message>
        <source>After the first update Hunger is 111. How many meals bring it below 79?</source>
        <translation>Az első frissítés után az Éhség 111. Hány adag viszi 79 alá?</translation>
    </message>
    <message>
        <source>When Hunger is 79 or more, feed four times. Then nap, heal the pet up to Health 80, and buy food only when there is none.</source>
        <translation>Ha az Éhség legalább 79, etesd meg négyszer! Aztán altasd, gyógyítsd 80 Egészségig, és csak akkor vegyél ételt, ha elfogyott!</translation>
    </message>
    <message>
        <source>The last coins</source>
        <translation>Az utolsó érmék</translation>
    </message>
    <message>
        <source>Health 53, Hunger 69, no food and 27 Money. There is not a coin or an update to spare. Make the pet live for ever.</source>
        <translation>53 Egészség, 69 Éhség, semmi étel és 27 Pénz. Egyetlen érme vagy frissítés sem veszhet kárba. Érd el, hogy a kisállat örökké éljen!</translation>
    </message>
    <message>
        <source>Hunger reaches 79 at update 10. By then you need 9 Money for a meal.</source>
        <translation>Az Éhség a 10. frissítésben éri el a 79-et. Addigra 9 Pénz kell egy adag ételre.</translation>
    </message>
    <message>
        <source>So the pet must earn in every update from the second. Its Health must be 80 by then.</source>
        <translation>A kisállatnak tehát a másodiktól kezdve minden frissítésben keresnie kell. Addigra az Egészségnek 80-nak kell lennie.</translation>
    </message>
    <message>
        <source>Buy and use three potions in the first turn. After that nap, and buy food and feed as soon as you can.</source>
        <translation>Az első körben vegyél és itass meg három bájitalt! Utána altasd, és amint lehet, vegyél ételt és etesd meg!</translation>
    </message>
</context>
<context>
    <name>PetCommands</name>
    <message>
        <source>A full stop is an update, and f s p b t are keys.</source>
        <translation>A pont egy frissítés, az f s p b t pedig billentyű.</translation>
    </message>
    <message>
        <source>Print the six stats after some moves.</source>
        <translation>A hat jellemző kiírása néhány lépés után.</translation>
    </message>
    <message>
        <source>Judge a caretaker: does its pet die, or live for ever?</source>
        <translation>Gondozó ellenőrzése: elpusztul a kisállata, vagy örökké él?</translation>
    </message>
</context>
<context>
    <name>PetGame</name>
    <message>
        <source>Virtual Pet</source>
        <translation>Virtuális kisállat</translation>
    </message>
    <message>
        <source>Variables and events</source>
        <translation>Változók és események</translation>
    </message>
    <message>
        <source>Six numbers and five keys keep a small creature alive.</source>
        <translation>Hat szám és öt billentyű tart életben egy apró lényt.</translation>
    </message>
    <message>
        <source>The pet's rules come from a code-golf challenge for a virtual pet.</source>
        <translation>A kisállat szabályai egy virtuális kisállatról szóló kódgolf-feladatból származnak.</translation>
    </message>
    <message>
        <source>Milliseconds between the pet's updates, from 500 to 1000.</source>
        <translation>A kisállat frissítései közötti idő ezredmásodpercben, 500-tól 1000-ig.</translation>
    </message>
    <message>
        <source>The original pet: no save and no pause. It prints its stats, and exits when it dies.</source>
        <translation>Az eredeti kisállat: nincs mentés és szünet. Kiírja a jellemzőit, és kilép, ha elpusztul.</translation>
    </message>
</context>
<context>
    <name>PetListing</name>
    <message>
        <source>move</source>
        <extracomment>A variable in pseudocode, so one word: a key, or the full stop that stands for an update.</extracomment>
        <translation>lépés</translation>
    </message>
</context>
<context>
    <name>PetOptions</name>
    <message>
        <source>Begin an unsaved pet from these stats, such as health=3,hunger=90.</source>
        <translation>Mentés nélküli kisállat indítása ezekkel az értékekkel, például health=3,hunger=90.</translation>
    </message>
    <message>
        <source>“%1” is not a stat with its value, such as hunger=90.</source>
        <translation>Ez nem egy jellemző és az értéke (például hunger=90): „%1”.</translation>
    </message>
    <message>
        <source>“%1” is given more than once.</source>
        <translation>Ez többször szerepel: „%1”.</translation>
    </message>
    <message>
        <source>Character %1 is “%2”, which is not a move. The moves are: . f s p b t</source>
        <translation>%1. karakter: „%2” nem lépés. A lépések: . f s p b t</translation>
    </message>
</context>
<context>
    <name>PetQuestion</name>
    <message>
        <source>What is your pet called?</source>
        <translation>Hogy hívják a kisállatodat?</translation>
    </message>
    <message>
        <source>Start again with a new pet? %1 will not come back.</source>
        <extracomment>%1 is the pet's name.</extracomment>
        <translation>Újrakezded egy új kisállattal? %1 nem jön vissza.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Keep this name</source>
        <translation>Ez legyen a neve</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Új kisállat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
</context>
<context>
    <name>PetWording</name>
    <message>
        <source>Health</source>
        <translation>Egészség</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Éhség</translation>
    </message>
    <message>
        <source>Sleep</source>
        <extracomment>How sleepy the pet is.</extracomment>
        <translation>Álmosság</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Étel</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Bájital</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Pénz</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>One tick of the game's clock.</extracomment>
        <translation>Frissítés</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Etetés</translation>
    </message>
    <message>
        <source>Nap</source>
        <translation>Alvás</translation>
    </message>
    <message>
        <source>Use a potion</source>
        <translation>Bájital itatása</translation>
    </message>
    <message>
        <source>Buy a potion</source>
        <translation>Bájital vásárlása</translation>
    </message>
    <message>
        <source>Buy food</source>
        <translation>Étel vásárlása</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The name of a pet that the player has not named.</extracomment>
        <translation>Pip</translation>
    </message>
    <message numerus="yes">
        <source>%Ln updates</source>
        <translation>
            <numerusform>%Ln frissítés</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pet is content.</source>
        <translation>A kisállatod elégedett.</translation>
    </message>
    <message>
        <source>Your pet is hungry. Feed it before Hunger reaches 80.</source>
        <translation>A kisállatod éhes. Etesd meg, mielőtt az Éhség eléri a 80-at!</translation>
    </message>
    <message>
        <source>Your pet is starving! It loses Health until Hunger is below 80.</source>
        <translation>A kisállatod éhezik! Az Egészség addig fogy, amíg az Éhség 80 alá nem kerül.</translation>
    </message>
    <message>
        <source>Your pet is drowsy. Let it nap before Sleep reaches 80.</source>
        <translation>A kisállatod álmos. Altasd el, mielőtt az Álmosság eléri a 80-at!</translation>
    </message>
    <message>
        <source>Your pet is ill. Keep Hunger below 80, and heal it with potions.</source>
        <translation>A kisállatod beteg. Tartsd az Éhséget 80 alatt, és gyógyítsd bájitallal!</translation>
    </message>
    <message>
        <source>Your pet has died.</source>
        <translation>A kisállatod elpusztult.</translation>
    </message>
    <message>
        <source>Yum! Hunger falls by 9.</source>
        <translation>Hamm! Az Éhség 9-cel csökken.</translation>
    </message>
    <message>
        <source>A good nap. Sleep is back to 0.</source>
        <translation>Jót aludt. Az Álmosság újra 0.</translation>
    </message>
    <message>
        <source>Gulp! Health rises by 9.</source>
        <translation>Korty! Az Egészség 9-cel nő.</translation>
    </message>
    <message>
        <source>You bought a potion for 9 Money.</source>
        <translation>Vettél egy bájitalt 9 Pénzért.</translation>
    </message>
    <message>
        <source>You bought food for 9 Money.</source>
        <translation>Vettél egy adag ételt 9 Pénzért.</translation>
    </message>
    <message>
        <source>Not hungry yet: Hunger must be more than 8.</source>
        <translation>Még nem éhes: az Éhségnek 8-nál nagyobbnak kell lennie.</translation>
    </message>
    <message>
        <source>There is no food. Buy some with T.</source>
        <translation>Nincs étel. Vegyél a T billentyűvel!</translation>
    </message>
    <message>
        <source>There is no food, and Hunger must be more than 8.</source>
        <translation>Nincs étel, és az Éhségnek 8-nál nagyobbnak kell lennie.</translation>
    </message>
    <message>
        <source>There is no potion. Buy one with B.</source>
        <translation>Nincs bájital. Vegyél egyet a B billentyűvel!</translation>
    </message>
    <message>
        <source>Not enough Money: it costs 9.</source>
        <translation>Nincs elég Pénz: 9-be kerül.</translation>
    </message>
    <message numerus="yes">
        <source>Hunger was 80 or more for the last %Ln updates, and Health fell to 0.</source>
        <translation>
            <numerusform>Az Éhség az utolsó %Ln frissítésben legalább 80 volt, az Egészség pedig 0-ra csökkent.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was still food in the basket.</source>
        <translation>Volt még étel a kosárban.</translation>
    </message>
    <message>
        <source>There was still a potion on the shelf.</source>
        <translation>Volt még bájital a polcon.</translation>
    </message>
    <message>
        <source>The food had run out, but there was Money to buy more.</source>
        <translation>Az étel elfogyott, de lett volna rá Pénz.</translation>
    </message>
    <message>
        <source>The food had run out, and there was too little Money to buy more.</source>
        <translation>Az étel elfogyott, és nem volt rá elég Pénz.</translation>
    </message>
    <message>
        <source>The pet dies at update %1.</source>
        <translation>A kisállat %1 frissítés után elpusztul.</translation>
    </message>
    <message>
        <source>The pet lives for ever: update %1 repeats update %2, a period of %3.</source>
        <translation>A kisállat örökké él: %1 frissítés után minden ugyanaz, mint %2 frissítés után. A periódus %3.</translation>
    </message>
    <message numerus="yes">
        <source>The pet is alive after %Ln updates. Its stats never repeated, so there is no proof that it lives for ever.</source>
        <translation>
            <numerusform>A kisállat %Ln frissítés után is él. A jellemzői sosem ismétlődtek, így nincs bizonyíték arra, hogy örökké él.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Age: %1</source>
        <extracomment>%1 is a number of updates, such as "12 updates".</extracomment>
        <translation>Kor: %1</translation>
    </message>
    <message>
        <source>Age: %1 (not saved)</source>
        <translation>Kor: %1 (nincs mentve)</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Átnevezés</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Szünet</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Kezdés</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Szóköz</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Új kisállat</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Time between updates: %1 milliseconds</source>
        <translation>A frissítések közötti idő: %1 ezredmásodperc</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>New pet</source>
        <translation>Új kisállat</translation>
    </message>
    <message>
        <source>Like mine</source>
        <extracomment>Copies the stats of the pet on the Play page.</extracomment>
        <translation>Mint az enyém</translation>
    </message>
    <message>
        <source>In trouble</source>
        <extracomment>Stats at which the pet is about to starve.</extracomment>
        <translation>Bajban</translation>
    </message>
</context>
<context>
    <name>glassbox::pet::PetModel</name>
    <message>
        <source>Your pet is waiting for you. Press a key or click to begin.</source>
        <translation>A kisállatod vár rád. A kezdéshez nyomj meg egy billentyűt, vagy kattints!</translation>
    </message>
    <message>
        <source>Paused. Time stands still until you go on.</source>
        <translation>Szünet. Az idő áll, amíg nem folytatod.</translation>
    </message>
</context>
<context>
    <name>glassbox::pet::PetWrite</name>
    <message>
        <source>This challenge does not allow this action: %1.</source>
        <translation>Ebben a feladatban tilos ez a művelet: %1.</translation>
    </message>
    <message>
        <source>The pet after update %1</source>
        <translation>A kisállat %1 frissítés után</translation>
    </message>
    <message>
        <source>The pet starts like this</source>
        <translation>A kisállat így indul</translation>
    </message>
    <message>
        <source>Look inside where it went wrong</source>
        <translation>Nézz bele, hol romlott el</translation>
    </message>
    <message>
        <source>Look inside where the loop begins</source>
        <translation>Nézz bele, hol kezdődik az ismétlődés</translation>
    </message>
    <message>
        <source>Look inside the last update</source>
        <translation>Nézz bele az utolsó frissítésbe</translation>
    </message>
</context>
</TS>
