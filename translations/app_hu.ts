<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Unknown option “%1”.</source>
        <translation>Ismeretlen kapcsoló: „%1”.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. Text with spaces needs quotes around it.</source>
        <translation>Ez nem ide való: „%1”. A szóközt tartalmazó szöveget tedd idézőjelbe.</translation>
    </message>
    <message>
        <source>This is missing: %1.</source>
        <translation>Ez hiányzik: %1.</translation>
    </message>
    <message>
        <source>This option was given more than once.</source>
        <translation>Ez a kapcsoló többször szerepel.</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>Ez nem választható: „%1”. A lehetőségek: %2.</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Key: %1</source>
        <translation>Billentyű: %1</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The output could not be written.</source>
        <translation>A kimenetet nem sikerült kiírni.</translation>
    </message>
    <message>
        <source>Name a command: %1. For the window, run “%2”.</source>
        <translation>Adj meg egy parancsot: %1. Az ablakhoz ezt futtasd: „%2”.</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>Így játszhatsz</translation>
    </message>
    <message>
        <source>Every game has three views</source>
        <translation>Minden játéknak három nézete van</translation>
    </message>
    <message>
        <source>Play it first (F2). Then look inside (F3), to watch its rules run line by line. Last, write a rule of your own (F4), and Glassbox checks it on every case.</source>
        <translation>Először játssz (F2). Aztán nézz bele (F3), és figyeld, hogyan futnak a szabályok sorról sorra. Végül írj saját szabályt (F4), a Glassbox pedig minden esetre ellenőrzi.</translation>
    </message>
    <message>
        <source>Keys that work everywhere</source>
        <translation>Mindenhol működő billentyűk</translation>
    </message>
    <message>
        <source>Tab moves to the next control, and Space or Enter presses it. Ctrl+H goes home. Ctrl with plus or minus changes the text size. F11 fills the screen, for a projector.</source>
        <translation>A Tab a következő vezérlőre lép, a szóköz vagy az Enter megnyomja. A Ctrl+H a kezdőlapra visz. A Ctrl és a plusz vagy a mínusz a betűméretet állítja. Az F11 teljes képernyőre vált, például kivetítéshez.</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Show this help.</source>
        <translation>Kiírja ezt a súgót.</translation>
    </message>
    <message>
        <source>Glassbox: three small games that teach the first ideas of programming.</source>
        <translation>Glassbox: három kis játék a programozás első lépéseihez.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Megnyitja az ablakot.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Kapcsolók:</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Kiírja a verziót.</translation>
    </message>
    <message>
        <source>Console commands, which need no display and touch no save:</source>
        <translation>Konzolos parancsok; nem kell hozzájuk grafikus felület, és nem nyúlnak a mentésekhez:</translation>
    </message>
    <message>
        <source>Exit status: 0 done or right, 1 a wrong answer, 2 input that cannot be read.</source>
        <translation>Kilépési kód: 0 kész vagy helyes, 1 hibás válasz, 2 olvashatatlan bemenet.</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Play a game. Look inside it. Write your own rule.</source>
        <translation>Játssz! Nézz bele! Írj saját szabályt!</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>Ez nem mappa: „%1”.</translation>
    </message>
    <message>
        <source>The language to speak.</source>
        <translation>A használt nyelv.</translation>
    </message>
    <message>
        <source>Go straight into this game.</source>
        <translation>Rögtön ez a játék nyílik meg.</translation>
    </message>
    <message>
        <source>Open games on this view.</source>
        <translation>A játékok ebben a nézetben nyílnak meg.</translation>
    </message>
    <message>
        <source>The same seed gives everyone the same game.</source>
        <translation>Azonos kezdőszámmal mindenki ugyanazt a játékot kapja.</translation>
    </message>
    <message>
        <source>Keep all saves and settings in this folder.</source>
        <translation>Minden mentés és beállítás ebbe a mappába kerül.</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>Nothing was typed. Type a whole number from %1 to %2.</source>
        <translation>Nem írtál be semmit. Írj be egy egész számot %1 és %2 között.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Type one from %2 to %3.</source>
        <translation>Ez nem egész szám: „%1”. Írj be egy egész számot %2 és %3 között.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type a whole number from %2 to %3.</source>
        <translation>Ez nem szám: „%1”. Írj be egy egész számot %2 és %3 között.</translation>
    </message>
    <message>
        <source>%1 is too small. Type a number from %2 to %3.</source>
        <translation>Ez kevesebb a megengedettnél: %1. Írj be egy számot %2 és %3 között.</translation>
    </message>
    <message>
        <source>%1 is too big. Type a number from %2 to %3.</source>
        <translation>Ez több a megengedettnél: %1. Írj be egy számot %2 és %3 között.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Meghajtó</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Missing value after '%1'.</source>
        <translation>Hiányzik az érték ez után: „%1”.</translation>
    </message>
    <message>
        <source>Unexpected value after '%1'.</source>
        <translation>Ez után nem állhat érték: „%1”.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Hely:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Fájlnév:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Fájltípus:</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fájlok</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Oldalsáv</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Mentés</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Meg&amp;nyitás</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Előre</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Szülőmappa</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Új mappa létrehozása</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Új mappa</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Új &amp;mappa</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Listanézet</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Részletes nézet</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Át&amp;nevezés</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Törlés</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eltávolítás</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>&amp;Rejtett fájlok mutatása</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Are you sure you want to delete '%1'?</source>
        <translation>Biztosan törlöd ezt: „%1”?</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>Ez már létezik: %1
