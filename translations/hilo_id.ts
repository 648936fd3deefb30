<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>Actors</name>
    <message>
        <source>Lumi the octopus, who keeps the secret</source>
        <translation>Lumi si gurita, penjaga bilangan rahasia</translation>
    </message>
    <message>
        <source>Secret: %1</source>
        <translation>Bilangan rahasia: %1</translation>
    </message>
    <message>
        <source>Too low!</source>
        <translation>Terlalu rendah!</translation>
    </message>
    <message>
        <source>Too high!</source>
        <translation>Terlalu tinggi!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kamu menang!</translation>
    </message>
    <message>
        <source>Here it is!</source>
        <translation>Ini dia!</translation>
    </message>
    <message>
        <source>That cannot be!</source>
        <translation>Itu tidak mungkin!</translation>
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
        <translation>Rekor pribadi</translation>
    </message>
    <message>
        <source>1 to %1: best %2, mean %3</source>
        <extracomment>A row of records: the range, the fewest tries, and the mean number of tries.</extracomment>
        <translation>1 sampai %1: terbaik %2, rata-rata %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins</source>
        <translation>
            <numerusform>%Ln kali menang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>The exact chance of winning</source>
        <translation>Peluang menang yang pasti</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Bagi dua</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Acak</translation>
    </message>
    <message numerus="yes">
        <source>Within %Ln tries:</source>
        <translation>
            <numerusform>Dalam %Ln percobaan:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComputerGuessesPanel</name>
    <message>
        <source>Think of a number from 1 to %1, and answer the computer's guesses.</source>
        <translation>Pikirkan sebuah bilangan dari 1 sampai %1, lalu jawab tebakan komputer.</translation>
    </message>
    <message>
        <source>Too low: mine is larger</source>
        <translation>Terlalu rendah: naikkan</translation>
    </message>
    <message>
        <source>Too high: mine is smaller</source>
        <translation>Terlalu tinggi: turunkan</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kamu menang!</translation>
    </message>
    <message>
        <source>Take back: %1</source>
        <extracomment>%1 is an answer, such as "50 is too high."</extracomment>
        <translation>Tarik kembali: %1</translation>
    </message>
    <message>
        <source>Leaves no number</source>
        <translation>Tidak menyisakan bilangan</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Permainan baru</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
</context>
<context>
    <name>GuessHistory</name>
    <message>
        <source>Guesses so far</source>
        <translation>Tebakan sejauh ini</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>terlalu rendah</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>terlalu tinggi</translation>
    </message>
    <message>
        <source>right!</source>
        <translation>tepat!</translation>
    </message>
</context>
<context>
    <name>GuessReader</name>
    <message>
        <source>A line of the input is longer than 64 KiB, so it cannot be a guess.</source>
        <translation>Satu baris masukan lebih panjang dari 64 KiB, jadi itu bukan tebakan.</translation>
    </message>
</context>
<context>
    <name>GuessResult</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Bintang: %1 dari 3</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Permainan baru</translation>
    </message>
