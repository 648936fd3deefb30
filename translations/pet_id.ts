<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>GameOver</name>
    <message>
        <source>Game over. Goodbye, %1.</source>
        <extracomment>%1 is the pet's name.</extracomment>
        <translation>Permainan berakhir. Selamat jalan, %1.</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Peliharaan baru</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Keep your pet alive</source>
        <translation>Jaga peliharaanmu tetap hidup</translation>
    </message>
    <message>
        <source>Your pet is six numbers, called its stats. Time changes them, and so do your keys. Feed it before Hunger reaches 80, and let it nap before Sleep does. Nothing has an upper limit.</source>
        <translation>Peliharaanmu adalah enam bilangan, yang disebut status. Waktu mengubahnya, begitu juga tombolmu. Beri makan sebelum Lapar mencapai 80, dan tidurkan sebelum Kantuk mencapai 80. Tidak ada batas atas.</translation>
    </message>
    <message>
        <source>Every update, in this order</source>
        <translation>Setiap pembaruan, dengan urutan ini</translation>
    </message>
    <message>
        <source>Hunger and Sleep each rise by 1.</source>
        <translation>Lapar dan Kantuk masing-masing naik 1.</translation>
    </message>
    <message>
        <source>If Hunger is 80 or more, Health falls by 1.</source>
        <translation>Jika Lapar 80 atau lebih, Kesehatan turun 1.</translation>
    </message>
    <message>
        <source>If Sleep is 80 or more, it becomes 0 and Hunger rises by 9 more.</source>
        <translation>Jika Kantuk 80 atau lebih, nilainya menjadi 0 dan Lapar naik 9 lagi.</translation>
    </message>
    <message>
        <source>If Health is 80 or more, Money rises by 1.</source>
        <translation>Jika Kesehatan 80 atau lebih, Uang naik 1.</translation>
    </message>
    <message>
        <source>If Health is 0, the game ends.</source>
        <translation>Jika Kesehatan 0, permainan berakhir.</translation>
    </message>
    <message>
        <source>Five keys, which act at once</source>
        <translation>Lima tombol, yang langsung bekerja</translation>
    </message>
    <message>
        <source>Food falls by 1 and Hunger by 9. It needs Food, and Hunger above 8.</source>
        <translation>Makanan turun 1 dan Lapar turun 9. Perlu Makanan, dan Lapar di atas 8.</translation>
    </message>
    <message>
        <source>Sleep becomes 0.</source>
        <translation>Kantuk menjadi 0.</translation>
    </message>
    <message>
        <source>Potions fall by 1 and Health rises by 9. It needs a potion.</source>
        <translation>Ramuan turun 1 dan Kesehatan naik 9. Perlu satu ramuan.</translation>
    </message>
    <message>
        <source>Money falls by 9 and Potions rise by 1. It needs Money above 8.</source>
        <translation>Uang turun 9 dan Ramuan naik 1. Perlu Uang di atas 8.</translation>
    </message>
    <message>
        <source>Money falls by 9 and Food rises by 1. It needs Money above 8.</source>
        <translation>Uang turun 9 dan Makanan naik 1. Perlu Uang di atas 8.</translation>
    </message>
    <message>
        <source>It waits for you</source>
        <translation>Ia menunggumu</translation>
    </message>
    <message>
        <source>Your pet grows older only while you can see it. Space pauses, and N starts again with a new pet. It is saved as you play, so you can close Glassbox and come back another day.</source>
        <translation>Peliharaanmu bertambah umur hanya selama terlihat olehmu. Spasi menjeda, dan N memulai lagi dengan peliharaan baru. Ia disimpan selagi kamu bermain, jadi kamu bisa menutup Glassbox dan kembali lain hari.</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>This is a recording of your caretaker, up to update %1. After that, or once you act yourself, it is off duty.</source>
        <translation>Ini rekaman pengasuhmu, sampai pembaruan %1. Setelah itu, atau begitu kamu bertindak sendiri, ia berhenti bertugas.</translation>
    </message>
    <message>
        <source>Starting stats</source>
        <translation>Status awal</translation>
    </message>
