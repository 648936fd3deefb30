<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>AnnalynAlgorithm</name>
    <message>
        <source>%1: the rule is given the facts of the camp.</source>
        <extracomment>%1 is the name of an action.</extracomment>
        <translation>%1: aturan menerima fakta-fakta perkemahan.</translation>
    </message>
    <message>
        <source>So this part is true.</source>
        <translation>Jadi bagian ini benar.</translation>
    </message>
    <message>
        <source>So this part is false.</source>
        <translation>Jadi bagian ini salah.</translation>
    </message>
    <message>
        <source>That makes the whole rule true, so the rest is skipped.</source>
        <translation>Maka seluruh aturan benar, jadi sisanya dilewati.</translation>
    </message>
    <message>
        <source>That makes the whole rule true.</source>
        <translation>Maka seluruh aturan benar.</translation>
    </message>
    <message>
        <source>That makes the whole rule false, so the rest is skipped.</source>
        <translation>Maka seluruh aturan salah, jadi sisanya dilewati.</translation>
    </message>
    <message>
        <source>That makes the whole rule false.</source>
        <translation>Maka seluruh aturan salah.</translation>
    </message>
    <message>
        <source>That makes this bracket false, so the rest of it is skipped.</source>
        <translation>Maka isi kurung ini salah, jadi sisanya dilewati.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <extracomment>The name of an action, and a row of its truth table.</extracomment>
        <translation>%1, kasus %2</translation>
    </message>
    <message>
        <source>Switch a fact or pick a row. Run goes down the truth table.</source>
        <translation>Ubah sebuah fakta atau pilih sebuah baris. Jika dijalankan, tabel kebenaran ditelusuri dari atas ke bawah.</translation>
    </message>
    <message>
        <source>The knight is awake.</source>
        <translation>Ksatria bangun.</translation>
    </message>
    <message>
        <source>The knight is asleep.</source>
        <translation>Ksatria tidur.</translation>
    </message>
    <message>
        <source>The archer is awake.</source>
        <translation>Pemanah bangun.</translation>
    </message>
    <message>
        <source>The archer is asleep.</source>
        <translation>Pemanah tidur.</translation>
    </message>
    <message>
        <source>The prisoner is awake.</source>
        <translation>Tawanan bangun.</translation>
    </message>
    <message>
        <source>The prisoner is asleep.</source>
        <translation>Tawanan tidur.</translation>
    </message>
    <message>
        <source>The dog is here.</source>
        <translation>Anjing ikut.</translation>
    </message>
    <message>
        <source>The dog is away.</source>
        <translation>Anjing tidak ikut.</translation>
    </message>