</context>
<context>
    <name>HiLoChallenges</name>
    <message>
        <source>Guess the middle</source>
        <translation>Tebak tengahnya</translation>
    </message>
    <message>
        <source>The secret is between low and high. Fill the blank so that the guess is in the middle, and any secret from 1 to 100 is found within 7 tries.</source>
        <translation>Bilangan rahasia ada di antara low dan high. Isi bagian kosong agar tebakannya di tengah, dan setiap bilangan rahasia dari 1 sampai 100 ditemukan dalam 7 percobaan.</translation>
    </message>
    <message>
        <source>The middle of 10 and 20 is 15. What do you do to their sum?</source>
        <translation>Titik tengah 10 dan 20 adalah 15. Jumlahnya harus diapakan?</translation>
    </message>
    <message>
        <source>Divide the sum by 2. Division here always rounds down.</source>
        <translation>Bagi jumlahnya dengan 2. Pembagian di sini selalu dibulatkan ke bawah.</translation>
    </message>
    <message>
        <source>The slowest search</source>
        <translation>Pencarian paling lambat</translation>
    </message>
    <message>
        <source>Write a strategy, without random, that finds every secret from 1 to 100 but needs all 100 tries for one of them.</source>
        <translation>Tulis strategi tanpa random yang menemukan setiap bilangan rahasia dari 1 sampai 100, tetapi perlu 100 percobaan untuk salah satunya.</translation>
    </message>
    <message>
        <source>Each guess should rule out only itself.</source>
        <translation>Setiap tebakan hanya boleh menyingkirkan dirinya sendiri.</translation>
    </message>
    <message>
        <source>Always guess the lowest number that is still possible. It has a name.</source>
        <translation>Selalu tebak bilangan terendah yang masih mungkin. Bilangan itu punya nama.</translation>
    </message>
    <message>
        <source>Leave it to chance</source>
        <translation>Serahkan pada peluang</translation>
    </message>
    <message>
        <source>Pick at random, but never a number that has been ruled out. From 1 to 100, the mean must stay below 8 tries.</source>
        <translation>Pilih secara acak, tetapi jangan bilangan yang sudah tersingkir. Dari 1 sampai 100, rata-ratanya harus di bawah 8 percobaan.</translation>
    </message>
    <message>
        <source>random(1, 100) forgets every answer that it has been given.</source>
        <translation>random(1, 100) melupakan semua jawaban yang sudah diberikan.</translation>
    </message>
    <message>
        <source>The two ends of what is still possible are low and high.</source>
        <translation>Kedua ujung dari yang masih mungkin adalah low dan high.</translation>
    </message>
    <message>
        <source>Mend the search</source>
        <translation>Perbaiki pencariannya</translation>
    </message>
    <message>
        <source>This strategy has a bug. Mend it, so that any secret from 1 to 1,000,000 is found within 20 tries.</source>
        <translation>Strategi ini punya kesalahan. Perbaiki agar setiap bilangan rahasia dari 1 sampai 1.000.000 ditemukan dalam 20 percobaan.</translation>
    </message>
    <message>
        <source>Check it as it is, and look at the guess that goes wrong.</source>
        <translation>Periksa apa adanya, lalu lihat tebakan yang keliru.</translation>
    </message>
    <message>
        <source>step is a distance, not a place on the number line. Where does it start from?</source>
        <translation>step adalah jarak, bukan letak di garis bilangan. Dari mana jarak itu dimulai?</translation>
    </message>
    <message>
        <source>Add step to low.</source>
        <translation>Tambahkan step ke low.</translation>
    </message>
    <message>
        <source>Start low</source>
        <translation>Mulai dari bawah</translation>
    </message>
    <message>
        <source>Seven tries leave room to spare. Make the first guess as small as it can be, and still find any secret from 1 to 100 within 7 tries.</source>
        <translation>Tujuh percobaan masih longgar. Buat tebakan pertama sekecil mungkin, tetapi tetap temukan setiap bilangan rahasia dari 1 sampai 100 dalam 7 percobaan.</translation>
    </message>
    <message>
        <source>After the first guess, 6 tries are left. Halving uses them best.</source>
        <translation>Setelah tebakan pertama, tersisa 6 percobaan. Bagi dua memakainya paling baik.</translation>
    </message>
    <message>
        <source>With 1, 2 and 3 tries, halving can search 1, 3 and 7 numbers. How many with 6?</source>
        <translation>Dengan 1, 2, dan 3 percobaan, bagi dua bisa mencari di antara 1, 3, dan 7 bilangan. Berapa dengan 6 percobaan?</translation>
    </message>
    <message>
        <source>At most 63 numbers may lie above the first guess.</source>
        <translation>Paling banyak 63 bilangan boleh berada di atas tebakan pertama.</translation>
    </message>
    <message>
        <source>Only one “too high”</source>
        <translation>Hanya satu “terlalu tinggi”</translation>
    </message>
    <message>
        <source>Lumi will say “too high” only once in a game. Find any secret from 1 to 100 within 20 tries.</source>
        <translation>Lumi hanya mau berkata “terlalu tinggi” sekali dalam satu permainan. Temukan setiap bilangan rahasia dari 1 sampai 100 dalam 20 percobaan.</translation>
    </message>
    <message>
        <source>As long as high is 100, you have not heard “too high” yet.</source>
        <translation>Selama high masih 100, kamu belum mendengar “terlalu tinggi”.</translation>
    </message>
    <message>
        <source>After it, only one guess can never be too high. Before it, you can jump.</source>
        <translation>Sesudahnya, hanya satu tebakan yang pasti tidak terlalu tinggi. Sebelumnya, kamu boleh melompat.</translation>
    </message>
    <message>
        <source>If high &lt; 100, guess low. Otherwise jump to low + 9, but never past high: min helps.</source>
        <translation>Jika high &lt; 100, tebak low. Selain itu lompat ke low + 9, tetapi jangan melewati high: min bisa membantu.</translation>
    </message>
    <message>
        <source>Fourteen tries</source>
        <translation>Empat belas percobaan</translation>
    </message>
    <message>
        <source>Again Lumi says “too high” only once. Now find any secret from 1 to 100 within 14 tries, which is the best possible.</source>
        <translation>Lagi-lagi Lumi hanya berkata “terlalu tinggi” sekali. Kini temukan setiap bilangan rahasia dari 1 sampai 100 dalam 14 percobaan, hasil terbaik yang mungkin.</translation>
    </message>
    <message>
        <source>Each jump uses a try, so one try fewer is left for counting up after it.</source>
        <translation>Setiap lompatan memakai satu percobaan, jadi sisa untuk menghitung naik berkurang satu.</translation>
    </message>
    <message>
        <source>Make each jump one shorter than the last: 14, then 13, then 12.</source>
        <translation>Buat setiap lompatan satu lebih pendek daripada sebelumnya: 14, lalu 13, lalu 12.</translation>
    </message>
    <message>
        <source>Guess 14, 27, 39, 50, 60 and so on. low tells you how far you have come.</source>
        <translation>Tebak 14, 27, 39, 50, 60, dan seterusnya. low menunjukkan sudah sampai mana kamu.</translation>
    </message>
    <message>
        <source>Your own strategy</source>
        <translation>Strategimu sendiri</translation>
    </message>
    <message>
        <source>Write any way to pick the next guess from low and high. It is played against every secret in the range that you choose.</source>
        <translation>Tulis cara apa saja untuk memilih tebakan berikutnya dari low dan high. Cara itu diuji pada setiap bilangan rahasia dalam rentang pilihanmu.</translation>
    </message>
    <message>
        <source>Try a quarter of the way, or a random step, and compare the bars.</source>
        <translation>Coba seperempat jarak, atau langkah acak, lalu bandingkan batangnya.</translation>
    </message>
    <message>
        <source>Here the guess must not be picked at random.</source>
        <translation>Di sini tebakan tidak boleh dipilih secara acak.</translation>
    </message>
    <message>
        <source>Here the guess has to be picked at random.</source>
        <translation>Di sini tebakan harus dipilih secara acak.</translation>
    </message>
    <message>
        <source>In one game it hears “too high” %1 times, and only once is allowed.</source>
        <translation>Dalam satu permainan ia mendengar “terlalu tinggi” %1 kali, padahal hanya boleh sekali.</translation>
    </message>
    <message>
        <source>The worst case has to be %1 or less.</source>
        <translation>Kasus terburuk harus %1 atau kurang.</translation>
    </message>
    <message>
        <source>The worst case has to be %1.</source>
        <translation>Kasus terburuk harus %1.</translation>
    </message>
    <message>
        <source>The mean has to be below %1.</source>
        <translation>Rata-ratanya harus di bawah %1.</translation>
    </message>
    <message>
        <source>The first guess is %1, and it can be smaller.</source>
        <translation>Tebakan pertamanya %1, dan masih bisa lebih kecil.</translation>
    </message>
