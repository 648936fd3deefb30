<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Actors</name>
    <message>
        <source>Lumi the octopus, who keeps the secret</source>
        <translation>Lumi, a polip, aki a titkos számot őrzi</translation>
    </message>
    <message>
        <source>Secret: %1</source>
        <translation>Titkos szám: %1</translation>
    </message>
    <message>
        <source>Too low!</source>
        <translation>Túl kicsi!</translation>
    </message>
    <message>
        <source>Too high!</source>
        <translation>Túl nagy!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Nyertél!</translation>
    </message>
    <message>
        <source>Here it is!</source>
        <translation>Itt van!</translation>
    </message>
    <message>
        <source>That cannot be!</source>
        <translation>Ez nem lehet!</translation>
    </message>
</context>
<context>
    <name>BarChart</name>
    <message>
        <source>%1: %2%</source>
        <extracomment>The name of a strategy, and a chance in per cent.</extracomment>
        <translation>%1: %2%</translation>
    </message>
</context>
<context>
    <name>BestsCard</name>
    <message>
        <source>Personal bests</source>
        <translation>Egyéni csúcsok</translation>
    </message>
    <message>
        <source>1 to %1: best %2, mean %3</source>
        <extracomment>A row of records: the range, the fewest tries, and the mean number of tries.</extracomment>
        <translation>1–%1: legjobb %2, átlag %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins</source>
        <translation>
            <numerusform>%Ln győzelem</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>The exact chance of winning</source>
        <translation>A nyerés pontos esélye</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Felezés</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
    <message numerus="yes">
        <source>Within %Ln tries:</source>
        <translation>
            <numerusform>%Ln próbálkozáson belül:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComputerGuessesPanel</name>
    <message>
        <source>Think of a number from 1 to %1, and answer the computer's guesses.</source>
        <translation>Gondolj egy számra 1 és %1 között, és válaszolj a gép tippjeire.</translation>
    </message>
    <message>
        <source>Too low: mine is larger</source>
        <translation>Túl kicsi: az enyém nagyobb</translation>
    </message>
    <message>
        <source>Too high: mine is smaller</source>
        <translation>Túl nagy: az enyém kisebb</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Nyertél!</translation>
    </message>
    <message>
        <source>Take back: %1</source>
        <extracomment>%1 is an answer, such as "50 is too high."</extracomment>
        <translation>Visszavonom: %1</translation>
    </message>
    <message>
        <source>Leaves no number</source>
        <translation>Nem marad tőle szám</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
</context>
<context>
    <name>GuessHistory</name>
    <message>
        <source>Guesses so far</source>
        <translation>Eddigi tippek</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>túl kicsi</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>túl nagy</translation>
    </message>
    <message>
        <source>right!</source>
        <translation>talált!</translation>
    </message>
</context>
<context>
    <name>GuessReader</name>
    <message>
        <source>A line of the input is longer than 64 KiB, so it cannot be a guess.</source>
        <translation>A bemenet egyik sora hosszabb 64 KiB-nál, így nem lehet tipp.</translation>
    </message>
</context>
<context>
    <name>GuessResult</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Csillagok: 3-ból %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új játék</translation>
    </message>