Lecseréled?</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
A mappa nem található.
Ellenőrizd a nevét.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Méret</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Típus</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Módosítás dátuma</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Számítógép</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Mentés</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Még&amp;se</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Bezárás</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Visszavonás</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Új&amp;ra</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Kivágás</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Másolás</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Beillesztés</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Mindent kijelöl</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Megnyitás</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Igen</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nem</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Másolás</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Mindent kijelöl</translation>
    </message>
</context>
<context>
    <name>SaveNotice</name>
    <message>
        <source>A save was damaged, so its good copy was loaded. The damaged file is kept here: %1</source>
        <translation>Egy mentés megsérült, ezért az ép másolata töltődött be. A sérült fájl itt maradt meg: %1</translation>
    </message>
    <message>
        <source>A save was damaged and has no good copy, so that part starts anew. The damaged file is kept here: %1</source>
        <translation>Egy mentés megsérült, és nincs ép másolata, ezért ez a rész elölről indul. A sérült fájl itt maradt meg: %1</translation>
    </message>
    <message>
        <source>A newer Glassbox wrote this save, so it is left untouched and that part will not be saved: %1</source>
        <translation>Ezt a mentést egy újabb Glassbox írta, ezért érintetlen marad, és ez a rész nem lesz mentve: %1</translation>
    </message>
    <message>
        <source>This save cannot be read, so it is left untouched and that part will not be saved: %1</source>
        <translation>Ez a mentés nem olvasható, ezért érintetlen marad, és ez a rész nem lesz mentve: %1</translation>
    </message>
    <message>
        <source>You can keep playing, but nothing can be saved. This folder is read-only or its disk is full: %1</source>
        <translation>Játszhatsz tovább, de menteni nem lehet. Ez a mappa írásvédett, vagy megtelt a lemez: %1</translation>
    </message>
    <message>
        <source>Another Glassbox is already using these saves. You can play here too, but this window will not save.</source>
        <translation>Egy másik Glassbox már használja ezeket a mentéseket. Itt is játszhatsz, de ez az ablak nem fog menteni.</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll</source>
        <translation>Görgetés</translation>
    </message>
</context>
<context>
    <name>SeedField</name>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a random game is made.</extracomment>
        <translation>Kezdőszám</translation>
    </message>
    <message>
        <source>Pick a random seed</source>
        <translation>Véletlen kezdőszám</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Színek</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>A rendszer szerint</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Világos</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sötét</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Betűméret</translation>
    </message>
    <message>
        <source>Moving pictures</source>
        <translation>Mozgó képek</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>There is no display to open the window on. The console commands need none: “glassbox --help” lists them.</source>
        <translation>Nincs grafikus felület, ahol az ablak megnyílhatna. A konzolos parancsokhoz nem is kell; ez sorolja fel őket: „glassbox --help”.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Kezdőlap</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Nézet</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Nézz bele</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Írd meg te</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Így játszhatsz</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
</context>
<context>
    <name>glassbox::AboutBox</name>
    <message>
        <source>Three small games that teach the first ideas of programming.</source>
        <translation>Három kis játék a programozás első lépéseihez.</translation>
    </message>
    <message>
        <source>The art was made for Glassbox. The translations are model-translated. Built with Qt %1.</source>
        <translation>A rajzok ehhez a programhoz készültek. A fordításokat nyelvi modell készítette. A Qt verziója: %1.</translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation>A Glassbox névjegye</translation>
    </message>
</context>
<context>
    <name>glassbox::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Játék</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Kezdőlap</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Kilépés</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Nézet</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Nézz bele</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Írd meg te</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Nagyobb betűk</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kisebb betűk</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Teljes képernyő</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>N&amp;yelv</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Súgó</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Így játszhatsz</translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation>A Glassbox névjegye</translation>
    </message>
</context>
<context>
    <name>glassbox::Shell</name>
    <message>
        <source>This computer has no font for this language: %1. Install the package fonts-noto-core, then open Glassbox again.</source>
        <extracomment>%1 is the language's name in English, since its own script cannot be shown.</extracomment>
        <translation>Ezen a gépen nincs betűkészlet ehhez a nyelvhez: %1. Telepítsd a fonts-noto-core csomagot, majd indítsd újra a programot.</translation>
    </message>
</context>
</TS>