</context>
<context>
    <name>LifeChart</name>
    <message>
        <source>Chart</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Needs</source>
        <extracomment>The chart of Health, Hunger and Sleep; and that of Food, Potions and Money.</extracomment>
        <translation>Kebutuhan</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Persediaan</translation>
    </message>
    <message>
        <source>Chart of the stats over time</source>
        <translation>Grafik status dari waktu ke waktu</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Pembaruan %1</translation>
    </message>
</context>
<context>
    <name>LongestLives</name>
    <message>
        <source>Longest lives</source>
        <translation>Hidup terpanjang</translation>
    </message>
</context>
<context>
    <name>PetAlgorithm</name>
    <message>
        <source>The clock ticks, so an update begins.</source>
        <translation>Jam berdetak, jadi pembaruan dimulai.</translation>
    </message>
    <message>
        <source>Time makes the pet hungrier: Hunger is now %1.</source>
        <translation>Waktu membuat peliharaan makin lapar: Lapar sekarang %1.</translation>
    </message>
    <message>
        <source>Time makes the pet sleepier: Sleep is now %1.</source>
        <translation>Waktu membuat peliharaan makin mengantuk: Kantuk sekarang %1.</translation>
    </message>
    <message>
        <source>Starving hurts: Health is now %1.</source>
        <translation>Kelaparan itu menyakitkan: Kesehatan sekarang %1.</translation>
    </message>
    <message>
        <source>It falls asleep where it stands, so Sleep is back to 0.</source>
        <translation>Ia tertidur di tempat, jadi Kantuk kembali ke 0.</translation>
    </message>
    <message>
        <source>It wakes up much hungrier: Hunger is now %1.</source>
        <translation>Ia bangun dengan jauh lebih lapar: Lapar sekarang %1.</translation>
    </message>
    <message>
        <source>It earns a coin: Money is now %1.</source>
        <translation>Ia mendapat satu koin: Uang sekarang %1.</translation>
    </message>
    <message>
        <source>The game ends. No line will run again.</source>
        <translation>Permainan berakhir. Tidak ada baris yang berjalan lagi.</translation>
    </message>
    <message>
        <source>The F key asks the pet to eat.</source>
        <translation>Tombol F meminta peliharaan makan.</translation>
    </message>
    <message>
        <source>A meal leaves the basket: Food is now %1.</source>
        <translation>Satu porsi diambil dari keranjang: Makanan sekarang %1.</translation>
    </message>
    <message>
        <source>The pet eats it: Hunger is now %1.</source>
        <translation>Peliharaan memakannya: Lapar sekarang %1.</translation>
    </message>
    <message>
        <source>The S key asks the pet to nap.</source>
        <translation>Tombol S meminta peliharaan tidur.</translation>
    </message>
    <message>
        <source>The P key asks the pet to drink a potion.</source>
        <translation>Tombol P meminta peliharaan minum ramuan.</translation>
    </message>
    <message>
        <source>A potion leaves the shelf: Potions is now %1.</source>
        <translation>Satu ramuan diambil dari rak: Ramuan sekarang %1.</translation>
    </message>
    <message>
        <source>The pet drinks it: Health is now %1.</source>
        <translation>Peliharaan meminumnya: Kesehatan sekarang %1.</translation>
    </message>
    <message>
        <source>The B key asks the shop for a potion.</source>
        <translation>Tombol B meminta ramuan ke toko.</translation>
    </message>
    <message>
        <source>The T key asks the shop for food.</source>
        <translation>Tombol T meminta makanan ke toko.</translation>
    </message>
    <message>
        <source>You pay: Money is now %1.</source>
        <translation>Kamu membayar: Uang sekarang %1.</translation>
    </message>
    <message>
        <source>The potion goes on the shelf: Potions is now %1.</source>
        <translation>Ramuan ditaruh di rak: Ramuan sekarang %1.</translation>
    </message>
    <message>
        <source>The meal goes in the basket: Food is now %1.</source>
        <translation>Makanan masuk ke keranjang: Makanan sekarang %1.</translation>
    </message>
    <message>
        <source>Hunger is 80 or more: the pet is starving.</source>
        <translation>Lapar 80 atau lebih: peliharaan kelaparan.</translation>
    </message>
    <message>
        <source>Hunger is below 80, so Health is safe.</source>
        <translation>Lapar di bawah 80, jadi Kesehatan aman.</translation>
    </message>
    <message>
        <source>Sleep is 80 or more: the pet cannot stay awake.</source>
        <translation>Kantuk 80 atau lebih: peliharaan tidak kuat terjaga.</translation>
    </message>
    <message>
        <source>Sleep is below 80, so the pet stays awake.</source>
        <translation>Kantuk di bawah 80, jadi peliharaan tetap terjaga.</translation>
    </message>
    <message>
        <source>Health is 80 or more: the pet is well enough to earn.</source>
        <translation>Kesehatan 80 atau lebih: peliharaan cukup sehat untuk mendapat uang.</translation>
    </message>
    <message>
        <source>Health is below 80, so the pet earns nothing.</source>
        <translation>Kesehatan di bawah 80, jadi peliharaan tidak mendapat uang.</translation>
    </message>
    <message>
        <source>Health is 0: the pet has died.</source>
        <translation>Kesehatan 0: peliharaan telah mati.</translation>
    </message>
    <message>
        <source>Health is not 0, so the pet lives on.</source>
        <translation>Kesehatan bukan 0, jadi peliharaan tetap hidup.</translation>
    </message>
    <message>
        <source>The pet is hungry enough, and there is food.</source>
        <translation>Peliharaan cukup lapar, dan ada makanan.</translation>
    </message>
    <message>
        <source>There is a potion to drink.</source>
        <translation>Ada ramuan untuk diminum.</translation>
    </message>
    <message>
        <source>There is enough Money.</source>
        <translation>Uangnya cukup.</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Pembaruan %1</translation>
    </message>
    <message>
        <source>Run the updates, or press one of the pet's keys. Your own pet is not touched.</source>
        <translation>Jalankan pembaruan, atau tekan salah satu tombol peliharaan. Peliharaanmu sendiri tidak terpengaruh.</translation>
    </message>
    <message>
        <source>Go back in time and act differently, or start from other stats.</source>
        <translation>Mundurlah dan bertindaklah lain, atau mulai dari status lain.</translation>
    </message>