</context>
<context>
    <name>HiLoChallenges</name>
    <message>
        <source>Guess the middle</source>
        <translation>Tippelj középre</translation>
    </message>
    <message>
        <source>The secret is between low and high. Fill the blank so that the guess is in the middle, and any secret from 1 to 100 is found within 7 tries.</source>
        <translation>A titkos szám low és high között van. Töltsd ki az üres helyet úgy, hogy a tipp középre essen, és 1-től 100-ig bármelyik szám meglegyen 7 próbálkozásból.</translation>
    </message>
    <message>
        <source>The middle of 10 and 20 is 15. What do you do to their sum?</source>
        <translation>10 és 20 között középen a 15 van. Mit kell tenni az összegükkel?</translation>
    </message>
    <message>
        <source>Divide the sum by 2. Division here always rounds down.</source>
        <translation>Oszd el az összeget 2-vel. Az osztás itt mindig lefelé kerekít.</translation>
    </message>
    <message>
        <source>The slowest search</source>
        <translation>A leglassabb keresés</translation>
    </message>
    <message>
        <source>Write a strategy, without random, that finds every secret from 1 to 100 but needs all 100 tries for one of them.</source>
        <translation>Írj random nélküli stratégiát, amely 1-től 100-ig minden titkos számot megtalál, de az egyikhez mind a 100 próbálkozás kell neki.</translation>
    </message>
    <message>
        <source>Each guess should rule out only itself.</source>
        <translation>Minden tipp csak önmagát zárja ki.</translation>
    </message>
    <message>
        <source>Always guess the lowest number that is still possible. It has a name.</source>
        <translation>Mindig a legkisebb, még lehetséges számot tippeld. Van neve is.</translation>
    </message>
    <message>
        <source>Leave it to chance</source>
        <translation>Bízd a véletlenre</translation>
    </message>
    <message>
        <source>Pick at random, but never a number that has been ruled out. From 1 to 100, the mean must stay below 8 tries.</source>
        <translation>Válassz véletlenszerűen, de sose olyan számot, amely már kiesett. 1-től 100-ig az átlag maradjon 8 próbálkozás alatt.</translation>
    </message>
    <message>
        <source>random(1, 100) forgets every answer that it has been given.</source>
        <translation>A random(1, 100) minden korábbi választ elfelejt.</translation>
    </message>
    <message>
        <source>The two ends of what is still possible are low and high.</source>
        <translation>A még lehetséges számok két széle low és high.</translation>
    </message>
    <message>
        <source>Mend the search</source>
        <translation>Javítsd ki a keresést</translation>
    </message>
    <message>
        <source>This strategy has a bug. Mend it, so that any secret from 1 to 1,000,000 is found within 20 tries.</source>
        <translation>Ez a stratégia hibás. Javítsd ki, hogy 1-től 1 000 000-ig bármelyik titkos szám meglegyen 20 próbálkozásból.</translation>
    </message>
    <message>
        <source>Check it as it is, and look at the guess that goes wrong.</source>
        <translation>Ellenőrizd így, ahogy van, és nézd meg, melyik tipp rossz.</translation>
    </message>
    <message>
        <source>step is a distance, not a place on the number line. Where does it start from?</source>
        <translation>A step egy távolság, nem egy hely a számegyenesen. Honnan indul?</translation>
    </message>
    <message>
        <source>Add step to low.</source>
        <translation>Add össze a low és a step értékét.</translation>
    </message>
    <message>
        <source>Start low</source>
        <translation>Kezdd kicsivel</translation>
    </message>
    <message>
        <source>Seven tries leave room to spare. Make the first guess as small as it can be, and still find any secret from 1 to 100 within 7 tries.</source>
        <translation>Hét próbálkozásban van egy kis tartalék. Legyen az első tipp a lehető legkisebb, de 1-től 100-ig így is találj meg minden számot 7 próbálkozásból.</translation>
    </message>
    <message>
        <source>After the first guess, 6 tries are left. Halving uses them best.</source>
        <translation>Az első tipp után 6 próbálkozás marad. Ezeket a felezés használja ki a legjobban.</translation>
    </message>
    <message>
        <source>With 1, 2 and 3 tries, halving can search 1, 3 and 7 numbers. How many with 6?</source>
        <translation>A felezés 1, 2 és 3 próbálkozással 1, 3 és 7 szám között tud keresni. És 6-tal?</translation>
    </message>
    <message>
        <source>At most 63 numbers may lie above the first guess.</source>
        <translation>Az első tipp fölött legfeljebb 63 szám lehet.</translation>
    </message>
    <message>
        <source>Only one “too high”</source>
        <translation>Csak egy „túl nagy”</translation>
    </message>
    <message>
        <source>Lumi will say “too high” only once in a game. Find any secret from 1 to 100 within 20 tries.</source>
        <translation>Lumi egy játékban csak egyszer mondja, hogy „túl nagy”. Találj meg 1-től 100-ig minden titkos számot 20 próbálkozásból.</translation>
    </message>
    <message>
        <source>As long as high is 100, you have not heard “too high” yet.</source>
        <translation>Amíg a high értéke 100, még nem hallottad, hogy „túl nagy”.</translation>
    </message>
    <message>
        <source>After it, only one guess can never be too high. Before it, you can jump.</source>
        <translation>Utána csak egy olyan tipp van, amely biztosan nem túl nagy. Előtte ugorhatsz.</translation>
    </message>
    <message>
        <source>If high &lt; 100, guess low. Otherwise jump to low + 9, but never past high: min helps.</source>
        <translation>Ha high &lt; 100, a tipp legyen low. Különben low + 9, de sose nagyobb, mint high: ebben segít a min.</translation>
    </message>
    <message>
        <source>Fourteen tries</source>
        <translation>Tizennégy próbálkozás</translation>
    </message>
    <message>
        <source>Again Lumi says “too high” only once. Now find any secret from 1 to 100 within 14 tries, which is the best possible.</source>
        <translation>Lumi most is csak egyszer mondja, hogy „túl nagy”. Találj meg 1-től 100-ig minden titkos számot 14 próbálkozásból: ennél jobb nem lehetséges.</translation>
    </message>
    <message>
        <source>Each jump uses a try, so one try fewer is left for counting up after it.</source>
        <translation>Minden ugrás egy próbálkozás, így utána eggyel kevesebb marad az egyesével haladásra.</translation>
    </message>
    <message>
        <source>Make each jump one shorter than the last: 14, then 13, then 12.</source>
        <translation>Legyen minden ugrás eggyel rövidebb az előzőnél: 14, aztán 13, aztán 12.</translation>
    </message>
    <message>
        <source>Guess 14, 27, 39, 50, 60 and so on. low tells you how far you have come.</source>
        <translation>A tippek: 14, 27, 39, 50, 60 és így tovább. A low megmutatja, meddig jutottál.</translation>
    </message>
    <message>
        <source>Your own strategy</source>
        <translation>Saját stratégia</translation>
    </message>
    <message>
        <source>Write any way to pick the next guess from low and high. It is played against every secret in the range that you choose.</source>
        <translation>Írj bármilyen módszert, amely low és high alapján kiválasztja a következő tippet. A választott tartomány minden titkos számán kipróbáljuk.</translation>
    </message>
    <message>
        <source>Try a quarter of the way, or a random step, and compare the bars.</source>
        <translation>Próbáld ki a távolság negyedét vagy egy véletlen lépést, és hasonlítsd össze az oszlopokat.</translation>
    </message>
    <message>
        <source>Here the guess must not be picked at random.</source>
        <translation>Itt a tipp nem lehet véletlenszerű.</translation>
    </message>
    <message>
        <source>Here the guess has to be picked at random.</source>
        <translation>Itt a tippnek véletlenszerűnek kell lennie.</translation>
    </message>
    <message>
        <source>In one game it hears “too high” %1 times, and only once is allowed.</source>
        <translation>Az egyik játékban %1 alkalommal hallja, hogy „túl nagy”, pedig csak egyszer szabad.</translation>
    </message>
    <message>
        <source>The worst case has to be %1 or less.</source>
        <translation>A legrosszabb eset legfeljebb %1 lehet.</translation>
    </message>
    <message>
        <source>The worst case has to be %1.</source>
        <translation>A legrosszabb eset %1 legyen.</translation>
    </message>
    <message>
        <source>The mean has to be below %1.</source>
        <translation>Az átlag maradjon %1 alatt.</translation>
    </message>
    <message>
        <source>The first guess is %1, and it can be smaller.</source>
        <translation>Az első tipp %1, de lehet kisebb is.</translation>
    </message>