</context>
<context>
    <name>HiLoCommands</name>
    <message>
        <source>Player A's number, in place of a random one.</source>
        <translation>Bilangan pemain A, sebagai ganti bilangan acak.</translation>
    </message>
    <message>
        <source>The same seed always gives the same game.</source>
        <translation>Kode acak yang sama selalu memberi permainan yang sama.</translation>
    </message>
    <message>
        <source>How many guesses Player B may make.</source>
        <translation>Berapa kali pemain B boleh menebak.</translation>
    </message>
    <message>
        <source>How Player B picks from low and high. The default is at random.</source>
        <translation>Cara pemain B memilih dari low dan high. Bawaannya acak.</translation>
    </message>
    <message>
        <source>Read the strategy from this file; - is standard input.</source>
        <translation>Baca strategi dari berkas ini; - berarti masukan standar.</translation>
    </message>
    <message>
        <source>Guess the secret, one guess a line. 0 gives up.</source>
        <translation>Tebak bilangan rahasia, satu tebakan per baris. 0 berarti menyerah.</translation>
    </message>
    <message>
        <source>Let the computer play both sides, and print the transcript.</source>
        <translation>Komputer memainkan kedua pihak dan mencetak catatan permainannya.</translation>
    </message>
    <message>
        <source>Play a strategy against every secret.</source>
        <translation>Uji strategi pada setiap bilangan rahasia.</translation>
    </message>
    <message>
        <source>The largest secret of Hi-Lo, from 2 to 1000000. The default is 100.</source>
        <translation>Bilangan rahasia terbesar di Hi-Lo, dari 2 sampai 1000000. Bawaannya 100.</translation>
    </message>
    <message>
        <source>Give either --strategy or --file, not both.</source>
        <translation>Berikan --strategy atau --file, jangan keduanya.</translation>
    </message>
    <message>
        <source>Guess from 1 to %1 (0 gives up):</source>
        <translation>Tebak dari 1 sampai %1 (0 untuk menyerah):</translation>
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
        <translation>Perulangan dan pencarian</translation>
    </message>
    <message>
        <source>Lumi hides a number in her shell. How few guesses do you need?</source>
        <translation>Lumi menyembunyikan bilangan di kerangnya. Berapa tebakan yang kamu perlukan?</translation>
    </message>
    <message>
        <source>The algorithms and the transcript follow an Indonesian worked answer to the exercise of that name.</source>
        <translation>Algoritma dan catatan permainannya mengikuti sebuah pembahasan berbahasa Indonesia untuk soal dengan nama yang sama.</translation>
    </message>