</context>
<context>
    <name>AnnalynChallenges</name>
    <message>
        <source>Fill in the blank</source>
        <translation>Isi bagian yang kosong</translation>
    </message>
    <message>
        <source>Finish the rule for the signal. A name is true when that person is awake.</source>
        <translation>Lengkapi aturan isyarat. Sebuah nama bernilai benar jika orang itu bangun.</translation>
    </message>
    <message>
        <source>Who knows bird calls, and must not be awake?</source>
        <translation>Siapa yang paham siulan burung, dan tidak boleh bangun?</translation>
    </message>
    <message>
        <source>Put archer in place of the blank.</source>
        <translation>Tulis pemanah di bagian yang kosong.</translation>
    </message>
    <message>
        <source>prisoner and not ___</source>
        <translation>tawanan dan tidak ___</translation>
    </message>
    <message>
        <source>Write the rule for the fast attack.</source>
        <translation>Tulis aturan serangan cepat.</translation>
    </message>
    <message>
        <source>Only one of the four facts matters here.</source>
        <translation>Di sini hanya satu dari empat fakta yang berpengaruh.</translation>
    </message>
    <message>
        <source>The name knight is true when he is awake. Which word turns that round?</source>
        <translation>Nama ksatria bernilai benar jika ia bangun. Kata apa yang membaliknya?</translation>
    </message>
    <message>
        <source>Write the rule for spying.</source>
        <translation>Tulis aturan mengintai.</translation>
    </message>
    <message>
        <source>The knight, the archer and the prisoner all count. The dog does not.</source>
        <translation>Ksatria, pemanah, dan tawanan semuanya dihitung. Anjing tidak.</translation>
    </message>
    <message>
        <source>OR is true when at least one of its sides is true. Use it twice.</source>
        <translation>ATAU bernilai benar jika setidaknya satu sisinya benar. Pakai dua kali.</translation>
    </message>
    <message>
        <source>Write the whole rule for the signal yourself.</source>
        <translation>Tulis sendiri seluruh aturan isyarat.</translation>
    </message>
    <message>
        <source>Two things must both hold, so join them with AND.</source>
        <translation>Dua hal harus sama-sama terpenuhi, jadi gabungkan dengan DAN.</translation>
    </message>
    <message>
        <source>One of the two is about someone asleep, so it needs NOT.</source>
        <translation>Salah satunya tentang orang yang tidur, jadi perlu TIDAK.</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner. The name dog is true when the dog is here.</source>
        <translation>Tulis aturan membebaskan tawanan. Nama anjing bernilai benar jika anjing ikut.</translation>
    </message>
    <message>
        <source>There are two ways to succeed. Put each in brackets, and join them with OR.</source>
        <translation>Ada dua cara untuk berhasil. Taruh masing-masing dalam kurung, lalu gabungkan dengan ATAU.</translation>
    </message>
    <message>
        <source>The first way is: dog and not archer</source>
        <translation>Cara pertama: anjing dan tidak pemanah</translation>
    </message>
    <message>
        <source>The second way joins three things with AND, and two of them need NOT.</source>
        <translation>Cara kedua menggabungkan tiga hal dengan DAN, dan dua di antaranya perlu TIDAK.</translation>
    </message>
    <message>
        <source>Spy, without OR</source>
        <translation>Mengintai, tanpa ATAU</translation>
    </message>
    <message>
        <source>Write the rule for spying another way.</source>
        <translation>Tulis aturan mengintai dengan cara lain.</translation>
    </message>
    <message>
        <source>When is spying not possible? Write that first.</source>
        <translation>Kapan kamu tidak bisa mengintai? Tulis itu dulu.</translation>
    </message>
    <message>
        <source>Put all of it in brackets, with NOT in front.</source>
        <translation>Taruh semuanya dalam kurung, dengan TIDAK di depannya.</translation>
    </message>
    <message>
        <source>Signal, without AND</source>
        <translation>Isyarat, tanpa DAN</translation>
    </message>
    <message>
        <source>Write the rule for the signal another way.</source>
        <translation>Tulis aturan isyarat dengan cara lain.</translation>
    </message>
    <message>
        <source>A signal fails if the archer is awake or the prisoner is asleep. Write that first.</source>
        <translation>Isyarat gagal jika pemanah bangun atau tawanan tidur. Tulis itu dulu.</translation>
    </message>
    <message>
        <source>Free, without OR</source>
        <translation>Bebaskan, tanpa ATAU</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner another way.</source>
        <translation>Tulis aturan membebaskan tawanan dengan cara lain.</translation>
    </message>
    <message>
        <source>Freeing works unless both ways fail.</source>
        <translation>Pembebasan berhasil kecuali kedua cara gagal.</translation>
    </message>
    <message>
        <source>De Morgan's law: x or y is the same as not (not x and not y).</source>
        <translation>Hukum De Morgan: x atau y sama dengan tidak (tidak x dan tidak y).</translation>
    </message>
    <message>
        <source>Free, as short as can be</source>
        <translation>Bebaskan, sesingkat mungkin</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators.</source>
        <translation>Tulis aturan membebaskan tawanan dengan operator sesedikit mungkin.</translation>
    </message>
    <message>
        <source>Both ways need the archer asleep. Say that only once.</source>
        <translation>Kedua cara butuh pemanah tidur. Tulis itu sekali saja.</translation>
    </message>
    <message>
        <source>If the prisoner is awake and both guards sleep, does it matter where the dog is?</source>
        <translation>Jika tawanan bangun dan kedua penjaga tidur, apakah penting di mana anjing berada?</translation>
    </message>
    <message>
        <source>Start like this: not archer and (dog or ___)</source>
        <translation>Mulailah begini: tidak pemanah dan (anjing atau ___)</translation>
    </message>
    <message>
        <source>The master key</source>
        <translation>Kunci utama</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators, without AND.</source>
        <translation>Tulis aturan membebaskan tawanan dengan operator sesedikit mungkin, tanpa DAN.</translation>
    </message>
    <message>
        <source>Start from the shortest form that has AND.</source>
        <translation>Mulailah dari bentuk tersingkat yang memakai DAN.</translation>
    </message>
    <message>
        <source>De Morgan's law: x and y is the same as not (not x or not y).</source>
        <translation>Hukum De Morgan: x dan y sama dengan tidak (tidak x atau tidak y).</translation>
    </message>
    <message>
        <source>Two NOTs in a row cancel each other out.</source>
        <translation>Dua TIDAK berturut-turut saling meniadakan.</translation>
    </message>
    <message>
        <source>The fewest possible: %1.</source>
        <translation>Paling sedikit: %1.</translation>
    </message>
    <message>
        <source>Right on all 16 rows.</source>
        <translation>Tepat di semua 16 baris.</translation>
    </message>
    <message>
        <source>Wrong on %1 of the 16 rows.</source>
        <translation>Keliru di %1 dari 16 baris.</translation>
    </message>
    <message>
        <source>It uses something that this challenge does not allow.</source>
        <translation>Jawabanmu memakai sesuatu yang tidak diizinkan tantangan ini.</translation>
    </message>
    <message>
        <source>Operators used: %1.</source>
        <translation>Operator yang dipakai: %1.</translation>
    </message>
    <message>
        <source>Your answer says true, and it works.</source>
        <translation>Jawabanmu bernilai benar, dan aksinya berhasil.</translation>
    </message>
    <message>
        <source>Your answer says false, and Annalyn is right to stay hidden.</source>
        <translation>Jawabanmu bernilai salah, dan Annalyn memang sebaiknya bersembunyi.</translation>
    </message>
    <message>
        <source>Your answer says true, so Annalyn tries, and makes a noise.</source>
        <translation>Jawabanmu bernilai benar, jadi Annalyn mencoba, dan menimbulkan bunyi.</translation>
    </message>
    <message>
        <source>Your answer says false, so Annalyn misses her chance.</source>
        <translation>Jawabanmu bernilai salah, jadi Annalyn kehilangan kesempatan.</translation>
    </message>
    <message>
        <source>Operators allowed: %1.</source>
        <extracomment>%1 is a list, such as "NOT, AND".</extracomment>
        <translation>Operator yang diizinkan: %1.</translation>
    </message>