</context>
<context>
    <name>HiLoCommands</name>
    <message>
        <source>Player A's number, in place of a random one.</source>
        <translation>Az A játékos száma, véletlen szám helyett.</translation>
    </message>
    <message>
        <source>The same seed always gives the same game.</source>
        <translation>Ugyanaz a kezdőszám mindig ugyanazt a játékot adja.</translation>
    </message>
    <message>
        <source>How many guesses Player B may make.</source>
        <translation>Hányszor tippelhet a B játékos.</translation>
    </message>
    <message>
        <source>How Player B picks from low and high. The default is at random.</source>
        <translation>Hogyan választ a B játékos low és high alapján. Alapesetben véletlenszerűen.</translation>
    </message>
    <message>
        <source>Read the strategy from this file; - is standard input.</source>
        <translation>A stratégia beolvasása ebből a fájlból; a - a szabványos bemenet.</translation>
    </message>
    <message>
        <source>Guess the secret, one guess a line. 0 gives up.</source>
        <translation>Találd ki a titkos számot, soronként egy tippel. A 0 feladást jelent.</translation>
    </message>
    <message>
        <source>Let the computer play both sides, and print the transcript.</source>
        <translation>A gép játssza mindkét szerepet, és kiírja a játék menetét.</translation>
    </message>
    <message>
        <source>Play a strategy against every secret.</source>
        <translation>Egy stratégia kipróbálása minden titkos számon.</translation>
    </message>
    <message>
        <source>The largest secret of Hi-Lo, from 2 to 1000000. The default is 100.</source>
        <translation>A Hi-Lo legnagyobb titkos száma, 2 és 1000000 között. Alapértéke 100.</translation>
    </message>
    <message>
        <source>Give either --strategy or --file, not both.</source>
        <translation>A --strategy és a --file közül csak az egyiket add meg.</translation>
    </message>
    <message>
        <source>Guess from 1 to %1 (0 gives up):</source>
        <translation>Tippelj 1 és %1 között (0: feladás):</translation>
    </message>