</context>
<context>
    <name>HiLoListings</name>
    <message>
        <source>The number is</source>
        <extracomment>The secret is printed after these words.</extracomment>
        <translation>Bilangannya adalah</translation>
    </message>
    <message>
        <source>The number was</source>
        <extracomment>The secret is printed after these words.</extracomment>
        <translation>Bilangannya tadi</translation>
    </message>
</context>
<context>
    <name>HiLoNarration</name>
    <message>
        <source>Player A draws the secret: %1.</source>
        <translation>Pemain A mengundi bilangan rahasia: %1.</translation>
    </message>
    <message>
        <source>Your guess goes into b: %1.</source>
        <translation>Tebakanmu disimpan di b: %1.</translation>
    </message>
    <message>
        <source>The guess is 0, which means giving up.</source>
        <translation>Tebakannya 0, yang berarti menyerah.</translation>
    </message>
    <message>
        <source>The guess is not 0, so you are not giving up.</source>
        <translation>Tebakannya bukan 0, jadi kamu tidak menyerah.</translation>
    </message>
    <message>
        <source>It is neither larger nor smaller, so you win.</source>
        <translation>Tidak lebih besar dan tidak lebih kecil, jadi kamu menang.</translation>
    </message>
    <message>
        <source>You have not won and not given up, so the loop goes round again.</source>
        <translation>Kamu belum menang dan belum menyerah, jadi perulangan berlanjut.</translation>
    </message>
    <message>
        <source>The game is decided, so the loop ends.</source>
        <translation>Permainan sudah selesai, jadi perulangan berhenti.</translation>
    </message>
    <message>
        <source>The guess, %1, is larger than the secret.</source>
        <translation>Tebakan %1 lebih besar daripada bilangan rahasia.</translation>
    </message>
    <message>
        <source>The guess, %1, is not larger than the secret.</source>
        <translation>Tebakan %1 tidak lebih besar daripada bilangan rahasia.</translation>
    </message>
    <message>
        <source>Player A answers “too high”.</source>
        <translation>Pemain A menjawab “terlalu tinggi”.</translation>
    </message>
    <message>
        <source>The guess, %1, is smaller than the secret.</source>
        <translation>Tebakan %1 lebih kecil daripada bilangan rahasia.</translation>
    </message>
    <message>
        <source>The guess, %1, is not smaller than the secret.</source>
        <translation>Tebakan %1 tidak lebih kecil daripada bilangan rahasia.</translation>
    </message>
    <message>
        <source>Player A answers “too low”.</source>
        <translation>Pemain A menjawab “terlalu rendah”.</translation>
    </message>
    <message>
        <source>There is no guess yet, so b starts at 0.</source>
        <translation>Belum ada tebakan, jadi b dimulai dari 0.</translation>
    </message>
    <message>
        <source>The lowest possible number is now %1.</source>
        <translation>Bilangan terendah yang mungkin sekarang %1.</translation>
    </message>
    <message>
        <source>The highest possible number is now %1.</source>
        <translation>Bilangan tertinggi yang mungkin sekarang %1.</translation>
    </message>
    <message>
        <source>The number of tries is read: %1.</source>
        <translation>Banyaknya percobaan dibaca: %1.</translation>
    </message>
    <message>
        <source>There are tries left, so the loop runs.</source>
        <translation>Masih ada sisa percobaan, jadi perulangan berjalan.</translation>
    </message>
    <message>
        <source>No tries are left, so the loop ends.</source>
        <translation>Percobaan habis, jadi perulangan berhenti.</translation>
    </message>
    <message>
        <source>Player B takes the middle of %1 to %2: %3.</source>
        <translation>Pemain B mengambil titik tengah dari %1 sampai %2: %3.</translation>
    </message>
    <message>
        <source>Player B picks at random from %1 to %2: %3.</source>
        <translation>Pemain B memilih secara acak dari %1 sampai %2: %3.</translation>
    </message>
    <message>
        <source>The tries, the range and the guess are printed.</source>
        <translation>Sisa percobaan, rentang, dan tebakan dicetak.</translation>
    </message>
    <message>
        <source>One try is used up, which leaves %1.</source>
        <translation>Satu percobaan terpakai, sisanya %1.</translation>
    </message>
    <message>
        <source>It is neither larger nor smaller, so Player B wins.</source>
        <translation>Tidak lebih besar dan tidak lebih kecil, jadi pemain B menang.</translation>
    </message>
    <message>
        <source>The loop is left at once.</source>
        <translation>Program langsung keluar dari perulangan.</translation>
    </message>
    <message>
        <source>The last guess was the secret.</source>
        <translation>Tebakan terakhir sama dengan bilangan rahasia.</translation>
    </message>
    <message>
        <source>The secret was not found.</source>
        <translation>Bilangan rahasia tidak ditemukan.</translation>
    </message>
    <message>
        <source>Player A shows the secret: %1.</source>
        <translation>Pemain A menunjukkan bilangan rahasia: %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>"Start" is a noun here; "Try 3" is the third guess.</extracomment>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Percobaan %1</translation>
    </message>
    <message>
        <source>The program has ended. Go back, or start with a new secret.</source>
        <translation>Program selesai. Mundur, atau mulai dengan bilangan rahasia baru.</translation>
    </message>
    <message>
        <source>Type a guess, or click one on the number line.</source>
        <translation>Ketik tebakan, atau klik di garis bilangan.</translation>
    </message>
    <message>
        <source>Run the program, or go through it line by line.</source>
        <translation>Jalankan programnya, atau telusuri baris demi baris.</translation>
    </message>