</context>
<context>
    <name>PetChallenges</name>
    <message>
        <source>health hunger sleep food potions money feed nap use_potion buy_potion buy_food</source>
        <extracomment>Names in code, between spaces. Each must be one that PetVocabulary.cpp accepts.</extracomment>
        <translation>kesehatan lapar kantuk makanan ramuan uang beri_makan tidur pakai_ramuan beli_ramuan beli_makanan</translation>
    </message>
    <message>
        <source>Dinner time</source>
        <translation>Waktunya makan</translation>
    </message>
    <message>
        <source>A caretaker is a program that runs after every update. Fill the blank with a number, so that the pet lives for ever.</source>
        <translation>Pengasuh adalah program yang berjalan setelah setiap pembaruan. Isi bagian kosong dengan bilangan, agar peliharaan hidup selamanya.</translation>
    </message>
    <message>
        <source>nap
if food == 0 then buy_food
if hunger &gt;= ___ then feed</source>
        <extracomment>Code. Keep the blank, and use the names that the palette shows.</extracomment>
        <translation>tidur
jika makanan == 0 maka beli_makanan
jika lapar &gt;= ___ maka beri_makan</translation>
    </message>
    <message>
        <source>Health falls in every update in which Hunger is 80 or more.</source>
        <translation>Kesehatan turun pada setiap pembaruan saat Lapar 80 atau lebih.</translation>
    </message>
    <message>
        <source>The caretaker runs after the update, so at 80 it is already too late.</source>
        <translation>Pengasuh berjalan setelah pembaruan, jadi pada 80 sudah terlambat.</translation>
    </message>
    <message>
        <source>Try 70.</source>
        <translation>Coba 70.</translation>
    </message>
    <message>
        <source>Your own caretaker</source>
        <translation>Pengasuhmu sendiri</translation>
    </message>
    <message>
        <source>Write a caretaker from nothing. The pet lives for ever if its six stats come back to values that they had before.</source>
        <translation>Tulis pengasuh dari nol. Peliharaan hidup selamanya jika keenam statusnya kembali ke nilai yang pernah dimilikinya.</translation>
    </message>
    <message>
        <source>The pet needs three things: sleep, meals, and more food when the basket is empty.</source>
        <translation>Peliharaan perlu tiga hal: tidur, makan, dan makanan baru saat keranjang kosong.</translation>
    </message>
    <message>
        <source>If it falls asleep by itself, it wakes up hungrier than its Money can pay for.</source>
        <translation>Jika tertidur sendiri, ia bangun lebih lapar daripada yang sanggup dibayar Uangnya.</translation>
    </message>
    <message>
        <source>A refused action does no harm. Try nap, buy_food and feed, each on its own line.</source>
        <translation>Tindakan yang ditolak tidak merugikan. Coba tidur, beli_makanan, dan beri_makan, masing-masing di barisnya sendiri.</translation>
    </message>
    <message>
        <source>Get well soon</source>
        <translation>Lekas sembuh</translation>
    </message>
    <message>
        <source>This pet starts with Health 40. Make it live for ever.</source>
        <translation>Peliharaan ini mulai dengan Kesehatan 40. Buat ia hidup selamanya.</translation>
    </message>
    <message>
        <source>nap