</context>
<context>
    <name>AnnalynCommands</name>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>Cetak JSON, yang tidak pernah diterjemahkan.</translation>
    </message>
    <message>
        <source>Print the four rules on all 16 rows of the facts, as CSV.</source>
        <translation>Cetak keempat aturan untuk semua 16 baris fakta, sebagai CSV.</translation>
    </message>
    <message>
        <source>Print the night of a seed, and a best plan.</source>
        <translation>Cetak malam dari sebuah kode acak, beserta rencana terbaiknya.</translation>
    </message>
    <message>
        <source>The seed of the night.</source>
        <translation>Kode acak malam itu.</translation>
    </message>
    <message>
        <source>Compare your own answer with a rule, on all 16 rows.</source>
        <translation>Bandingkan jawabanmu dengan sebuah aturan, di semua 16 baris.</translation>
    </message>
    <message>
        <source>A best plan (par %1):</source>
        <translation>Rencana terbaik (target %1):</translation>
    </message>
</context>
<context>
    <name>AnnalynGame</name>
    <message>
        <source>Annalyn's Infiltration</source>
        <translation>Penyusupan Annalyn</translation>
    </message>
    <message>
        <source>And, or, not</source>
        <extracomment>What the game teaches: the three words of logic.</extracomment>
        <translation>Dan, atau, tidak</translation>
    </message>
    <message>
        <source>See who is awake, pick your moment and free your friend.</source>
        <translation>Lihat siapa yang bangun, pilih saat yang tepat, dan bebaskan sahabatmu.</translation>
    </message>
    <message>
        <source>The story and its four rules come from Exercism's exercise of that name (MIT licence).</source>
        <translation>Cerita dan keempat aturannya berasal dari latihan Exercism dengan nama yang sama (lisensi MIT).</translation>
    </message>