</context>
<context>
    <name>HiLoWording</name>
    <message>
        <source>too low</source>
        <translation>terlalu rendah</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>terlalu tinggi</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>kamu menang</translation>
    </message>
    <message>
        <source>%1 is too low.</source>
        <translation>%1 terlalu rendah.</translation>
    </message>
    <message>
        <source>%1 is too high.</source>
        <translation>%1 terlalu tinggi.</translation>
    </message>
    <message>
        <source>%1 is right!</source>
        <translation>%1 tepat!</translation>
    </message>
    <message>
        <source>Player A's number is %1.</source>
        <translation>Bilangan pemain A adalah %1.</translation>
    </message>
    <message>
        <source>Max tries: %1</source>
        <translation>Batas percobaan: %1</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Sisa percobaan: %1</translation>
    </message>
    <message>
        <source>Player B is picking a number from %1 to %2.</source>
        <translation>Pemain B memilih bilangan dari %1 sampai %2.</translation>
    </message>
    <message>
        <source>Player B's guess =&gt; %1.</source>
        <translation>Tebakan pemain B =&gt; %1.</translation>
    </message>
    <message>
        <source>Player A's number was %1.</source>
        <translation>Bilangan pemain A tadi adalah %1.</translation>
    </message>
    <message>
        <source>Player B wins!</source>
        <translation>Pemain B menang!</translation>
    </message>
    <message>
        <source>Player B gives up.</source>
        <translation>Pemain B menyerah.</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>You guess</source>
        <translation>Kamu menebak</translation>
    </message>
    <message>
        <source>Lumi keeps a secret number in her shell. Type a guess and press Enter: she says whether it is too high or too low. To give up, guess 0. Anything that is not a whole number in the range costs no try.</source>
        <translation>Lumi menyimpan bilangan rahasia di kerangnya. Ketik tebakan lalu tekan Enter: ia memberi tahu apakah tebakanmu terlalu tinggi atau terlalu rendah. Untuk menyerah, tebak 0. Apa pun yang bukan bilangan bulat dalam rentang tidak dihitung sebagai percobaan.</translation>
    </message>
    <message>
        <source>The number line</source>
        <translation>Garis bilangan</translation>
    </message>
    <message>
        <source>The secret is always between the two crabs, and they close in with each answer. Guess in the middle, and half of the numbers go at once. That is called halving, and it always earns three stars.</source>
        <translation>Bilangan rahasia selalu ada di antara dua kepiting, dan mereka makin mendekat pada setiap jawaban. Tebak di tengah, maka separuh bilangan langsung tersingkir. Cara ini disebut bagi dua, dan selalu meraih tiga bintang.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>The computer plays both sides. Player A keeps the secret. Player B picks at random or by halving, and gives up when the tries run out. Choose Both to race the two on the same secret.</source>
        <translation>Komputer memainkan kedua pihak. Pemain A menyimpan bilangan rahasia. Pemain B memilih secara acak atau dengan bagi dua, dan menyerah saat percobaannya habis. Pilih Keduanya untuk mengadu dua cara itu pada bilangan rahasia yang sama.</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>Komputer menebak</translation>
    </message>
    <message>
        <source>Now you keep the secret. Answer with L for too low, H for too high and W when the computer wins. If your answers leave no number, you see the two that clash and can take one back.</source>
        <translation>Kini kamu yang menyimpan bilangan rahasia. Jawab dengan L untuk terlalu rendah, H untuk terlalu tinggi, dan W saat komputer menang. Jika jawabanmu tidak menyisakan bilangan, kamu melihat dua jawaban yang bertentangan dan bisa menarik kembali salah satunya.</translation>
    </message>
    <message>
        <source>One game for the whole class</source>
        <translation>Satu permainan untuk seluruh kelas</translation>
    </message>
    <message>
        <source>Everyone who types the same seed and the same range gets the same secret. The range can go up to a million, and halving still needs only 20 tries.</source>
        <translation>Semua yang mengetik kode acak dan rentang yang sama mendapat bilangan rahasia yang sama. Rentangnya bisa sampai satu juta, dan bagi dua tetap hanya perlu 20 percobaan.</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>Tries: %1</source>
        <translation>Percobaan: %1</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Sisa percobaan: %1</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritma</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>Kamu menebak</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Acak</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Bagi dua</translation>
    </message>
    <message>
        <source>Your guess, from 1 to %1</source>
        <translation>Tebakanmu, dari 1 sampai %1</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tebak</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Permainan baru</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Persiapan</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Erase a digit</source>
        <translation>Hapus satu angka</translation>
    </message>