buy_food
feed</source>
        <extracomment>Code. Use the names that the palette shows.</extracomment>
        <translation>tidur
beli_makanan
beri_makan</translation>
    </message>
    <message>
        <source>Check the answer as it is, and look at Money in the chart of supplies.</source>
        <translation>Periksa jawaban apa adanya, lalu lihat Uang pada grafik persediaan.</translation>
    </message>
    <message>
        <source>The pet earns Money only while Health is 80 or more. Do not spend it all on food first.</source>
        <translation>Peliharaan mendapat Uang hanya selama Kesehatan 80 atau lebih. Jangan habiskan dulu untuk makanan.</translation>
    </message>
    <message>
        <source>Begin with: if health &lt; 80 { buy_potion; use_potion }. Buy food only when there is none.</source>
        <translation>Mulailah dengan: jika kesehatan &lt; 80 { beli_ramuan; pakai_ramuan }. Beli makanan hanya saat sudah habis.</translation>
    </message>
    <message>
        <source>Potions only</source>
        <translation>Hanya ramuan</translation>
    </message>
    <message>
        <source>Feeding is not allowed. Keep the pet alive for a million updates.</source>
        <translation>Tidak boleh memberi makan. Jaga peliharaan tetap hidup selama sejuta pembaruan.</translation>
    </message>
    <message>
        <source>However high Hunger is, it costs only 1 Health in each update.</source>
        <translation>Setinggi apa pun Lapar, Kesehatan hanya turun 1 pada setiap pembaruan.</translation>
    </message>
    <message>
        <source>In 9 updates a healthy pet earns 9 Money. What does that buy?</source>
        <translation>Dalam 9 pembaruan, peliharaan yang sehat mendapat 9 Uang. Itu cukup untuk membeli apa?</translation>
    </message>
    <message>
        <source>Use buy_potion and use_potion before Health falls below 80.</source>
        <translation>Gunakan beli_ramuan dan pakai_ramuan sebelum Kesehatan turun di bawah 80.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Tepat waktu</translation>
    </message>
    <message>
        <source>This pet starts with Health 2, Hunger 110 and only 81 Money. Make it live for ever.</source>
        <translation>Peliharaan ini mulai dengan Kesehatan 2, Lapar 110, dan hanya 81 Uang. Buat ia hidup selamanya.</translation>
    </message>
    <message>
        <source>The Money buys just enough potions, so stop the starving at once. An action may be written many times.</source>
        <translation>Uangnya pas-pasan untuk ramuan, jadi hentikan kelaparan segera. Satu tindakan boleh ditulis berkali-kali.</translation>
    </message>
    <message>
        <source>After the first update Hunger is 111. How many meals bring it below 79?</source>
        <translation>Setelah pembaruan pertama, Lapar 111. Berapa kali makan agar nilainya di bawah 79?</translation>
    </message>
    <message>
        <source>When Hunger is 79 or more, feed four times. Then nap, heal the pet up to Health 80, and buy food only when there is none.</source>
        <translation>Saat Lapar 79 atau lebih, beri makan empat kali. Lalu tidurkan, sembuhkan sampai Kesehatan 80, dan beli makanan hanya saat sudah habis.</translation>
    </message>
    <message>
        <source>The last coins</source>
        <translation>Koin terakhir</translation>
    </message>
    <message>
        <source>Health 53, Hunger 69, no food and 27 Money. There is not a coin or an update to spare. Make the pet live for ever.</source>
        <translation>Kesehatan 53, Lapar 69, tanpa makanan, dan 27 Uang. Tidak ada koin atau pembaruan yang boleh terbuang. Buat peliharaan hidup selamanya.</translation>
    </message>
    <message>
        <source>Hunger reaches 79 at update 10. By then you need 9 Money for a meal.</source>
        <translation>Lapar mencapai 79 pada pembaruan 10. Saat itu kamu perlu 9 Uang untuk makanan.</translation>
    </message>
    <message>
        <source>So the pet must earn in every update from the second. Its Health must be 80 by then.</source>
        <translation>Jadi peliharaan harus mendapat uang pada setiap pembaruan sejak yang kedua. Saat itu Kesehatannya harus sudah 80.</translation>
    </message>
    <message>
        <source>Buy and use three potions in the first turn. After that nap, and buy food and feed as soon as you can.</source>
        <translation>Beli dan pakai tiga ramuan pada giliran pertama. Setelah itu tidurkan, lalu beli makanan dan beri makan secepatnya.</translation>
    </message>