</context>
<context>
    <name>HiLoGame</name>
    <message>
        <source>Hi-Lo</source>
        <translation>Hi-Lo</translation>
    </message>
    <message>
        <source>Loops and searching</source>
        <translation>Ciklusok és keresés</translation>
    </message>
    <message>
        <source>Lumi hides a number in her shell. How few guesses do you need?</source>
        <translation>Lumi egy számot rejt a kagylójában. Hány tippből találod ki?</translation>
    </message>
    <message>
        <source>The algorithms and the transcript follow an Indonesian worked answer to the exercise of that name.</source>
        <translation>Az algoritmusok és a játék kiírása az azonos nevű feladat egy indonéz nyelvű megoldását követik.</translation>
    </message>
</context>
<context>
    <name>HiLoListings</name>
    <message>
        <source>The number is</source>
        <extracomment>The secret is printed after these words.</extracomment>
        <translation>A szám:</translation>
    </message>
    <message>
        <source>The number was</source>
        <extracomment>The secret is printed after these words.</extracomment>
        <translation>A szám ez volt:</translation>
    </message>
</context>
<context>
    <name>HiLoNarration</name>
    <message>
        <source>Player A draws the secret: %1.</source>
        <translation>Az A játékos kisorsolja a titkos számot: %1.</translation>
    </message>
    <message>
        <source>Your guess goes into b: %1.</source>
        <translation>A tipped a b változóba kerül: %1.</translation>
    </message>
    <message>
        <source>The guess is 0, which means giving up.</source>
        <translation>A tipp 0, ami feladást jelent.</translation>
    </message>
    <message>
        <source>The guess is not 0, so you are not giving up.</source>
        <translation>A tipp nem 0, tehát nem adod fel.</translation>
    </message>
    <message>
        <source>It is neither larger nor smaller, so you win.</source>
        <translation>Se nem nagyobb, se nem kisebb, tehát nyertél.</translation>
    </message>
    <message>
        <source>You have not won and not given up, so the loop goes round again.</source>
        <translation>Nem nyertél, és nem is adtad fel, ezért a ciklus újra lefut.</translation>
    </message>
    <message>
        <source>The game is decided, so the loop ends.</source>
        <translation>A játék eldőlt, ezért a ciklus véget ér.</translation>
    </message>
    <message>
        <source>The guess, %1, is larger than the secret.</source>
        <translation>A tipp (%1) nagyobb a titkos számnál.</translation>
    </message>
    <message>
        <source>The guess, %1, is not larger than the secret.</source>
        <translation>A tipp (%1) nem nagyobb a titkos számnál.</translation>
    </message>
    <message>
        <source>Player A answers “too high”.</source>
        <translation>Az A játékos válasza: „túl nagy”.</translation>
    </message>
    <message>
        <source>The guess, %1, is smaller than the secret.</source>
        <translation>A tipp (%1) kisebb a titkos számnál.</translation>
    </message>
    <message>
        <source>The guess, %1, is not smaller than the secret.</source>
        <translation>A tipp (%1) nem kisebb a titkos számnál.</translation>
    </message>
    <message>
        <source>Player A answers “too low”.</source>
        <translation>Az A játékos válasza: „túl kicsi”.</translation>
    </message>
    <message>
        <source>There is no guess yet, so b starts at 0.</source>
        <translation>Még nincs tipp, ezért b kezdőértéke 0.</translation>
    </message>
    <message>
        <source>The lowest possible number is now %1.</source>
        <translation>A legkisebb lehetséges szám most %1.</translation>
    </message>
    <message>
        <source>The highest possible number is now %1.</source>
        <translation>A legnagyobb lehetséges szám most %1.</translation>
    </message>
    <message>
        <source>The number of tries is read: %1.</source>
        <translation>A program beolvassa a próbálkozások számát: %1.</translation>
    </message>
    <message>
        <source>There are tries left, so the loop runs.</source>
        <translation>Van még próbálkozás, ezért a ciklus lefut.</translation>
    </message>
    <message>
        <source>No tries are left, so the loop ends.</source>
        <translation>Nincs több próbálkozás, ezért a ciklus véget ér.</translation>
    </message>
    <message>
        <source>Player B takes the middle of %1 to %2: %3.</source>
        <translation>A B játékos %1 és %2 között a középső számot választja: %3.</translation>
    </message>
    <message>
        <source>Player B picks at random from %1 to %2: %3.</source>
        <translation>A B játékos véletlenszerűen választ %1 és %2 között: %3.</translation>
    </message>
    <message>
        <source>The tries, the range and the guess are printed.</source>
        <translation>A program kiírja a próbálkozások számát, a tartományt és a tippet.</translation>
    </message>
    <message>
        <source>One try is used up, which leaves %1.</source>
        <translation>Egy próbálkozás elfogyott, maradt %1.</translation>
    </message>
    <message>
        <source>It is neither larger nor smaller, so Player B wins.</source>
        <translation>Se nem nagyobb, se nem kisebb, tehát a B játékos nyert.</translation>
    </message>
    <message>
        <source>The loop is left at once.</source>
        <translation>A program azonnal kilép a ciklusból.</translation>
    </message>
    <message>
        <source>The last guess was the secret.</source>
        <translation>Az utolsó tipp a titkos szám volt.</translation>
    </message>
    <message>
        <source>The secret was not found.</source>
        <translation>A titkos szám nem lett meg.</translation>
    </message>
    <message>
        <source>Player A shows the secret: %1.</source>
        <translation>Az A játékos megmutatja a titkos számot: %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>"Start" is a noun here; "Try 3" is the third guess.</extracomment>
        <translation>Kezdés</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1. próbálkozás</translation>
    </message>
    <message>
        <source>The program has ended. Go back, or start with a new secret.</source>
        <translation>A program véget ért. Lépj vissza, vagy kezdj új titkos számmal.</translation>
    </message>
    <message>
        <source>Type a guess, or click one on the number line.</source>
        <translation>Írj be egy tippet, vagy kattints a számegyenesre.</translation>
    </message>
    <message>
        <source>Run the program, or go through it line by line.</source>
        <translation>Indítsd el a programot, vagy haladj soronként.</translation>
    </message>