</context>
<context>
    <name>NumberLine</name>
    <message>
        <source>Number line: no number is possible</source>
        <translation>Garis bilangan: tidak ada bilangan yang mungkin</translation>
    </message>
    <message>
        <source>Number line: %1 to %2 is still possible</source>
        <translation>Garis bilangan: %1 sampai %2 masih mungkin</translation>
    </message>
    <message>
        <source>Lowest possible: %1</source>
        <translation>Terendah yang mungkin: %1</translation>
    </message>
    <message>
        <source>Highest possible: %1</source>
        <translation>Tertinggi yang mungkin: %1</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Way to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>Kamu menebak</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>Komputer menebak</translation>
    </message>
    <message>
        <source>My secret is a number from 1 to %1. Can you find it?</source>
        <translation>Bilangan rahasiaku antara 1 dan %1. Bisakah kamu menemukannya?</translation>
    </message>
    <message>
        <source>I will guard your secret. Tell the robot how it is doing!</source>
        <translation>Kujaga rahasiamu. Jawablah tebakan si robot!</translation>
    </message>
    <message>
        <source>Random: %1</source>
        <translation>Acak: %1</translation>
    </message>
    <message>
        <source>Halving: %1</source>
        <translation>Bagi dua: %1</translation>
    </message>
</context>
<context>
    <name>RangeField</name>
    <message>
        <source>Numbers from 1 to</source>
        <translation>Bilangan dari 1 sampai</translation>
    </message>
    <message>
        <source>Smaller range</source>
        <translation>Perkecil rentang</translation>
    </message>
    <message>
        <source>Larger range</source>
        <translation>Perbesar rentang</translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message>
        <source>Worst case: %1 (best possible %2, distance %3).</source>
        <translation>Kasus terburuk: %1 (terbaik %2, selisih %3).</translation>
    </message>
    <message>
        <source>Worst case seen: %1 (best possible %2, distance %3).</source>
        <translation>Kasus terburuk yang terlihat: %1 (terbaik %2, selisih %3).</translation>
    </message>
    <message>
        <source>It finds every secret from 1 to %1.</source>
        <translation>Strategi ini menemukan setiap bilangan rahasia dari 1 sampai %1.</translation>
    </message>
    <message>
        <source>It found the secret in every one of %1 seeded trials from 1 to %2. These figures are estimates.</source>
        <translation>Strategi ini berhasil dalam semua %1 uji coba berkode acak dari 1 sampai %2. Angka-angka ini adalah perkiraan.</translation>
    </message>
    <message>
        <source>Mean: %1 (best possible %2, distance %3).</source>
        <translation>Rata-rata: %1 (terbaik %2, selisih %3).</translation>
    </message>
    <message>
        <source>Fault: with low = %1 and high = %2 it guesses %3, which is outside them. A secret that leads there is %4.</source>
        <translation>Keliru: dengan low = %1 dan high = %2, tebakannya %3, di luar rentang itu. Ini terjadi misalnya pada bilangan rahasia %4.</translation>
    </message>
    <message>
        <source>Its guesses for the secret %1: %2</source>
        <translation>Tebakannya untuk bilangan rahasia %1: %2</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Percobaan</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Milikmu</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Bagi dua</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Acak</translation>
    </message>