</context>
<context>
    <name>AnnalynListing</name>
    <message>
        <source>result</source>
        <extracomment>The value that a function gives back.</extracomment>
        <translation>hasil</translation>
    </message>
    <message>
        <source>True means awake; for the dog, it means here.</source>
        <translation>Benar berarti bangun; untuk anjing, berarti ikut.</translation>
    </message>
</context>
<context>
    <name>CampPanel</name>
    <message>
        <source>What can Annalyn do?</source>
        <translation>Apa yang bisa Annalyn lakukan?</translation>
    </message>
    <message>
        <source>Click someone in the camp to switch them. Then try an action.</source>
        <translation>Klik tokoh di perkemahan untuk mengubahnya. Lalu coba sebuah aksi.</translation>
    </message>
    <message>
        <source>Go on the Quest</source>
        <translation>Mulai Misi</translation>
    </message>
</context>
<context>
    <name>CampScene</name>
    <message>
        <source>The camp at night</source>
        <translation>Perkemahan pada malam hari</translation>
    </message>
</context>
<context>
    <name>CampWording</name>
    <message>
        <source>Knight</source>
        <translation>Ksatria</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Pemanah</translation>
    </message>
    <message>
        <source>Prisoner</source>
        <translation>Tawanan</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Anjing</translation>
    </message>
    <message>
        <source>Fast attack</source>
        <translation>Serangan cepat</translation>
    </message>
    <message>
        <source>Spy</source>
        <extracomment>The action of watching the camp in secret.</extracomment>
        <translation>Mengintai</translation>
    </message>
    <message>
        <source>Signal</source>
        <extracomment>The action of calling to the prisoner like a bird.</extracomment>
        <translation>Isyarat</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>The action of freeing the prisoner.</extracomment>
        <translation>Bebaskan</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Tunggu</translation>
    </message>
    <message>
        <source>here</source>
        <extracomment>Said of the dog, when it is with Annalyn.</extracomment>
        <translation>ikut</translation>
    </message>
    <message>
        <source>away</source>
        <translation>pergi</translation>
    </message>
    <message>
        <source>awake</source>
        <translation>bangun</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>tidur</translation>
    </message>
    <message>
        <source>The knight must be asleep.</source>
        <translation>Ksatria harus tidur.</translation>
    </message>
    <message>
        <source>At least one of the three must be awake.</source>
        <translation>Setidaknya satu dari ketiganya harus bangun.</translation>
    </message>
    <message>
        <source>The prisoner must be awake and the archer asleep.</source>
        <translation>Tawanan harus bangun dan pemanah tidur.</translation>
    </message>
    <message>
        <source>With the dog, the archer must be asleep. Without it, the prisoner must be awake and both guards asleep.</source>
        <translation>Dengan anjing, pemanah harus tidur. Tanpa anjing, tawanan harus bangun dan kedua penjaga tidur.</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>bisa</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>tidak bisa</translation>
    </message>
    <message>
        <source>All three are asleep, so there is nothing to watch.</source>
        <translation>Ketiganya tidur, jadi tidak ada yang bisa diintai.</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <extracomment>An action, "possible" or "not possible", and one or more sentences that say why.</extracomment>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>The knight is asleep, with his armour off.</source>
        <translation>Ksatria tidur tanpa baju zirahnya.</translation>
    </message>
    <message>
        <source>The knight is awake, so there is someone to watch.</source>
        <translation>Ksatria bangun, jadi ada yang bisa diintai.</translation>
    </message>
    <message>
        <source>The archer is awake, so there is someone to watch.</source>
        <translation>Pemanah bangun, jadi ada yang bisa diintai.</translation>
    </message>
    <message>
        <source>The prisoner is awake, so there is someone to watch.</source>
        <translation>Tawanan bangun, jadi ada yang bisa diintai.</translation>
    </message>
    <message>
        <source>The prisoner is awake and the archer is asleep.</source>
        <translation>Tawanan bangun dan pemanah tidur.</translation>
    </message>
    <message>
        <source>The archer is asleep, and the knight is afraid of the dog.</source>
        <translation>Pemanah tidur, dan ksatria takut pada anjing.</translation>
    </message>
    <message>
        <source>The prisoner is awake and both guards are asleep.</source>
        <translation>Tawanan bangun dan kedua penjaga tidur.</translation>
    </message>
    <message>
        <source>The knight is awake, with no dog to scare him.</source>
        <translation>Ksatria bangun, dan tidak ada anjing yang menakutinya.</translation>
    </message>
    <message>
        <source>The knight is awake and in his armour.</source>
        <translation>Ksatria bangun dan memakai baju zirahnya.</translation>
    </message>
    <message>
        <source>The archer is awake and on guard.</source>
        <translation>Pemanah bangun dan berjaga.</translation>
    </message>
    <message>
        <source>The archer is awake and knows bird calls.</source>
        <translation>Pemanah bangun dan paham siulan burung.</translation>
    </message>
    <message>
        <source>The prisoner is asleep, and without the dog that is too risky.</source>
        <translation>Tawanan tidur, dan tanpa anjing itu terlalu berbahaya.</translation>
    </message>
    <message>
        <source>The prisoner is asleep and would not hear.</source>
        <translation>Tawanan tidur dan tidak akan mendengar.</translation>
    </message>
    <message>
        <source>AND</source>
        <extracomment>The operators of logic.</extracomment>
        <translation>DAN</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>ATAU</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>TIDAK</translation>
    </message>