</context>
<context>
    <name>HiLoWording</name>
    <message>
        <source>too low</source>
        <translation>túl kicsi</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>túl nagy</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>nyertél</translation>
    </message>
    <message>
        <source>%1 is too low.</source>
        <translation>%1 túl kicsi.</translation>
    </message>
    <message>
        <source>%1 is too high.</source>
        <translation>%1 túl nagy.</translation>
    </message>
    <message>
        <source>%1 is right!</source>
        <translation>%1 talált!</translation>
    </message>
    <message>
        <source>Player A's number is %1.</source>
        <translation>Az A játékos száma: %1.</translation>
    </message>
    <message>
        <source>Max tries: %1</source>
        <translation>Legfeljebb ennyi próbálkozás: %1</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Hátralévő próbálkozások: %1</translation>
    </message>
    <message>
        <source>Player B is picking a number from %1 to %2.</source>
        <translation>A B játékos %1 és %2 között választ számot.</translation>
    </message>
    <message>
        <source>Player B's guess =&gt; %1.</source>
        <translation>A B játékos tippje =&gt; %1.</translation>
    </message>
    <message>
        <source>Player A's number was %1.</source>
        <translation>Az A játékos száma %1 volt.</translation>
    </message>
    <message>
        <source>Player B wins!</source>
        <translation>A B játékos nyert!</translation>
    </message>
    <message>
        <source>Player B gives up.</source>
        <translation>A B játékos feladja.</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>You guess</source>
        <translation>Te tippelsz</translation>
    </message>
    <message>
        <source>Lumi keeps a secret number in her shell. Type a guess and press Enter: she says whether it is too high or too low. To give up, guess 0. Anything that is not a whole number in the range costs no try.</source>
        <translation>Lumi egy titkos számot őriz a kagylójában. Írj be egy tippet, és nyomd meg az Entert: megmondja, hogy túl nagy vagy túl kicsi. Ha feladod, tippelj 0-t. Ami nem a tartományba eső egész szám, az nem számít próbálkozásnak.</translation>
    </message>
    <message>
        <source>The number line</source>
        <translation>A számegyenes</translation>
    </message>
    <message>
        <source>The secret is always between the two crabs, and they close in with each answer. Guess in the middle, and half of the numbers go at once. That is called halving, and it always earns three stars.</source>
        <translation>A titkos szám mindig a két rák között van, ők pedig minden válasszal közelebb jönnek. Tippelj középre, és a számok fele egyszerre kiesik. Ez a felezés, és mindig három csillagot ér.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Figyeld</translation>
    </message>
    <message>
        <source>The computer plays both sides. Player A keeps the secret. Player B picks at random or by halving, and gives up when the tries run out. Choose Both to race the two on the same secret.</source>
        <translation>A gép játssza mindkét szerepet. Az A játékos őrzi a titkos számot. A B játékos véletlenszerűen vagy felezéssel választ, és feladja, ha elfogynak a próbálkozásai. A Mindkettő gombbal a két módszer ugyanazon a titkos számon versenyez.</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>A gép tippel</translation>
    </message>
    <message>
        <source>Now you keep the secret. Answer with L for too low, H for too high and W when the computer wins. If your answers leave no number, you see the two that clash and can take one back.</source>
        <translation>Most te őrzöd a titkos számot. Nyomj L-t, ha a tipp túl kicsi, H-t, ha túl nagy, és W-t, ha a gép nyert. Ha a válaszaid után nem marad szám, látod a két ellentmondó választ, és az egyiket visszavonhatod.</translation>
    </message>
    <message>
        <source>One game for the whole class</source>
        <translation>Egy játék az egész osztálynak</translation>
    </message>
    <message>
        <source>Everyone who types the same seed and the same range gets the same secret. The range can go up to a million, and halving still needs only 20 tries.</source>
        <translation>Aki ugyanazt a kezdőszámot és tartományt írja be, ugyanazt a titkos számot kapja. A tartomány egymillióig nőhet, és a felezésnek akkor is elég 20 próbálkozás.</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>Tries: %1</source>
        <translation>Próbálkozások: %1</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Hátralévő próbálkozások: %1</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritmus</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>Te tippelsz</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Felezés</translation>
    </message>
    <message>
        <source>Your guess, from 1 to %1</source>
        <translation>A tipped, 1 és %1 között</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tippelek</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Feladom</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Esélyek</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Előkészítés</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Erase a digit</source>
        <translation>Egy számjegy törlése</translation>
    </message>