</context>
<context>
    <name>TriesField</name>
    <message>
        <source>Max tries</source>
        <translation>Batas percobaan</translation>
    </message>
    <message>
        <source>One try fewer</source>
        <translation>Kurangi satu percobaan</translation>
    </message>
    <message>
        <source>One try more</source>
        <translation>Tambah satu percobaan</translation>
    </message>
</context>
<context>
    <name>WatchPanel</name>
    <message>
        <source>How Player B picks</source>
        <translation>Cara pemain B memilih</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Acak</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Bagi dua</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Keduanya</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Permainan baru</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Jalankan</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spasi</translation>
    </message>
    <message>
        <source>One guess</source>
        <translation>Satu tebakan</translation>
    </message>
    <message>
        <source>The same secret again</source>
        <translation>Ulangi dengan bilangan rahasia yang sama</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>Transcript of random picking</source>
        <translation>Catatan permainan dengan pilihan acak</translation>
    </message>
    <message>
        <source>Transcript of halving</source>
        <translation>Catatan permainan dengan bagi dua</translation>
    </message>
</context>
<context>
    <name>WritePage</name>
    <message>
        <source>How many tries a game takes</source>
        <translation>Banyaknya percobaan dalam satu permainan</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Milikmu</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Bagi dua</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Acak</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Percobaan: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Watch it go wrong</source>
        <translation>Tonton kekeliruannya</translation>
    </message>
    <message>
        <source>Watch its worst secret</source>
        <translation>Tonton kasus terburuknya</translation>
    </message>
    <message>
        <source>Guesses so far</source>
        <translation>Tebakan sejauh ini</translation>
    </message>
    <message>
        <source>Teach the robot to guess. I will try it on every secret!</source>
        <translation>Ajari robot menebak. Akan kuuji dengan setiap bilangan rahasia!</translation>
    </message>