</context>
<context>
    <name>GateDiagram</name>
    <message>
        <source>Gate diagram</source>
        <translation>Diagram gerbang logika</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The story</source>
        <translation>Ceritanya</translation>
    </message>
    <message>
        <source>A knight and an archer hold Annalyn's friend in their camp. Each of the three is awake or asleep, and Annalyn's dog is with her or not. These four facts decide what she can do.</source>
        <translation>Seorang ksatria dan seorang pemanah menawan sahabat Annalyn di perkemahan mereka. Ketiganya bisa bangun atau tidur, dan anjing Annalyn bisa ikut atau tidak. Empat fakta ini menentukan apa yang bisa ia lakukan.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Perkemahan</translation>
    </message>
    <message>
        <source>Switch the facts with a click, or with the keys K, A, P and D. Each action says why it is or is not possible. The keys 1 to 4 try them.</source>
        <translation>Ubah fakta dengan klik, atau dengan tombol K, A, P, dan D. Setiap aksi menjelaskan mengapa bisa atau tidak bisa dilakukan. Tombol 1 sampai 4 mencobanya.</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Misi</translation>
    </message>
    <message>
        <source>A night has ten watches, and you take one action in each: wait (W), spy (S), signal (B), fast attack (A) or free (F). Spying shows the rest of the night. Freeing the prisoner wins it.</source>
        <translation>Satu malam terdiri atas sepuluh giliran jaga, dan di setiap giliran kamu melakukan satu aksi: tunggu (W), mengintai (S), isyarat (B), serangan cepat (A), atau bebaskan (F). Mengintai memperlihatkan sisa malam. Kamu menang jika tawanan bebas.</translation>
    </message>
    <message>
        <source>You have two tricks, each once a night. After a signal the prisoner stays awake for the next three watches. After a fast attack the knight counts as asleep for the next three watches.</source>
        <translation>Kamu punya dua siasat, masing-masing sekali semalam. Setelah isyarat, tawanan tetap bangun selama tiga giliran jaga berikutnya. Setelah serangan cepat, ksatria dianggap tidur selama tiga giliran jaga berikutnya.</translation>
    </message>
    <message>
        <source>An action whose rule is false makes a noise and uses up the watch, but not the trick. Three noises, or dawn, lose the night.</source>
        <translation>Aksi yang aturannya bernilai salah menimbulkan bunyi dan menghabiskan giliran jaga, tetapi siasatnya tidak terpakai. Kamu kalah setelah tiga bunyi, atau saat fajar tiba.</translation>
    </message>
    <message>
        <source>The par badge</source>
        <translation>Lencana target</translation>
    </message>
    <message>
        <source>No night needs luck: wait until you can spy, spy, then plan. Par is the earliest watch in which you can win. Reach it on your first try, without undo (U) or hints (H), to earn the badge.</source>
        <translation>Tidak ada malam yang butuh keberuntungan: tunggu sampai bisa mengintai, intailah, lalu susun rencana. Target adalah giliran jaga paling awal untuk menang. Capailah pada percobaan pertama, tanpa urungkan (U) atau petunjuk (H), untuk meraih lencana.</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>Gates and truth table</source>
        <translation>Gerbang dan tabel kebenaran</translation>
    </message>