</context>
<context>
    <name>NumberLine</name>
    <message>
        <source>Number line: no number is possible</source>
        <translation>Számegyenes: egy szám sem lehetséges</translation>
    </message>
    <message>
        <source>Number line: %1 to %2 is still possible</source>
        <translation>Számegyenes: a szám még %1 és %2 között lehet</translation>
    </message>
    <message>
        <source>Lowest possible: %1</source>
        <translation>A legkisebb lehetséges: %1</translation>
    </message>
    <message>
        <source>Highest possible: %1</source>
        <translation>A legnagyobb lehetséges: %1</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Way to play</source>
        <translation>Játékmód</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>Te tippelsz</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Figyeld</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>A gép tippel</translation>
    </message>
    <message>
        <source>My secret is a number from 1 to %1. Can you find it?</source>
        <translation>A titkos számom 1 és %1 között van. Kitalálod?</translation>
    </message>
    <message>
        <source>I will guard your secret. Tell the robot how it is doing!</source>
        <translation>Én őrzöm a titkodat. Válaszolj a robotnak!</translation>
    </message>
    <message>
        <source>Random: %1</source>
        <translation>Véletlen: %1</translation>
    </message>
    <message>
        <source>Halving: %1</source>
        <translation>Felezés: %1</translation>
    </message>
