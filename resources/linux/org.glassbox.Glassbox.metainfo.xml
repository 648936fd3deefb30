<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.glassbox.Glassbox</id>
  <name>Glassbox</name>
  <summary>Three small games that teach the first ideas of programming</summary>
  <summary xml:lang="id">Tiga permainan kecil yang mengajarkan dasar-dasar pemrograman</summary>
  <summary xml:lang="bn">প্রোগ্রামিংয়ের প্রথম ধারণাগুলো শেখার তিনটি ছোট খেলা</summary>
  <summary xml:lang="hu">Három kis játék a programozás első lépéseihez</summary>
  <description>
    <p>A virtual pet teaches state and time, Hi-Lo teaches loops and search, and Annalyn’s Infiltration teaches Boolean logic. Play each game, look inside while its rules run, then write it in pseudocode, Python or C and have it checked on every case. Teachers set work, mark it and print worksheets. Glassbox needs no network.</p>
    <p xml:lang="id">Peliharaan virtual memperlihatkan bagaimana nilai berubah seiring waktu, Hi-Lo mengajarkan perulangan dan pencarian, dan Penyusupan Annalyn mengajarkan logika Boolean. Mainkan setiap permainan, lihat ke dalam saat aturannya berjalan, lalu tulis sendiri dalam pseudocode, Python, atau C untuk diperiksa pada setiap kasus. Guru dapat memberi tugas, menilainya, dan mencetak lembar kerja. Glassbox tidak memerlukan internet.</p>
    <p xml:lang="bn">পোষা প্রাণী শেখায় সময়ের সঙ্গে মান কীভাবে বদলায়, হাই-লো শেখায় লুপ ও খোঁজা, আর অ্যানালিনের গোপন অভিযান শেখায় “এবং”, “অথবা” ও “নয়” দিয়ে যুক্তি সাজানো। প্রতিটি খেলা খেলো, নিয়ম চলার সময় ভেতরে দেখো, তারপর সুডোকোড, Python বা C-তে নিজে লিখে সব ক্ষেত্রে যাচাই করিয়ে নাও। শিক্ষকেরা কাজ দিতে, ফলাফল দেখতে ও অনুশীলনপত্র ছাপাতে পারেন। Glassbox চালাতে ইন্টারনেট লাগে না।</p>
    <p xml:lang="hu">A Virtuális kisállat azt mutatja meg, hogyan változnak az értékek az idő múlásával, a Hi-Lo a ciklusokat és a keresést, az Annalyn beszivárgása pedig a logikai műveleteket tanítja. Játssz velük, nézd meg belülről, hogyan futnak a szabályaik, majd írd meg őket pszeudokódban, Pythonban vagy C-ben, és a program minden esetre ellenőrzi. A tanár feladatsort adhat ki, javíthatja, és feladatlapot nyomtathat. Internet nem kell hozzá.</p>
  </description>
  <launchable type="desktop-id">glassbox.desktop</launchable>
  <provides>
    <binary>glassbox</binary>
    <mediatype>application/x-glassbox-task</mediatype>
    <mediatype>application/x-glassbox-set</mediatype>
    <mediatype>application/x-glassbox-work</mediatype>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>id</lang>
    <lang>bn</lang>
    <lang>hu</lang>
  </languages>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