</context>
<context>
    <name>NightEnding</name>
    <message>
        <source>The par badge!</source>
        <translation>Lencana target!</translation>
    </message>
    <message>
        <source>Free at last!</source>
        <translation>Akhirnya bebas!</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Terlambat</translation>
    </message>
    <message>
        <source>Too noisy</source>
        <translation>Terlalu berisik</translation>
    </message>
    <message>
        <source>Next night</source>
        <translation>Malam berikutnya</translation>
    </message>
    <message>
        <source>Start the night again</source>
        <translation>Ulangi malam ini</translation>
    </message>
</context>
<context>
    <name>NightList</name>
    <message>
        <source>Night %1</source>
        <translation>Malam %1</translation>
    </message>
</context>
<context>
    <name>NightTimeline</name>
    <message>
        <source>The watches of the night</source>
        <translation>Giliran jaga malam ini</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Way to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Perkemahan</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Misi</translation>
    </message>
</context>
<context>
    <name>QuestPanel</name>
    <message>
        <source>Opens the list of nights.</source>
        <translation>Membuka daftar malam.</translation>
    </message>
    <message>
        <source>Endless nights</source>
        <translation>Malam tanpa akhir</translation>
    </message>
    <message>
        <source>Every seed is a night that can be won. Give a class one seed, and all get the same night.</source>
        <translation>Setiap kode acak adalah malam yang bisa dimenangi. Beri sekelas satu kode acak, dan semua mendapat malam yang sama.</translation>
    </message>
    <message>
        <source>Endless nights won: %1</source>
        <translation>Malam tanpa akhir yang dimenangi: %1</translation>
    </message>
    <message>
        <source>A new night</source>
        <translation>Malam baru</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Start the night again</source>
        <translation>Ulangi malam ini</translation>
    </message>
</context>
<context>
    <name>QuestStatus</name>
    <message>
        <source>Watch %1 of %2</source>
        <translation>Giliran %1 dari %2</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <extracomment>Par is the earliest watch in which a night can be won.</extracomment>
        <translation>Target: %1</translation>
    </message>
    <message>
        <source>Noises: %1 of %2</source>
        <translation>Bunyi: %1 dari %2</translation>
    </message>