</context>
<context>
    <name>RangeField</name>
    <message>
        <source>Numbers from 1 to</source>
        <translation>A legnagyobb szám</translation>
    </message>
    <message>
        <source>Smaller range</source>
        <translation>Kisebb tartomány</translation>
    </message>
    <message>
        <source>Larger range</source>
        <translation>Nagyobb tartomány</translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message>
        <source>Worst case: %1 (best possible %2, distance %3).</source>
        <translation>Legrosszabb eset: %1 (legjobb: %2, eltérés: %3).</translation>
    </message>
    <message>
        <source>Worst case seen: %1 (best possible %2, distance %3).</source>
        <translation>A látott legrosszabb eset: %1 (legjobb: %2, eltérés: %3).</translation>
    </message>
    <message>
        <source>It finds every secret from 1 to %1.</source>
        <translation>Minden titkos számot megtalál 1 és %1 között.</translation>
    </message>
    <message>
        <source>It found the secret in every one of %1 seeded trials from 1 to %2. These figures are estimates.</source>
        <translation>Rögzített kezdőszámú próbajátékok száma: %1. Mindegyikben megtalálta a számot 1 és %2 között. Az adatok becslések.</translation>
    </message>
    <message>
        <source>Mean: %1 (best possible %2, distance %3).</source>
        <translation>Átlag: %1 (legjobb: %2, eltérés: %3).</translation>
    </message>
    <message>
        <source>Fault: with low = %1 and high = %2 it guesses %3, which is outside them. A secret that leads there is %4.</source>
        <translation>Hiba: ha low = %1 és high = %2, a tipp %3, ami kívül esik rajtuk. Ide vezet például ez a titkos szám: %4.</translation>
    </message>
    <message>
        <source>Its guesses for the secret %1: %2</source>
        <translation>A tippjei, ha a titkos szám %1: %2</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Próbálkozások</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>A tiéd</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Felezés</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
</context>
<context>
    <name>TriesField</name>
    <message>
        <source>Max tries</source>
        <translation>Próbálkozások száma</translation>
    </message>
    <message>
        <source>One try fewer</source>
        <translation>Eggyel kevesebb próbálkozás</translation>
    </message>
    <message>
        <source>One try more</source>
        <translation>Eggyel több próbálkozás</translation>
    </message>
</context>
<context>
    <name>WatchPanel</name>
    <message>
        <source>How Player B picks</source>
        <translation>Hogyan választ a B játékos</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Felezés</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Mindkettő</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Szünet</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Indítás</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Szóköz</translation>
    </message>
    <message>
        <source>One guess</source>
        <translation>Egy tipp</translation>
    </message>
    <message>
        <source>The same secret again</source>
        <translation>Újra ugyanazzal a titkos számmal</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Sebesség</translation>
    </message>
    <message>
        <source>Transcript of random picking</source>
        <translation>A véletlen választás menete</translation>
    </message>
    <message>
        <source>Transcript of halving</source>
        <translation>A felezés menete</translation>
    </message>