</context>
<context>
    <name>PetCommands</name>
    <message>
        <source>A full stop is an update, and f s p b t are keys.</source>
        <translation>Titik adalah pembaruan, dan f s p b t adalah tombol.</translation>
    </message>
    <message>
        <source>Print the six stats after some moves.</source>
        <translation>Cetak keenam status setelah sejumlah langkah.</translation>
    </message>
    <message>
        <source>Judge a caretaker: does its pet die, or live for ever?</source>
        <translation>Nilai sebuah pengasuh: apakah peliharaannya mati, atau hidup selamanya?</translation>
    </message>
</context>
<context>
    <name>PetGame</name>
    <message>
        <source>Virtual Pet</source>
        <translation>Peliharaan Virtual</translation>
    </message>
    <message>
        <source>Variables and events</source>
        <translation>Variabel dan kejadian</translation>
    </message>
    <message>
        <source>Six numbers and five keys keep a small creature alive.</source>
        <translation>Enam bilangan dan lima tombol menjaga makhluk kecil tetap hidup.</translation>
    </message>
    <message>
        <source>The pet's rules come from a code-golf challenge for a virtual pet.</source>
        <translation>Aturan peliharaan berasal dari tantangan code golf tentang peliharaan virtual.</translation>
    </message>
    <message>
        <source>Milliseconds between the pet's updates, from 500 to 1000.</source>
        <translation>Milidetik di antara pembaruan peliharaan, dari 500 sampai 1000.</translation>
    </message>
    <message>
        <source>The original pet: no save and no pause. It prints its stats, and exits when it dies.</source>
        <translation>Peliharaan asli: tanpa simpanan dan tanpa jeda. Statusnya dicetak, dan program keluar saat ia mati.</translation>
    </message>
</context>
<context>
    <name>PetListing</name>
    <message>
        <source>move</source>
        <extracomment>A variable in pseudocode, so one word: a key, or the full stop that stands for an update.</extracomment>
        <translation>langkah</translation>
    </message>
</context>
<context>
    <name>PetOptions</name>
    <message>
        <source>Begin an unsaved pet from these stats, such as health=3,hunger=90.</source>
        <translation>Mulai peliharaan yang tidak disimpan dari status ini, misalnya health=3,hunger=90.</translation>
    </message>
    <message>
        <source>“%1” is not a stat with its value, such as hunger=90.</source>
        <translation>“%1” bukan status beserta nilainya, seperti hunger=90.</translation>
    </message>
    <message>
        <source>“%1” is given more than once.</source>
        <translation>“%1” diberikan lebih dari sekali.</translation>
    </message>
    <message>
        <source>Character %1 is “%2”, which is not a move. The moves are: . f s p b t</source>
        <translation>Karakter ke-%1 adalah “%2”, yang bukan langkah. Langkah yang ada: . f s p b t</translation>
    </message>