</context>
<context>
    <name>QuestWording</name>
    <message>
        <source>Learn the way</source>
        <translation>Belajar dulu</translation>
    </message>
    <message>
        <source>Sleeping guards</source>
        <translation>Penjaga terlelap</translation>
    </message>
    <message>
        <source>A loyal friend</source>
        <translation>Sahabat setia</translation>
    </message>
    <message>
        <source>Mind the archer</source>
        <translation>Awas pemanah</translation>
    </message>
    <message>
        <source>A short cut</source>
        <translation>Jalan pintas</translation>
    </message>
    <message>
        <source>Bird calls</source>
        <translation>Siulan burung</translation>
    </message>
    <message>
        <source>Armour off</source>
        <translation>Tanpa zirah</translation>
    </message>
    <message>
        <source>Three watches</source>
        <translation>Tiga giliran jaga</translation>
    </message>
    <message>
        <source>Not too soon</source>
        <translation>Jangan terburu-buru</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Sabar</translation>
    </message>
    <message>
        <source>Two tricks</source>
        <translation>Dua siasat</translation>
    </message>
    <message>
        <source>The right moment</source>
        <translation>Saat yang tepat</translation>
    </message>
    <message>
        <source>False hopes</source>
        <translation>Harapan palsu</translation>
    </message>
    <message>
        <source>Only one way</source>
        <translation>Hanya satu jalan</translation>
    </message>
    <message>
        <source>Just before dawn</source>
        <translation>Menjelang fajar</translation>
    </message>
    <message>
        <source>Night %1: %2</source>
        <extracomment>The number of a night, and its name.</extracomment>
        <translation>Malam %1: %2</translation>
    </message>
    <message>
        <source>The night of seed %1</source>
        <translation>Malam berkode acak %1</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <extracomment>One of the ten parts of a night, with its number.</extracomment>
        <translation>Giliran jaga %1</translation>
    </message>
    <message>
        <source>This night can be won without a trick.</source>
        <translation>Malam ini bisa dimenangi tanpa siasat.</translation>
    </message>
    <message>
        <source>This night needs one trick.</source>
        <translation>Malam ini butuh satu siasat.</translation>
    </message>
    <message>
        <source>This night needs both tricks.</source>
        <translation>Malam ini butuh kedua siasat.</translation>
    </message>
    <message>
        <source>Free Annalyn's friend before dawn. Take one action in each watch.</source>
        <translation>Bebaskan sahabat Annalyn sebelum fajar. Lakukan satu aksi tiap giliran jaga.</translation>
    </message>
    <message>
        <source>That was the third noise: Annalyn has to run.</source>
        <translation>Itu bunyi ketiga: Annalyn harus lari.</translation>
    </message>
    <message>
        <source>Dawn has come, and the prisoner is not free.</source>
        <translation>Fajar tiba, dan tawanan belum bebas.</translation>
    </message>
    <message>
        <source>This night is over.</source>
        <translation>Malam ini sudah berakhir.</translation>
    </message>
    <message>
        <source>You have already signalled tonight.</source>
        <translation>Kamu sudah memberi isyarat malam ini.</translation>
    </message>
    <message>
        <source>You have already attacked tonight.</source>
        <translation>Kamu sudah menyerang malam ini.</translation>
    </message>
    <message>
        <source>No sure win is left from here. Undo, or start the night again.</source>
        <translation>Dari sini tidak ada lagi kemenangan yang pasti. Urungkan, atau ulangi malam ini.</translation>
    </message>
    <message>
        <source>Spy now, to see the rest of the night.</source>
        <translation>Intailah sekarang untuk melihat sisa malam.</translation>
    </message>
    <message>
        <source>Signal now, to keep the prisoner awake for three watches.</source>
        <translation>Beri isyarat sekarang agar tawanan tetap bangun selama tiga giliran jaga.</translation>
    </message>
    <message>
        <source>Attack now, to keep him down for three watches.</source>
        <translation>Seranglah sekarang agar ia tak berdaya selama tiga giliran jaga.</translation>
    </message>
    <message>
        <source>Free the prisoner now!</source>
        <translation>Bebaskan tawanan sekarang!</translation>
    </message>
    <message>
        <source>Wait. Your best chance to free the prisoner comes in watch %1.</source>
        <translation>Tunggu. Kesempatan terbaik untuk membebaskan tawanan ada di giliran jaga %1.</translation>
    </message>
    <message>
        <source>Wait until you can spy.</source>
        <translation>Tunggu sampai kamu bisa mengintai.</translation>
    </message>
    <message>
        <source>Annalyn spies. The timeline shows the rest of the night.</source>
        <translation>Annalyn mengintai. Garis waktu memperlihatkan sisa malam.</translation>
    </message>
    <message>
        <source>A bird call! The prisoner stays awake to the end of watch %1.</source>
        <translation>Siulan burung! Tawanan tetap bangun sampai akhir giliran jaga %1.</translation>
    </message>
    <message>
        <source>A hit! The knight counts as asleep to the end of watch %1.</source>
        <translation>Kena! Ksatria dianggap tidur sampai akhir giliran jaga %1.</translation>
    </message>
    <message>
        <source>Annalyn waits in the dark.</source>
        <translation>Annalyn menunggu dalam gelap.</translation>
    </message>
    <message>
        <source>A noise in watch %1!</source>
        <translation>Ada bunyi di giliran jaga %1!</translation>
    </message>
    <message>
        <source>All three were asleep.</source>
        <translation>Tadi ketiganya tidur.</translation>
    </message>
    <message>
        <source>The knight was awake.</source>
        <translation>Tadi ksatria bangun.</translation>
    </message>
    <message>
        <source>The archer was awake.</source>
        <translation>Tadi pemanah bangun.</translation>
    </message>
    <message>
        <source>The prisoner was asleep.</source>
        <translation>Tadi tawanan tidur.</translation>
    </message>
    <message>
        <source>The dog was away.</source>
        <translation>Tadi anjing tidak ikut.</translation>
    </message>
    <message>
        <source>The prisoner is free, in watch %1!</source>
        <translation>Tawanan bebas di giliran jaga %1!</translation>
    </message>
    <message>
        <source>That is par on your first try: you earn the badge.</source>
        <extracomment>Par is the earliest watch in which a night can be won.</extracomment>
        <translation>Tepat target pada percobaan pertama: kamu meraih lencana.</translation>
    </message>
    <message>
        <source>That is par. The badge needs a first try, without undo or hints.</source>
        <translation>Tepat target. Lencana hanya untuk percobaan pertama, tanpa urungkan atau petunjuk.</translation>
    </message>
    <message>
        <source>It can be done by watch %1.</source>
        <translation>Ini bisa dilakukan di giliran jaga %1.</translation>
    </message>