</context>
<context>
    <name>WritePage</name>
    <message>
        <source>How many tries a game takes</source>
        <translation>Hány próbálkozásig tart egy játék</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>A tiéd</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Felezés</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Próbálkozások: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Szünet</translation>
    </message>
    <message>
        <source>Watch it go wrong</source>
        <translation>Nézd meg a hibát</translation>
    </message>
    <message>
        <source>Watch its worst secret</source>
        <translation>Nézd meg a legrosszabbat</translation>
    </message>
    <message>
        <source>Guesses so far</source>
        <translation>Eddigi tippek</translation>
    </message>
    <message>
        <source>Teach the robot to guess. I will try it on every secret!</source>
        <translation>Tanítsd meg a robotot tippelni. Minden titkos számmal kipróbálom!</translation>
    </message>
</context>
<context>
    <name>YouGuessPanel</name>
    <message>
        <source>Try %1: what is your guess?</source>
        <translation>%1. próbálkozás: mi a tipped?</translation>
    </message>
    <message>
        <source>Your guess, from 1 to %1</source>
        <translation>A tipped, 1 és %1 között</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Tippelek</translation>
    </message>
    <message>
        <source>Already ruled out</source>
        <translation>Már kiesett</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Feladom</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::ComputerGuesses</name>
    <message>
        <source>Is it %1?</source>
        <translation>A számod %1?</translation>
    </message>
    <message numerus="yes">
        <source>The computer found your number in %Ln tries.</source>
        <translation>
            <numerusform>A gép %Ln próbálkozásból kitalálta a számodat.</numerusform>
        </translation>
    </message>
    <message>
        <source>This answer leaves no number from 1 to %1. Take it back.</source>
        <translation>E válasz után nem marad szám 1 és %1 között. Vond vissza.</translation>
    </message>
    <message>
        <source>No number fits both of these answers. Take one back.</source>
        <translation>Nincs olyan szám, amelyre mindkét válasz igaz. Vond vissza az egyiket.</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::SampleReplay</name>
    <message>
        <source>%1 is not between low and high.</source>
        <translation>%1 nincs low és high között.</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <extracomment>%2 is an answer, such as "50 is too high."</extracomment>
        <translation>%1. próbálkozás: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::Watch</name>
    <message>
        <source>Random: %1</source>
        <translation>Véletlen: %1</translation>
    </message>
    <message>
        <source>Halving: %1</source>
        <translation>Felezés: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::WatchedGame</name>
    <message numerus="yes">
        <source>Found in %Ln tries!</source>
        <translation>
            <numerusform>Megvan %Ln próbálkozásból!</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of tries.</source>
        <translation>Elfogytak a próbálkozások.</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::YouGuess</name>
    <message>
        <source>%1 was already ruled out. You knew this: %2</source>
        <extracomment>%1 is the guess; %2 is an earlier answer, such as "50 is too high."</extracomment>
        <translation>%1 már korábban kiesett. Ezt már tudtad: %2</translation>
    </message>
    <message numerus="yes">
        <source>Found in %Ln tries!</source>
        <translation>
            <numerusform>Megvan %Ln próbálkozásból!</numerusform>
        </translation>
    </message>
    <message>
        <source>The secret was %1.</source>
        <translation>A titkos szám %1 volt.</translation>
    </message>
    <message numerus="yes">
        <source>The best possible plan, halving, never needs more than %Ln tries.</source>
        <translation>
            <numerusform>A lehető legjobb módszernek, a felezésnek mindig elég %Ln próbálkozás.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It finds this secret in %Ln tries.</source>
        <translation>
            <numerusform>Ezt a számot %Ln próbálkozásból találja meg.</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen this game before, so it sets no record.</source>
        <translation>Ezt a játékot már láttad, ezért nem számít csúcsnak.</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Új egyéni csúcs!</translation>
    </message>
    <message>
        <source>A new secret, from 1 to %1.</source>
        <translation>Új titkos szám 1 és %1 között.</translation>
    </message>
</context>
</TS>