</context>
<context>
    <name>YouGuessPanel</name>
    <message>
        <source>Try %1: what is your guess?</source>
        <translation>Percobaan %1: apa tebakanmu?</translation>
    </message>
    <message>
        <source>Your guess, from 1 to %1</source>
        <translation>Tebakanmu, dari 1 sampai %1</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Tebak</translation>
    </message>
    <message>
        <source>Already ruled out</source>
        <translation>Sudah tersingkir</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Menyerah</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::ComputerGuesses</name>
    <message>
        <source>Is it %1?</source>
        <translation>Apakah %1?</translation>
    </message>
    <message numerus="yes">
        <source>The computer found your number in %Ln tries.</source>
        <translation>
            <numerusform>Komputer menemukan bilanganmu dalam %Ln percobaan.</numerusform>
        </translation>
    </message>
    <message>
        <source>This answer leaves no number from 1 to %1. Take it back.</source>
        <translation>Jawaban ini tidak menyisakan bilangan dari 1 sampai %1. Tarik kembali jawabannya.</translation>
    </message>
    <message>
        <source>No number fits both of these answers. Take one back.</source>
        <translation>Tidak ada bilangan yang cocok dengan kedua jawaban ini. Tarik kembali salah satunya.</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::SampleReplay</name>
    <message>
        <source>%1 is not between low and high.</source>
        <translation>%1 tidak berada di antara low dan high.</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <extracomment>%2 is an answer, such as "50 is too high."</extracomment>
        <translation>Percobaan %1: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::Watch</name>
    <message>
        <source>Random: %1</source>
        <translation>Acak: %1</translation>
    </message>
    <message>
        <source>Halving: %1</source>
        <translation>Bagi dua: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::WatchedGame</name>
    <message numerus="yes">
        <source>Found in %Ln tries!</source>
        <translation>
            <numerusform>Ketemu dalam %Ln percobaan!</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of tries.</source>
        <translation>Percobaan habis.</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::YouGuess</name>
    <message>
        <source>%1 was already ruled out. You knew this: %2</source>
        <extracomment>%1 is the guess; %2 is an earlier answer, such as "50 is too high."</extracomment>
        <translation>%1 sudah tersingkir. Kamu sudah tahu: %2</translation>
    </message>
    <message numerus="yes">
        <source>Found in %Ln tries!</source>
        <translation>
            <numerusform>Ketemu dalam %Ln percobaan!</numerusform>
        </translation>
    </message>
    <message>
        <source>The secret was %1.</source>
        <translation>Bilangan rahasianya %1.</translation>
    </message>
    <message numerus="yes">
        <source>The best possible plan, halving, never needs more than %Ln tries.</source>
        <translation>
            <numerusform>Cara terbaik, bagi dua, tidak pernah perlu lebih dari %Ln percobaan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It finds this secret in %Ln tries.</source>
        <translation>
            <numerusform>Bilangan rahasia ini ditemukannya dalam %Ln percobaan.</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen this game before, so it sets no record.</source>
        <translation>Kamu sudah pernah melihat permainan ini, jadi tidak dihitung sebagai rekor.</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Rekor pribadi baru!</translation>
    </message>
    <message>
        <source>A new secret, from 1 to %1.</source>
        <translation>Bilangan rahasia baru, dari 1 sampai %1.</translation>
    </message>
</context>
</TS>