</context>
<context>
    <name>TruthRows</name>
    <message>
        <source>The rule gives %1, and your answer gives %2.</source>
        <extracomment>Both are "true" or "false".</extracomment>
        <translation>Aturan menghasilkan %1, dan jawabanmu menghasilkan %2.</translation>
    </message>
</context>
<context>
    <name>TruthTable</name>
    <message>
        <source>Truth table</source>
        <translation>Tabel kebenaran</translation>
    </message>
    <message>
        <source>The up and down keys choose a row.</source>
        <translation>Tombol atas dan bawah memilih baris.</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::AnnalynInsideModel</name>
    <message>
        <source>Algebra</source>
        <extracomment>A way to write logic: Boolean algebra as schools teach it, with + and overbars.</extracomment>
        <translation>Aljabar</translation>
    </message>
    <message>
        <source>bracket</source>
        <translation>kurung</translation>
    </message>
    <message>
        <source>skipped</source>
        <extracomment>Said of a part of a rule that did not have to be worked out.</extracomment>
        <translation>dilewati</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::QuestModel</name>
    <message>
        <source>not seen yet</source>
        <extracomment>Said of a watch that is still to come.</extracomment>
        <translation>belum terlihat</translation>
    </message>
    <message>
        <source>%1 (a noise)</source>
        <extracomment>%1 is the action that failed.</extracomment>
        <translation>%1 (berbunyi)</translation>
    </message>
    <message>
        <source>%1, won with the badge</source>
        <extracomment>%1 is the title of a night.</extracomment>
        <translation>%1, menang dengan lencana</translation>
    </message>
    <message>
        <source>%1, won</source>
        <translation>%1, menang</translation>
    </message>
    <message>
        <source>One watch back.</source>
        <translation>Mundur satu giliran jaga.</translation>
    </message>
</context>
</TS>