</context>
<context>
    <name>PetQuestion</name>
    <message>
        <source>What is your pet called?</source>
        <translation>Siapa nama peliharaanmu?</translation>
    </message>
    <message>
        <source>Start again with a new pet? %1 will not come back.</source>
        <extracomment>%1 is the pet's name.</extracomment>
        <translation>Mulai lagi dengan peliharaan baru? %1 tidak akan kembali.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Keep this name</source>
        <translation>Pakai nama ini</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Peliharaan baru</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>PetWording</name>
    <message>
        <source>Health</source>
        <translation>Kesehatan</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Lapar</translation>
    </message>
    <message>
        <source>Sleep</source>
        <extracomment>How sleepy the pet is.</extracomment>
        <translation>Kantuk</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Makanan</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Ramuan</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Uang</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>One tick of the game's clock.</extracomment>
        <translation>Pembaruan</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Beri makan</translation>
    </message>
    <message>
        <source>Nap</source>
        <translation>Tidur</translation>
    </message>
    <message>
        <source>Use a potion</source>
        <translation>Pakai ramuan</translation>
    </message>
    <message>
        <source>Buy a potion</source>
        <translation>Beli ramuan</translation>
    </message>
    <message>
        <source>Buy food</source>
        <translation>Beli makanan</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The name of a pet that the player has not named.</extracomment>
        <translation>Pip</translation>
    </message>
    <message numerus="yes">
        <source>%Ln updates</source>
        <translation>
            <numerusform>%Ln pembaruan</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pet is content.</source>
        <translation>Peliharaanmu senang.</translation>
    </message>
    <message>
        <source>Your pet is hungry. Feed it before Hunger reaches 80.</source>
        <translation>Peliharaanmu lapar. Beri makan sebelum Lapar mencapai 80.</translation>
    </message>
    <message>
        <source>Your pet is starving! It loses Health until Hunger is below 80.</source>
        <translation>Peliharaanmu kelaparan! Kesehatan turun terus sampai Lapar di bawah 80.</translation>
    </message>
    <message>
        <source>Your pet is drowsy. Let it nap before Sleep reaches 80.</source>
        <translation>Peliharaanmu mengantuk. Tidurkan sebelum Kantuk mencapai 80.</translation>
    </message>
    <message>
        <source>Your pet is ill. Keep Hunger below 80, and heal it with potions.</source>
        <translation>Peliharaanmu sakit. Jaga Lapar di bawah 80, dan sembuhkan dengan ramuan.</translation>
    </message>
    <message>
        <source>Your pet has died.</source>
        <translation>Peliharaanmu telah mati.</translation>
    </message>
    <message>
        <source>Yum! Hunger falls by 9.</source>
        <translation>Enak! Lapar turun 9.</translation>
    </message>
    <message>
        <source>A good nap. Sleep is back to 0.</source>
        <translation>Tidurnya nyenyak. Kantuk kembali ke 0.</translation>
    </message>
    <message>
        <source>Gulp! Health rises by 9.</source>
        <translation>Glek! Kesehatan naik 9.</translation>
    </message>
    <message>
        <source>You bought a potion for 9 Money.</source>
        <translation>Kamu membeli ramuan seharga 9 Uang.</translation>
    </message>
    <message>
        <source>You bought food for 9 Money.</source>
        <translation>Kamu membeli makanan seharga 9 Uang.</translation>
    </message>
    <message>
        <source>Not hungry yet: Hunger must be more than 8.</source>
        <translation>Belum lapar: Lapar harus lebih dari 8.</translation>
    </message>
    <message>
        <source>There is no food. Buy some with T.</source>
        <translation>Tidak ada makanan. Beli dengan tombol T.</translation>
    </message>
    <message>
        <source>There is no food, and Hunger must be more than 8.</source>
        <translation>Tidak ada makanan, dan Lapar harus lebih dari 8.</translation>
    </message>
    <message>
        <source>There is no potion. Buy one with B.</source>
        <translation>Tidak ada ramuan. Beli dengan tombol B.</translation>
    </message>
    <message>
        <source>Not enough Money: it costs 9.</source>
        <translation>Uang tidak cukup: harganya 9.</translation>
    </message>
    <message numerus="yes">
        <source>Hunger was 80 or more for the last %Ln updates, and Health fell to 0.</source>
        <translation>
            <numerusform>Lapar bernilai 80 atau lebih selama %Ln pembaruan terakhir, dan Kesehatan turun ke 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was still food in the basket.</source>
        <translation>Masih ada makanan di keranjang.</translation>
    </message>
    <message>
        <source>There was still a potion on the shelf.</source>
        <translation>Masih ada ramuan di rak.</translation>
    </message>
    <message>
        <source>The food had run out, but there was Money to buy more.</source>
        <translation>Makanan sudah habis, tetapi masih ada Uang untuk membelinya.</translation>
    </message>
    <message>
        <source>The food had run out, and there was too little Money to buy more.</source>
        <translation>Makanan sudah habis, dan Uang tidak cukup untuk membelinya.</translation>
    </message>
    <message>
        <source>The pet dies at update %1.</source>
        <translation>Peliharaan mati pada pembaruan %1.</translation>
    </message>
    <message>
        <source>The pet lives for ever: update %1 repeats update %2, a period of %3.</source>
        <translation>Peliharaan hidup selamanya: pembaruan %1 mengulang pembaruan %2, dengan periode %3.</translation>
    </message>
    <message numerus="yes">
        <source>The pet is alive after %Ln updates. Its stats never repeated, so there is no proof that it lives for ever.</source>
        <translation>
            <numerusform>Peliharaan masih hidup setelah %Ln pembaruan. Statusnya tidak pernah berulang, jadi tidak ada bukti bahwa ia hidup selamanya.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Age: %1</source>
        <extracomment>%1 is a number of updates, such as "12 updates".</extracomment>
        <translation>Umur: %1</translation>
    </message>
    <message>
        <source>Age: %1 (not saved)</source>
        <translation>Umur: %1 (tidak disimpan)</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Ganti nama</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spasi</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Peliharaan baru</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Time between updates: %1 milliseconds</source>
        <translation>Waktu di antara pembaruan: %1 milidetik</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>New pet</source>
        <translation>Peliharaan baru</translation>
    </message>
    <message>
        <source>Like mine</source>
        <extracomment>Copies the stats of the pet on the Play page.</extracomment>
        <translation>Seperti milikku</translation>
    </message>
    <message>
        <source>In trouble</source>
        <extracomment>Stats at which the pet is about to starve.</extracomment>
        <translation>Dalam bahaya</translation>
    </message>
</context>
<context>
    <name>glassbox::pet::PetModel</name>
    <message>
        <source>Your pet is waiting for you. Press a key or click to begin.</source>
        <translation>Peliharaanmu menunggumu. Tekan tombol atau klik untuk mulai.</translation>
    </message>
    <message>
        <source>Paused. Time stands still until you go on.</source>
        <translation>Dijeda. Waktu berhenti sampai kamu melanjutkan.</translation>
    </message>
</context>
<context>
    <name>glassbox::pet::PetWrite</name>
    <message>
        <source>This challenge does not allow this action: %1.</source>
        <translation>Tantangan ini tidak mengizinkan tindakan ini: %1.</translation>
    </message>
    <message>
        <source>The pet after update %1</source>
        <translation>Peliharaan setelah pembaruan %1</translation>
    </message>
    <message>
        <source>The pet starts like this</source>
        <translation>Peliharaan mulai seperti ini</translation>
    </message>
    <message>
        <source>Look inside where it went wrong</source>
        <translation>Lihat ke dalam saat mulai salah</translation>
    </message>
    <message>
        <source>Look inside where the loop begins</source>
        <translation>Lihat ke dalam saat siklus dimulai</translation>
    </message>
    <message>
        <source>Look inside the last update</source>
        <translation>Lihat ke dalam pembaruan terakhir</translation>
    </message>
</context>
</TS>
