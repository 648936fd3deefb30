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
    <name>AllRulesJudge</name>
    <message>
        <source>In this case (%1) your function for “%2” should give false, but it gives true.</source>
        <translation>Dalam kasus ini (%1) fungsimu untuk “%2” seharusnya memberi salah, tetapi memberi benar.</translation>
    </message>
    <message>
        <source>In this case (%1) your function for “%2” should give true, but it gives false.</source>
        <translation>Dalam kasus ini (%1) fungsimu untuk “%2” seharusnya memberi benar, tetapi memberi salah.</translation>
    </message>
</context>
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
    <message>
        <source>True means awake; for the dog, it means here.</source>
        <translation>Benar berarti bangun; untuk anjing, berarti ikut.</translation>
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
        <translation>Cetak malam dari sebuah kode permainan, beserta rencana terbaiknya.</translation>
    </message>
    <message>
        <source>The seed of the night.</source>
        <translation>Kode permainan malam itu.</translation>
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
        <source>Annalyn&apos;s Infiltration</source>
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
        <source>The story and its four rules come from Exercism&apos;s exercise of that name (MIT licence).</source>
        <translation>Cerita dan keempat aturannya berasal dari latihan Exercism dengan nama yang sama (lisensi MIT).</translation>
    </message>
</context>
<context>
    <name>AnnalynTaskJudge</name>
    <message>
        <source>The operators can be %1, or %2 with one or both of %3 and %4.</source>
        <translation>Operatornya boleh %1, atau %2 dengan salah satu atau kedua dari %3 dan %4.</translation>
    </message>
</context>
<context>
    <name>AnnalynTrialRecording</name>
    <message>
        <source>%1, row %2</source>
        <extracomment>The name of an action, and a row of its truth table.</extracomment>
        <translation>%1, kasus %2</translation>
    </message>
    <message>
        <source>Switch a fact or pick a row. Run goes down the truth table.</source>
        <translation>Ubah sebuah fakta atau pilih sebuah baris. Jika dijalankan, tabel kebenaran ditelusuri dari atas ke bawah.</translation>
    </message>
</context>
<context>
    <name>AnswerActions</name>
    <message>
        <source>Run mine</source>
        <extracomment>Runs the learner&apos;s own answer in the game.</extracomment>
        <translation>Jalankan</translation>
    </message>
    <message>
        <source>Step mine</source>
        <extracomment>Goes through the learner&apos;s own answer, line by line.</extracomment>
        <translation>Per langkah</translation>
    </message>
</context>
<context>
    <name>AnswerArgument</name>
    <message>
        <source>Read the answer from this file; - is standard input.</source>
        <translation>Baca jawaban dari berkas ini; - berarti masukan standar.</translation>
    </message>
    <message>
        <source>Print the verdict as JSON.</source>
        <translation>Cetak hasilnya sebagai JSON.</translation>
    </message>
    <message>
        <source>Read the answer in this notation.</source>
        <translation>Baca jawaban dalam notasi ini.</translation>
    </message>
    <message>
        <source>The text of the answer, in quotes.</source>
        <translation>Teks jawaban, dalam tanda kutip.</translation>
    </message>
    <message>
        <source>Give either ANSWER or --file, not both.</source>
        <translation>Berikan ANSWER atau --file, jangan keduanya.</translation>
    </message>
    <message>
        <source>The answer is missing. Give ANSWER or --file PATH.</source>
        <translation>Jawabannya belum ada. Berikan ANSWER atau --file PATH.</translation>
    </message>
</context>
<context>
    <name>AnswerBar</name>
    <message>
        <source>One less</source>
        <translation>Kurangi satu</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Tambah satu</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Periksa</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Tunjukkan</translation>
    </message>
</context>
<context>
    <name>AnswerEditor</name>
    <message>
        <source>Your answer</source>
        <translation>Jawabanmu</translation>
    </message>
    <message>
        <source>Type here, or use the keys below.</source>
        <translation>Ketik di sini, atau pakai tombol di bawah.</translation>
    </message>
</context>
<context>
    <name>AnswerPage</name>
    <message>
        <source>Previous pupil</source>
        <translation>Siswa sebelumnya</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Siswa berikutnya</translation>
    </message>
    <message>
        <source>The pupil&apos;s answer</source>
        <translation>Jawaban siswa</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Unknown option “%1”.</source>
        <translation>Opsi “%1” tidak dikenal.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. Text with spaces needs quotes around it.</source>
        <translation>“%1” tidak seharusnya ada di sini. Teks yang berisi spasi harus diapit tanda kutip.</translation>
    </message>
    <message>
        <source>This is missing: %1.</source>
        <translation>Ini belum diberikan: %1.</translation>
    </message>
    <message>
        <source>This option was given more than once.</source>
        <translation>Opsi ini diberikan lebih dari sekali.</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>“%1” bukan salah satu dari: %2.</translation>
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
    <name>BenchGates</name>
    <message>
        <source>This one is too much to draw as gates, but the table shows it.</source>
        <translation>Yang ini terlalu rumit untuk digambar sebagai gerbang, tetapi tabel menampilkannya.</translation>
    </message>
</context>
<context>
    <name>BenchInputs</name>
    <message>
        <source>Expression</source>
        <translation>Ekspresi</translation>
    </message>
    <message>
        <source>A second one, to compare</source>
        <translation>Ekspresi kedua, untuk dibandingkan</translation>
    </message>
</context>
<context>
    <name>BenchPage</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Logic bench</source>
        <translation>Bengkel logika</translation>
    </message>
</context>
<context>
    <name>BenchTable</name>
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
    <name>BoardCard</name>
    <message>
        <source>Notation</source>
        <translation>Notasi</translation>
    </message>
    <message>
        <source>Pick your answer.</source>
        <translation>Pilih jawabanmu.</translation>
    </message>
    <message>
        <source>Drag the lines into the right order.</source>
        <translation>Seret barisnya ke urutan yang benar.</translation>
    </message>
    <message>
        <source>Pick the tile that fits the gap.</source>
        <translation>Pilih kartu yang cocok untuk bagian kosong.</translation>
    </message>
    <message>
        <source>Click the line that is wrong.</source>
        <translation>Klik baris yang salah.</translation>
    </message>
    <message>
        <source>Now pick a better line.</source>
        <translation>Sekarang pilih baris yang lebih tepat.</translation>
    </message>
    <message>
        <source>Pick the lines that you need, in order.</source>
        <translation>Pilih baris yang kamu perlukan, secara berurutan.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Mulai dari awal</translation>
    </message>
    <message>
        <source>Type it instead</source>
        <translation>Ketik saja</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Pilihan</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kartu</translation>
    </message>
</context>
<context>
    <name>BoardLines</name>
    <message>
        <source>Listing</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Your lines go here.</source>
        <translation>Barismu tampil di sini.</translation>
    </message>
</context>
<context>
    <name>BoardRow</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Baris %1: %2</translation>
    </message>
    <message>
        <source>Up and Down move this line.</source>
        <translation>Tombol Atas dan Bawah memindahkan baris ini.</translation>
    </message>
    <message>
        <source>Move the line up</source>
        <translation>Naikkan baris</translation>
    </message>
    <message>
        <source>Move the line down</source>
        <translation>Turunkan baris</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Hapus baris</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Key: %1</source>
        <translation>Tombol: %1</translation>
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
        <translation>Klik tokoh di perkemahan untuk mengubahnya. Lalu coba sebuah tindakan.</translation>
    </message>
    <message>
        <source>Go on the Quest</source>
        <translation>Mulai Misi</translation>
    </message>
    <message>
        <source>Logic bench</source>
        <translation>Bengkel logika</translation>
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
        <extracomment>An action, &quot;possible&quot; or &quot;not possible&quot;, and one or more sentences that say why.</extracomment>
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
    <name>CaseWording</name>
    <message>
        <source>Checked: the values of %1 at the end.</source>
        <translation>Yang diperiksa: nilai %1 di akhir.</translation>
    </message>
    <message>
        <source>Checked: the numbers that your program prints, in order.</source>
        <translation>Yang diperiksa: bilangan-bilangan yang dicetak programmu, sesuai urutannya.</translation>
    </message>
    <message>
        <source>Checked: the last number that your program prints.</source>
        <translation>Yang diperiksa: bilangan terakhir yang dicetak programmu.</translation>
    </message>
    <message>
        <source>Checked: when your program says %1. Any other words are up to you.</source>
        <translation>Yang diperiksa: kapan programmu mengatakan %1. Kata-kata lainnya terserah kamu.</translation>
    </message>
    <message>
        <source>Checked: the lines that your program prints. Capitals and spaces do not matter.</source>
        <translation>Yang diperiksa: baris-baris yang dicetak programmu. Huruf besar dan spasi tidak berpengaruh.</translation>
    </message>
    <message>
        <source>Right, in every case! Cases tried: %1.</source>
        <translation>Benar, di semua kasus! Kasus yang dicoba: %1.</translation>
    </message>
    <message>
        <source>No fault found!</source>
        <translation>Tidak ditemukan kesalahan!</translation>
    </message>
    <message>
        <source>The task&apos;s own solution fails in this case: %1. %2</source>
        <translation>Penyelesaian milik tugas ini sendiri gagal dalam kasus ini: %1. %2</translation>
    </message>
    <message>
        <source>Tried: every game of up to %1 guesses, and %2 whole games at random.</source>
        <translation>Yang dicoba: semua permainan sampai %1 tebakan, dan %2 permainan utuh secara acak.</translation>
    </message>
    <message>
        <source>Tried: every case of up to %1 inputs and draws, and %2 whole runs at random.</source>
        <translation>Yang dicoba: semua kasus sampai %1 masukan dan undian, dan %2 kali jalan utuh secara acak.</translation>
    </message>
    <message>
        <source>There are too many cases to try them all. Cases tried: %1.</source>
        <translation>Kasusnya terlalu banyak untuk dicoba semua. Kasus yang dicoba: %1.</translation>
    </message>
    <message>
        <source>random numbers: %1</source>
        <translation>bilangan acak: %1</translation>
    </message>
    <message>
        <source>input: %1</source>
        <translation>masukan: %1</translation>
    </message>
    <message>
        <source>the very start</source>
        <translation>sejak awal</translation>
    </message>
    <message>
        <source>In this case (%1) your program should end, but it asks for more input.</source>
        <translation>Dalam kasus ini (%1) programmu seharusnya selesai, tetapi ia meminta masukan lagi.</translation>
    </message>
    <message>
        <source>In this case (%1) your program should ask for input, but it ends.</source>
        <translation>Dalam kasus ini (%1) programmu seharusnya meminta masukan, tetapi ia selesai.</translation>
    </message>
    <message>
        <source>In this case (%1) your program should pick at random from %2 numbers, but it picks from %3.</source>
        <translation>Dalam kasus ini (%1) programmu seharusnya memilih acak dari %2 bilangan, tetapi ia memilih dari %3.</translation>
    </message>
    <message>
        <source>In this case (%1) your program stops with an error. %2</source>
        <translation>Dalam kasus ini (%1) programmu berhenti karena kesalahan. %2</translation>
    </message>
    <message>
        <source>In this case (%1) your program does not end. %2</source>
        <translation>Dalam kasus ini (%1) programmu tidak berakhir. %2</translation>
    </message>
    <message>
        <source>In this case (%1) your program should end with %2, but it ends with %3.</source>
        <translation>Dalam kasus ini (%1) programmu seharusnya berakhir dengan %2, tetapi ia berakhir dengan %3.</translation>
    </message>
    <message>
        <source>In this case (%1) your program prints %2, but it should not.</source>
        <translation>Dalam kasus ini (%1) programmu mencetak %2, padahal seharusnya tidak.</translation>
    </message>
    <message>
        <source>In this case (%1) your program should print %2, but it prints %3.</source>
        <translation>Dalam kasus ini (%1) programmu seharusnya mencetak %2, tetapi ia mencetak %3.</translation>
    </message>
    <message>
        <source>In this case (%1) your program should print %2, but it does not.</source>
        <translation>Dalam kasus ini (%1) programmu seharusnya mencetak %2, tetapi tidak melakukannya.</translation>
    </message>
    <message>
        <source>Use these very words: %1.</source>
        <translation>Pakailah persis kata-kata ini: %1.</translation>
    </message>
    <message>
        <source>One comparison goes wrong just where its two sides are equal.</source>
        <translation>Satu perbandingan keliru tepat saat kedua sisinya sama.</translation>
    </message>
    <message>
        <source>Look at line %1. What should happen at exactly %2?</source>
        <translation>Lihat baris %1. Apa yang seharusnya terjadi saat tepat %2?</translation>
    </message>
    <message>
        <source>One comparison is true for the wrong values.</source>
        <translation>Satu perbandingan bernilai benar untuk nilai yang keliru.</translation>
    </message>
    <message>
        <source>Look at line %1. For which values should it be true?</source>
        <translation>Lihat baris %1. Untuk nilai apa saja ia seharusnya benar?</translation>
    </message>
    <message>
        <source>Think about “and” and “or”: one needs both parts, and the other just one.</source>
        <translation>Pikirkan “dan” dan “atau”: yang satu butuh kedua bagian, yang lain cukup satu.</translation>
    </message>
    <message>
        <source>Look at line %1. Must both parts be true, or is one enough?</source>
        <translation>Lihat baris %1. Haruskah kedua bagian benar, atau cukup satu?</translation>
    </message>
    <message>
        <source>One condition says the opposite of what it should.</source>
        <translation>Satu syarat mengatakan kebalikan dari yang seharusnya.</translation>
    </message>
    <message>
        <source>Look at line %1. When should it be true?</source>
        <translation>Lihat baris %1. Kapan ia seharusnya benar?</translation>
    </message>
    <message>
        <source>One value is just 1 too big or too small.</source>
        <translation>Satu nilai kelebihan atau kekurangan tepat 1.</translation>
    </message>
    <message>
        <source>Look at line %1. Work it out by hand, for the smallest case.</source>
        <translation>Lihat baris %1. Hitung sendiri untuk kasus yang paling kecil.</translation>
    </message>
    <message>
        <source>In one choice, the right things are done in the wrong cases.</source>
        <translation>Dalam satu pilihan, hal yang benar dilakukan pada kasus yang keliru.</translation>
    </message>
    <message>
        <source>Look at line %1. What should happen when it is true, and what when it is false?</source>
        <translation>Lihat baris %1. Apa yang seharusnya terjadi jika benar, dan apa jika salah?</translation>
    </message>
    <message>
        <source>Giving a value changes only the variable on the left.</source>
        <translation>Memberi nilai hanya mengubah variabel di sebelah kiri.</translation>
    </message>
    <message>
        <source>Look at line %1. Which variable should change?</source>
        <translation>Lihat baris %1. Variabel mana yang seharusnya berubah?</translation>
    </message>
    <message>
        <source>A line inside a loop runs in every round, and a line outside it only once.</source>
        <translation>Baris di dalam perulangan berjalan di setiap putaran, dan baris di luarnya hanya sekali.</translation>
    </message>
    <message>
        <source>Look at line %1. Should it run once, or in every round?</source>
        <translation>Lihat baris %1. Haruskah ia berjalan sekali, atau di setiap putaran?</translation>
    </message>
    <message>
        <source>Each input comes on a line of its own.</source>
        <translation>Setiap masukan diberikan pada barisnya sendiri.</translation>
    </message>
</context>
<context>
    <name>CasesCard</name>
    <message>
        <source>Ranges of the inputs</source>
        <translation>Rentang masukan</translation>
    </message>
    <message>
        <source>One for each read. The last serves any further reads.</source>
        <translation>Satu untuk setiap pembacaan. Yang terakhir dipakai untuk pembacaan selanjutnya.</translation>
    </message>
    <message>
        <source>Hints, starter and comparison</source>
        <translation>Petunjuk, kode awal, dan pembandingan</translation>
    </message>
    <message>
        <source>Hints, one on each line</source>
        <translation>Petunjuk, satu di setiap baris</translation>
    </message>
    <message>
        <source>The code that pupils begin with.</source>
        <translation>Kode awal untuk siswa.</translation>
    </message>
    <message>
        <source>What is compared</source>
        <translation>Yang dibandingkan</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Otomatis</translation>
    </message>
    <message>
        <source>Last number</source>
        <translation>Bilangan terakhir</translation>
    </message>
    <message>
        <source>All numbers</source>
        <translation>Semua bilangan</translation>
    </message>
    <message>
        <source>Whole text</source>
        <translation>Seluruh teks</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Frasa</translation>
    </message>
</context>
<context>
    <name>ChallengeCard</name>
    <message>
        <source>Another hint</source>
        <translation>Petunjuk lagi</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
</context>
<context>
    <name>ChallengeRow</name>
    <message>
        <source>Challenges</source>
        <translation>Tantangan</translation>
    </message>
    <message>
        <source>The lesson before</source>
        <translation>Pelajaran sebelumnya</translation>
    </message>
    <message>
        <source>The lesson after</source>
        <translation>Pelajaran berikutnya</translation>
    </message>
    <message>
        <source>%1 (harder)</source>
        <translation>%1 (lebih sulit)</translation>
    </message>
</context>
<context>
    <name>ChallengeStone</name>
    <message>
        <source>Challenge %1, solved: %2</source>
        <translation>Tantangan %1, selesai: %2</translation>
    </message>
    <message>
        <source>Challenge %1: %2</source>
        <translation>Tantangan %1: %2</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>The exact chance of winning</source>
        <translation>Peluang menang, dihitung tepat</translation>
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
    <name>ChangePanel</name>
    <message>
        <source>Change a number, or swap two rules. Then play the game that results.</source>
        <translation>Ubah sebuah bilangan, atau tukar dua aturan. Lalu mainkan permainan hasilnya.</translation>
    </message>
    <message>
        <source>Your changed rules</source>
        <translation>Aturan ubahanmu</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Mainkan</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nanti saja</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Pulihkan</translation>
    </message>
</context>
<context>
    <name>ChangedBar</name>
    <message>
        <source>These are your changed rules.</source>
        <translation>Ini aturan ubahanmu.</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Mainkan dari awal</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Pulihkan</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Draw a program as a flowchart, a struktogram or numbered steps.</source>
        <translation>Gambar program sebagai diagram alir, struktogram, atau langkah bernomor.</translation>
    </message>
    <message>
        <source>What to draw. A flowchart, if you do not say.</source>
        <translation>Apa yang digambar. Jika tidak disebut, diagram alir.</translation>
    </message>
    <message>
        <source>The picture to save. Its name ends in .svg, .pdf or .png.</source>
        <translation>Gambar yang akan disimpan. Namanya berakhiran .svg, .pdf, atau .png.</translation>
    </message>
    <message>
        <source>That file is the program itself. Choose another name.</source>
        <translation>Berkas itu adalah programnya sendiri. Pilih nama lain.</translation>
    </message>
</context>
<context>
    <name>ChartPane</name>
    <message>
        <source>Kind of chart</source>
        <translation>Jenis diagram</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>Diagram alir</translation>
    </message>
    <message>
        <source>Struktogram</source>
        <translation>Struktogram</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>The chart appears here as soon as the program can be read.</source>
        <translation>Diagram muncul di sini begitu program bisa dibaca.</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Perkecil</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Perbesar</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Simpan diagram</translation>
    </message>
</context>
<context>
    <name>CheckButton</name>
    <message>
        <source>Checking: %1%. Cancel</source>
        <translation>Memeriksa: %1%. Batalkan</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Periksa</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>Tetap lanjut</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>Simpan dan lanjut</translation>
    </message>
</context>
<context>
    <name>ClassColumns</name>
    <message>
        <source>The task “%1” cannot be marked. %2</source>
        <translation>Tugas “%1” tidak dapat dinilai. %2</translation>
    </message>
    <message>
        <source>This Glassbox has no task “%1”, so its answers are not marked.</source>
        <translation>Glassbox ini tidak punya tugas “%1”, jadi jawabannya tidak dinilai.</translation>
    </message>
    <message>
        <source>The set “%1” has no task “%2” now, so its answers are not marked.</source>
        <translation>Paket tugas “%1” kini tidak memuat tugas “%2”, jadi jawabannya tidak dinilai.</translation>
    </message>
    <message>
        <source>Some answers to “%1” are not marked. Put its file in the folder, and mark again.</source>
        <translation>Sebagian jawaban untuk “%1” tidak dinilai. Taruh berkasnya di folder ini, lalu nilai lagi.</translation>
    </message>
</context>
<context>
    <name>ClassCommand</name>
    <message>
        <source>Mark a folder of hand-ins.</source>
        <translation>Nilai satu folder kiriman tugas.</translation>
    </message>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>Cetak JSON, yang tidak pernah diterjemahkan.</translation>
    </message>
    <message>
        <source>Print a table for a spreadsheet.</source>
        <translation>Cetak tabel untuk spreadsheet.</translation>
    </message>
    <message>
        <source>Take your own tasks and sets from the saves in this folder.</source>
        <translation>Ambil tugas dan paket tugasmu sendiri dari simpanan di folder ini.</translation>
    </message>
    <message>
        <source>The hand-ins, and any set or task files that they answer.</source>
        <translation>Kiriman tugas, beserta berkas paket tugas atau tugas yang dijawabnya.</translation>
    </message>
    <message>
        <source>Give only one of %1 and %2.</source>
        <translation>Berikan salah satu saja: %1 atau %2.</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1” bukan folder.</translation>
    </message>
</context>
<context>
    <name>ClassTable</name>
    <message>
        <source>There are no hand-ins to mark in this folder.</source>
        <translation>Tidak ada kiriman tugas untuk dinilai di folder ini.</translation>
    </message>
</context>
<context>
    <name>ClassWork</name>
    <message>
        <source>“%1” was not opened. If it holds hand-ins, unpack it first.</source>
        <translation>“%1” tidak dibuka. Jika berisi kiriman tugas, ekstrak dulu.</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Classroom</source>
        <translation>Ruang Kelas</translation>
    </message>
    <message>
        <source>For teachers: set work, mark it and print it.</source>
        <translation>Untuk guru: beri tugas, nilai, dan cetak.</translation>
    </message>
</context>
<context>
    <name>CodeCommand</name>
    <message>
        <source>The notation to print.</source>
        <translation>Notasi yang dicetak.</translation>
    </message>
    <message>
        <source>The algorithm to print. The default is %1.</source>
        <translation>Algoritma yang dicetak. Bawaannya %1.</translation>
    </message>
    <message>
        <source>Print the rules as a whole program.</source>
        <translation>Cetak aturan sebagai program utuh.</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Your program</source>
        <translation>Programmu</translation>
    </message>
    <message>
        <source>Esc, then Tab, leaves the editor.</source>
        <translation>Esc, lalu Tab, untuk keluar dari editor.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The output could not be written.</source>
        <translation>Keluaran tidak bisa ditulis.</translation>
    </message>
    <message>
        <source>Name a command: %1. For the window, run “%2”.</source>
        <translation>Sebutkan perintahnya: %1. Untuk membuka jendela, jalankan “%2”.</translation>
    </message>
</context>
<context>
    <name>CommonMistakes</name>
    <message>
        <source>The program does not end.</source>
        <translation>Programnya tidak berakhir.</translation>
    </message>
    <message>
        <source>Wrong where the two sides are equal</source>
        <translation>Salah saat kedua sisinya sama</translation>
    </message>
    <message>
        <source>The wrong comparison</source>
        <translation>Perbandingan yang keliru</translation>
    </message>
    <message>
        <source>“And” and “or” mixed up</source>
        <translation>“Dan” dan “atau” tertukar</translation>
    </message>
    <message>
        <source>The opposite condition</source>
        <translation>Syaratnya terbalik</translation>
    </message>
    <message>
        <source>Off by one</source>
        <translation>Meleset satu</translation>
    </message>
    <message>
        <source>The branches swapped</source>
        <translation>Cabangnya tertukar</translation>
    </message>
    <message>
        <source>The sides of an assignment swapped</source>
        <translation>Sisi pemberian nilai tertukar</translation>
    </message>
    <message>
        <source>A line on the wrong side of a loop</source>
        <translation>Satu baris salah tempat, di dalam atau di luar perulangan</translation>
    </message>
</context>
<context>
    <name>CompletionList</name>
    <message>
        <source>Suggestions</source>
        <translation>Saran</translation>
    </message>
</context>
<context>
    <name>ComputerGuessesPanel</name>
    <message>
        <source>Think of a number from 1 to %1, and answer the computer&apos;s guesses.</source>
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
        <extracomment>%1 is an answer, such as &quot;50 is too high.&quot;</extracomment>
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
    <name>ConsolePane</name>
    <message>
        <source>Output</source>
        <translation>Keluaran</translation>
    </message>
    <message>
        <source>What the program prints shows here.</source>
        <translation>Yang dicetak program tampil di sini.</translation>
    </message>
    <message>
        <source>Input for the program</source>
        <translation>Masukan untuk program</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Kirim</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Print a pseudocode program in another language&apos;s keywords, or as Python or C.</source>
        <translation>Cetak program pseudocode dengan kata kunci bahasa lain, atau sebagai Python atau C.</translation>
    </message>
    <message>
        <source>The notation to print.</source>
        <translation>Notasi yang dicetak.</translation>
    </message>
    <message>
        <source>Only pseudocode can be converted.</source>
        <translation>Hanya pseudocode yang bisa diubah.</translation>
    </message>
</context>
<context>
    <name>DeskDialogs</name>
    <message>
        <source>Take off this list</source>
        <translation>Hapus dari daftar ini</translation>
    </message>
    <message>
        <source>Take “%1” off this list? Its file stays, and you need that file to mark it.</source>
        <translation>Hapus “%1” dari daftar ini? Berkasnya tetap ada, dan kamu memerlukan berkas itu untuk menilainya.</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Classroom</source>
        <translation>Ruang Kelas</translation>
    </message>
</context>
<context>
    <name>Domain</name>
    <message>
        <source>“%1” is not a list of values. Write whole numbers in rising order, such as 0, 5..9, or only words.</source>
        <translation>“%1” bukan daftar nilai. Tulis bilangan bulat dari kecil ke besar, seperti 0, 5..9, atau kata-kata saja.</translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>New</source>
        <translation>Baru</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Ambil lagi</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>EditView</name>
    <message>
        <source>Notation</source>
        <translation>Notasi</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>Write your program here.</source>
        <translation>Tulis programmu di sini.</translation>
    </message>
</context>
<context>
    <name>EditorCard</name>
    <message>
        <source>Notation</source>
        <translation>Notasi</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Baris baru</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Mulai dari awal</translation>
    </message>
    <message>
        <source>Names and operators</source>
        <translation>Nama dan operator</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Angka</translation>
    </message>
    <message>
        <source>Bring back the answer that solved it</source>
        <translation>Kembalikan jawaban yang berhasil</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Tampilkan diagram</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Tampilkan lainnya</translation>
    </message>
</context>
<context>
    <name>ErrandRow</name>
    <message>
        <source>Test: task %1 of %2</source>
        <translation>Ulangan: tugas %1 dari %2</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>Tugas %1 dari %2</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>Semua tugas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>ExerciseFrame</name>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <extracomment>A button: run one line.</extracomment>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kartu</translation>
    </message>
</context>
<context>
    <name>ExpressionCard</name>
    <message>
        <source>Only a rule that is one short expression is drawn here and as gates.</source>
        <translation>Hanya aturan berupa satu ekspresi pendek yang digambar di sini dan sebagai gerbang.</translation>
    </message>
</context>
<context>
    <name>FileBar</name>
    <message>
        <source>New</source>
        <translation>Baru</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Berkas terakhir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Simpan sebagai…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Belum disimpan</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Jalankan</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Tampilkan diagram</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>You write no test cases. Glassbox runs each answer beside your model solution, on every input in the ranges.</source>
        <translation>Kamu tidak perlu menulis kasus uji. Glassbox menjalankan setiap jawaban di samping contoh jawabanmu, pada setiap masukan dalam rentang.</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>Mulai dari contoh</translation>
    </message>
    <message>
        <source>Trying the model solution on every case…</source>
        <translation>Mencoba contoh jawaban pada setiap kasus…</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Masukan</translation>
    </message>
    <message>
        <source>An answer must print</source>
        <translation>Jawaban harus mencetak</translation>
    </message>
</context>
<context>
    <name>GameOver</name>
    <message>
        <source>Game over. Goodbye, %1.</source>
        <extracomment>%1 is the pet&apos;s name.</extracomment>
        <translation>Permainan berakhir. Selamat jalan, %1.</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Peliharaan baru</translation>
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
    <name>Gathering</name>
    <message>
        <source>The work cannot be handed in. %1</source>
        <translation>Pekerjaan ini tidak bisa dikumpulkan. %1</translation>
    </message>
</context>
<context>
    <name>GridPage</name>
    <message numerus="yes">
        <source>%Ln pupil(s) marked</source>
        <translation>
            <numerusform>%Ln siswa dinilai</numerusform>
        </translation>
    </message>
    <message>
        <source>Marking: %1 of %2 done</source>
        <translation>Menilai: %1 dari %2 selesai</translation>
    </message>
    <message>
        <source>Stopped: %1 of %2 done</source>
        <translation>Dihentikan: %1 dari %2 selesai</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
    <message>
        <source>Mark the whole folder</source>
        <translation>Nilai seluruh folder</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>Nilai lagi</translation>
    </message>
    <message>
        <source>Another folder</source>
        <translation>Folder lain</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Simpan sebagai CSV</translation>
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
    <name>HandInCard</name>
    <message>
        <source>Handed in! Give this file to your teacher: %1</source>
        <translation>Sudah dikumpulkan! Berikan berkas ini kepada gurumu: %1</translation>
    </message>
    <message>
        <source>All your answers go into one file for your teacher. You can hand in again later.</source>
        <translation>Semua jawabanmu masuk ke satu berkas untuk gurumu. Nanti kamu boleh mengumpulkan lagi.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Siapa namamu?</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Nama: %1</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Kumpulkan</translation>
    </message>
</context>
<context>
    <name>HandInCommand</name>
    <message>
        <source>Put one pupil&apos;s work into a file for the teacher.</source>
        <translation>Masukkan pekerjaan seorang siswa ke berkas untuk guru.</translation>
    </message>
    <message>
        <source>Whose work it is.</source>
        <translation>Pemilik pekerjaan itu.</translation>
    </message>
    <message>
        <source>Read the saves in this folder.</source>
        <translation>Baca simpanan di folder ini.</translation>
    </message>
    <message>
        <source>The file to write, or a folder for it.</source>
        <translation>Berkas yang akan ditulis, atau folder untuknya.</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1” bukan folder.</translation>
    </message>
    <message>
        <source>This save is damaged, unreadable or of a newer Glassbox, so its work is left out: %1</source>
        <translation>Simpanan ini rusak, tidak terbaca, atau dari Glassbox yang lebih baru, jadi isinya tidak disertakan: %1</translation>
    </message>
    <message numerus="yes">
        <source>The work on %Ln task(s) is in this file: %1</source>
        <translation>
            <numerusform>Pekerjaan untuk %Ln tugas ada di berkas ini: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HandInFolder</name>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>Tidak ada folder “%1”.</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1” bukan folder.</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Folder ini tidak dapat dibaca.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Ini bukan berkas biasa.</translation>
    </message>
</context>
<context>
    <name>HandingIn</name>
    <message>
        <source>Hand in</source>
        <translation>Kumpulkan</translation>
    </message>
    <message>
        <source>Put all your work into one file for your teacher.</source>
        <translation>Masukkan semua pekerjaanmu ke satu berkas untuk gurumu.</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>Every game has three views</source>
        <translation>Setiap permainan punya tiga tampilan</translation>
    </message>
    <message>
        <source>Play it first (F2). Then look inside (F3), to watch its rules run line by line. Last, write a rule of your own (F4), and Glassbox checks it on every case.</source>
        <translation>Mainkan dulu (F2). Lalu lihat ke dalam (F3) untuk mengamati aturannya berjalan baris demi baris. Terakhir, tulis aturanmu sendiri (F4), dan Glassbox memeriksanya pada setiap kasus.</translation>
    </message>
    <message>
        <source>Keys that work everywhere</source>
        <translation>Tombol yang berlaku di mana saja</translation>
    </message>
    <message>
        <source>Follow the trail</source>
        <translation>Ikuti jalannya</translation>
    </message>
    <message>
        <source>Press Continue, or pick any lesson on the map. Each challenge gives a star. Finish a lesson, and its picture moves into the game.</source>
        <translation>Tekan Lanjutkan, atau pilih pelajaran mana saja di peta. Setiap tantangan memberi satu bintang. Selesaikan satu pelajaran, dan gambarnya pindah ke dalam permainan.</translation>
    </message>
    <message>
        <source>Tab moves to the next control, and Space or Enter presses it. Ctrl+H goes home. Ctrl with plus or minus changes the text size. F11 fills the screen. F6 switches the Projector on and off. Ctrl+P asks who is playing.</source>
        <translation>Tab berpindah ke tombol berikutnya, dan Spasi atau Enter menekannya. Ctrl+H kembali ke beranda. Ctrl dengan tanda tambah atau kurang mengubah ukuran teks. F11 membuka layar penuh. F6 menyalakan dan mematikan Proyektor. Ctrl+P menanyakan siapa yang bermain.</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Show this help.</source>
        <translation>Tampilkan bantuan ini.</translation>
    </message>
    <message>
        <source>Glassbox: three small games that teach the first ideas of programming.</source>
        <translation>Glassbox: tiga permainan kecil yang mengajarkan dasar-dasar pemrograman.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opsi:</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Tampilkan versi.</translation>
    </message>
    <message>
        <source>Console commands, which need no display and change no save:</source>
        <translation>Perintah konsol, yang tidak perlu layar grafis dan tidak menyentuh simpanan:</translation>
    </message>
    <message>
        <source>Exit status: 0 done or right, 1 a wrong answer, 2 input that cannot be read.</source>
        <translation>Status keluar: 0 selesai atau benar, 1 jawaban salah, 2 masukan tidak terbaca.</translation>
    </message>
    <message>
        <source>Open the window. FILE is a program, a task, a set of work or a hand-in.</source>
        <translation>Buka jendela. FILE adalah program, tugas, paket tugas, atau kiriman tugas.</translation>
    </message>
</context>
<context>
    <name>HiLoAlgorithm</name>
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
        <extracomment>&quot;Start&quot; is a noun here; &quot;Try 3&quot; is the third guess.</extracomment>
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
</context>
<context>
    <name>HiLoCommands</name>
    <message>
        <source>Player A&apos;s number, in place of a random one.</source>
        <translation>Bilangan pemain A, sebagai ganti bilangan acak.</translation>
    </message>
    <message>
        <source>The same seed always gives the same game.</source>
        <translation>Kode permainan yang sama selalu memberi permainan yang sama.</translation>
    </message>
    <message>
        <source>How many guesses Player B may make.</source>
        <translation>Berapa kali pemain B boleh menebak.</translation>
    </message>
    <message>
        <source>How Player B picks from low and high. The default is at random.</source>
        <translation>Cara pemain B memilih dari batas bawah (low) dan batas atas (high). Bawaannya acak.</translation>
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
    <name>HiLoTaskJudge</name>
    <message>
        <source>This goal also needs: %1</source>
        <translation>Tujuan ini juga memerlukan: %1</translation>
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
        <translation>Kasus terburuk harus %1 percobaan atau kurang.</translation>
    </message>
    <message>
        <source>The worst case has to be %1.</source>
        <translation>Kasus terburuk harus %1 percobaan.</translation>
    </message>
    <message>
        <source>The mean has to be below %1.</source>
        <translation>Rata-ratanya harus di bawah %1.</translation>
    </message>
    <message>
        <source>The first guess is %1, and it can be smaller.</source>
        <translation>Tebakan pertamanya %1, dan masih bisa lebih kecil.</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Percobaan %1</translation>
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
        <source>Player A&apos;s number is %1.</source>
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
        <source>Player B&apos;s guess =&gt; %1.</source>
        <translation>Tebakan pemain B =&gt; %1.</translation>
    </message>
    <message>
        <source>Player A&apos;s number was %1.</source>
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
    <name>HomePage</name>
    <message>
        <source>Continue</source>
        <translation>Lanjutkan</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>Set work</source>
        <translation>Paket tugas</translation>
    </message>
    <message>
        <source>Do the tasks that your teacher has set.</source>
        <translation>Kerjakan tugas dari gurumu.</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The story</source>
        <translation>Ceritanya</translation>
    </message>
    <message>
        <source>A knight and an archer hold Annalyn&apos;s friend in their camp. Each of the three is awake or asleep, and Annalyn&apos;s dog is with her or not. These four facts decide what she can do.</source>
        <translation>Seorang ksatria dan seorang pemanah menawan sahabat Annalyn di perkemahan mereka. Ketiganya bisa bangun atau tidur, dan anjing Annalyn bisa ikut atau tidak. Empat fakta ini menentukan apa yang bisa ia lakukan.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Perkemahan</translation>
    </message>
    <message>
        <source>Switch the facts with a click, or with the keys K, A, P and D. Each action says why it is or is not possible. The keys 1 to 4 try them.</source>
        <translation>Ubah fakta dengan klik, atau dengan tombol K, A, P, dan D. Setiap tindakan menjelaskan mengapa bisa atau tidak bisa dilakukan. Tombol 1 sampai 4 mencobanya.</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Misi</translation>
    </message>
    <message>
        <source>A night has ten watches, and you take one action in each: wait (W), spy (S), signal (B), fast attack (A) or free (F). Spying shows the rest of the night. Freeing the prisoner wins it.</source>
        <translation>Satu malam terdiri atas sepuluh giliran jaga, dan di setiap giliran kamu melakukan satu tindakan: tunggu (W), mengintai (S), isyarat (B), serangan cepat (A), atau bebaskan (F). Mengintai memperlihatkan sisa malam. Kamu menang jika tawanan bebas.</translation>
    </message>
    <message>
        <source>You have two tricks, each once a night. After a signal the prisoner stays awake for the next three watches. After a fast attack the knight counts as asleep for the next three watches.</source>
        <translation>Kamu punya dua siasat, masing-masing sekali semalam. Setelah isyarat, tawanan tetap bangun selama tiga giliran jaga berikutnya. Setelah serangan cepat, ksatria dianggap tidur selama tiga giliran jaga berikutnya.</translation>
    </message>
    <message>
        <source>An action whose rule is false makes a noise and uses up the watch, but not the trick. Three noises, or dawn, lose the night.</source>
        <translation>Tindakan yang aturannya bernilai salah menimbulkan bunyi dan menghabiskan giliran jaga, tetapi siasatnya tidak terpakai. Kamu kalah setelah tiga bunyi, atau saat fajar tiba.</translation>
    </message>
    <message>
        <source>The par badge</source>
        <translation>Lencana target</translation>
    </message>
    <message>
        <source>No night needs luck: wait until you can spy, spy, then plan. Par is the earliest watch in which you can win. Reach it on your first try, without undo (U) or hints (H), to earn the badge.</source>
        <translation>Tidak ada malam yang butuh keberuntungan: tunggu sampai bisa mengintai, intailah, lalu susun rencana. Target adalah giliran jaga paling awal untuk menang. Capailah pada percobaan pertama, tanpa urungkan (U) atau petunjuk (H), untuk meraih lencana.</translation>
    </message>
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
        <translation>Semua yang mengetik kode permainan dan rentang yang sama mendapat bilangan rahasia yang sama. Rentangnya bisa sampai satu juta, dan cara bagi dua tetap hanya perlu 20 percobaan.</translation>
    </message>
    <message>
        <source>Keep your pet alive</source>
        <translation>Jaga peliharaanmu tetap hidup</translation>
    </message>
    <message>
        <source>Every update, in this order</source>
        <translation>Setiap detak jam, dengan urutan ini</translation>
    </message>
    <message>
        <source>Hunger and Sleep each rise by 1.</source>
        <translation>Lapar dan Kantuk masing-masing naik 1.</translation>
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
    <message>
        <source>Logic bench</source>
        <translation>Bengkel logika</translation>
    </message>
    <message>
        <source>Press G, and type any expression of up to six names to see its truth table and its gates. Type a second one to find out whether the two are equal.</source>
        <translation>Tekan G, lalu ketik ekspresi apa saja dengan paling banyak enam nama untuk melihat tabel kebenaran dan gerbangnya. Ketik ekspresi kedua untuk mengetahui apakah keduanya setara.</translation>
    </message>
    <message>
        <source>Your pet is six numbers, called its stats. Time changes them, and so do your keys. Feed it before Hunger reaches %1, and let it nap before Sleep does. Nothing has an upper limit.</source>
        <translation>Peliharaanmu adalah enam bilangan, yang disebut status. Waktu mengubahnya, begitu juga tombolmu. Beri makan sebelum Lapar mencapai %1, dan tidurkan sebelum Kantuk mencapai %1. Tidak ada batas atas.</translation>
    </message>
    <message>
        <source>If Hunger is %1 or more, Health falls by 1.</source>
        <translation>Jika Lapar %1 atau lebih, Kesehatan turun 1.</translation>
    </message>
    <message>
        <source>If Sleep is %1 or more, it becomes 0 and Hunger rises by 9 more.</source>
        <translation>Jika Kantuk %1 atau lebih, nilainya menjadi 0 dan Lapar naik 9 lagi.</translation>
    </message>
    <message>
        <source>If Health is %1 or more, Money rises by 1.</source>
        <translation>Jika Kesehatan %1 atau lebih, Uang naik 1.</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Bengkel</translation>
    </message>
    <message>
        <source>Write any program in pseudocode, Python or C. Its chart is drawn as you type. Run (F5) starts it, and Step (F8) goes through it line by line. Your program is still here when you come back, even if it is not saved in a file.</source>
        <translation>Tulis program apa saja dalam pseudocode, Python, atau C. Diagramnya digambar sambil kamu mengetik. Jalankan (F5) memulainya, dan Langkah (F8) menelusurinya baris demi baris. Programmu tetap ada saat kamu kembali, walaupun belum disimpan dalam berkas.</translation>
    </message>
    <message>
        <source>Keys in the editor</source>
        <translation>Tombol di editor</translation>
    </message>
    <message>
        <source>Tab indents, and Shift+Tab takes an indent away. When words are suggested, Tab takes the marked one. In pseudocode you can type &lt;- for ←. Esc, then Tab, leaves the editor.</source>
        <translation>Tab menambah indentasi, dan Shift+Tab menguranginya. Saat ada saran kata, Tab mengambil kata yang ditandai. Dalam pseudocode, ← boleh diketik sebagai &lt;-. Esc, lalu Tab, untuk keluar dari editor.</translation>
    </message>
    <message>
        <source>Set work</source>
        <translation>Paket tugas</translation>
    </message>
    <message>
        <source>Do the tasks in any order. What you type is saved by itself. In a test you can run your program, but Glassbox does not say whether it is right.</source>
        <translation>Kerjakan tugasnya dengan urutan bebas. Ketikanmu tersimpan sendiri. Saat ulangan kamu boleh menjalankan programmu, tetapi Glassbox tidak memberi tahu apakah itu benar.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Kumpulkan</translation>
    </message>
    <message>
        <source>Hand in makes one file with all your answers, and how many tries and hints you used. Glassbox sends it nowhere: give it to your teacher, on a USB stick for example.</source>
        <translation>Kumpulkan membuat satu berkas berisi semua jawabanmu, serta jumlah percobaan dan petunjuk yang kamu pakai. Glassbox tidak mengirimnya ke mana pun: berikan kepada gurumu, misalnya lewat flashdisk.</translation>
    </message>
</context>
<context>
    <name>InsideHelp</name>
    <message>
        <source>Look inside</source>
        <translation>Lihat ke dalam</translation>
    </message>
    <message>
        <source>Watch the game&apos;s real rules run. The yellow line has just run. Click a line to make the run stop there. Go back and do something else to get a new future. Turn on Predict to say what each line will do before you see it.</source>
        <translation>Lihat aturan asli permainan ini berjalan. Baris kuning baru saja dijalankan. Klik sebuah baris agar program berhenti di sana. Mundur lalu lakukan hal lain untuk mendapat kelanjutan yang baru. Nyalakan Prediksi untuk menebak hasil tiap baris sebelum melihatnya.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spasi</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>Jalankan atau jeda</translation>
    </message>
    <message>
        <source>One line forward</source>
        <translation>Maju satu baris</translation>
    </message>
    <message>
        <source>One line back</source>
        <translation>Mundur satu baris</translation>
    </message>
    <message>
        <source>One event forward</source>
        <translation>Maju satu kejadian</translation>
    </message>
    <message>
        <source>One event back</source>
        <translation>Mundur satu kejadian</translation>
    </message>
    <message>
        <source>Faster or slower</source>
        <translation>Lebih cepat atau lebih lambat</translation>
    </message>
    <message>
        <source>Set or clear a stop on the yellow line</source>
        <translation>Pasang atau lepas titik henti di baris kuning</translation>
    </message>
    <message>
        <source>The pencil lets you change the rules, and play the game that results.</source>
        <translation>Dengan pensil, kamu bisa mengubah aturan dan memainkan permainan hasilnya.</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>Gates and truth table</source>
        <translation>Gerbang dan tabel kebenaran</translation>
    </message>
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
    <message>
        <source>This is a recording of your caretaker, up to update %1. After that, or once you act yourself, it is off duty.</source>
        <translation>Ini rekaman pengasuhmu, sampai detak ke-%1. Setelah itu, atau begitu kamu bertindak sendiri, ia berhenti bertugas.</translation>
    </message>
    <message>
        <source>Starting stats</source>
        <translation>Status awal</translation>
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
    <name>LanguageChoice</name>
    <message>
        <source>Language</source>
        <translation>Bahasa</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1” bukan folder.</translation>
    </message>
    <message>
        <source>The language to speak.</source>
        <translation>Bahasa yang dipakai.</translation>
    </message>
    <message>
        <source>Go straight into this game.</source>
        <translation>Langsung masuk ke permainan ini.</translation>
    </message>
    <message>
        <source>Open games on this view.</source>
        <translation>Buka permainan pada tampilan ini.</translation>
    </message>
    <message>
        <source>The same seed gives everyone the same game.</source>
        <translation>Kode permainan yang sama memberi semua orang permainan yang sama.</translation>
    </message>
    <message>
        <source>Keep all saves and settings in this folder.</source>
        <translation>Taruh semua simpanan dan pengaturan di folder ini.</translation>
    </message>
    <message>
        <source>There is no task “%1”. The command “tasks” lists them.</source>
        <translation>Tidak ada tugas “%1”. Perintah “tasks” menampilkan daftarnya.</translation>
    </message>
    <message>
        <source>Go straight to this task of the lessons.</source>
        <translation>Langsung buka tugas ini dari pelajaran.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Berkas “%1” tidak ada.</translation>
    </message>
    <message>
        <source>Play as this pupil. A new name adds one.</source>
        <translation>Bermain sebagai siswa ini. Nama baru menambahkan siswa.</translation>
    </message>
    <message>
        <source>Show large code and scene, and nothing else.</source>
        <translation>Tampilkan hanya kode dan adegan, dalam ukuran besar.</translation>
    </message>
</context>
<context>
    <name>LessonPlace</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Pelajaran %1: %2</translation>
    </message>
</context>
<context>
    <name>LifeChart</name>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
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
        <translation>Detak %1</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>result</source>
        <extracomment>The value that a function gives back.</extracomment>
        <translation>hasil</translation>
    </message>
    <message>
        <source>true</source>
        <extracomment>What a condition gave.</extracomment>
        <translation>benar</translation>
    </message>
    <message>
        <source>false</source>
        <translation>salah</translation>
    </message>
</context>
<context>
    <name>ListingLine</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Baris %1: %2</translation>
    </message>
    <message>
        <source>%1 (breakpoint)</source>
        <translation>%1 (titik henti)</translation>
    </message>
</context>
<context>
    <name>ListingPanel</name>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
    <message>
        <source>Copy the listing</source>
        <translation>Salin kode</translation>
    </message>
    <message>
        <source>Save as a whole program</source>
        <translation>Simpan sebagai program utuh</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Ubah</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <extracomment>%1 is a chain of calls that have not returned, such as &quot;f(3) › f(2)&quot;.</extracomment>
        <translation>Panggilan: %1</translation>
    </message>
</context>
<context>
    <name>ListingView</name>
    <message>
        <source>Listing</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Up and Down pick a line. Space sets or clears its breakpoint.</source>
        <translation>Panah atas dan bawah memilih baris. Spasi memasang atau melepas titik hentinya.</translation>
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
    <name>MarkTable</name>
    <message>
        <source>Open a cell to see the answer, or a task&apos;s title to see the commonest mistakes.</source>
        <translation>Buka sebuah kotak untuk melihat jawabannya, atau judul tugas untuk melihat kesalahan yang paling sering.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Berhasil</translation>
    </message>
</context>
<context>
    <name>MarkingWording</name>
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
        <translation>Jawabanmu bernilai benar, dan tindakannya berhasil.</translation>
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
        <extracomment>%1 is a list, such as &quot;NOT, AND&quot;.</extracomment>
        <translation>Operator yang diizinkan: %1.</translation>
    </message>
</context>
<context>
    <name>MarksCsv</name>
    <message>
        <source>Pupil</source>
        <translation>Siswa</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Berhasil</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Percobaan</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Berkas</translation>
    </message>
</context>
<context>
    <name>MarksTab</name>
    <message>
        <source>Marks</source>
        <translation>Nilai</translation>
    </message>
</context>
<context>
    <name>MarksWelcome</name>
    <message>
        <source>Mark your class&apos;s work</source>
        <translation>Nilai pekerjaan kelasmu</translation>
    </message>
    <message>
        <source>Put your pupils&apos; hand-ins in one folder, and open it. Glassbox checks every answer again, and shows who solved what.</source>
        <translation>Taruh kiriman tugas para siswa dalam satu folder, lalu buka. Glassbox memeriksa lagi setiap jawaban, dan menunjukkan siapa berhasil di tugas mana.</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Membaca folder…</translation>
    </message>
    <message>
        <source>Open a folder of hand-ins</source>
        <translation>Buka folder kiriman tugas</translation>
    </message>
</context>
<context>
    <name>ModelRuns</name>
    <message>
        <source>The model solution does not end in this case: after %1 inputs (%2) it still asks for more. Is the value that stops it in the range?</source>
        <translation>Contoh jawaban tidak berhenti pada kasus ini: setelah %1 masukan (%2) ia masih meminta lagi. Apakah nilai yang menghentikannya ada di dalam rentang?</translation>
    </message>
</context>
<context>
    <name>ModelStudy</name>
    <message>
        <source>These ranges make too many cases: more than %1. Narrow them.</source>
        <translation>Rentang ini menghasilkan terlalu banyak kasus: lebih dari %1. Persempit rentangnya.</translation>
    </message>
    <message>
        <source>The model solution prints no result, so there is nothing to check.</source>
        <translation>Contoh jawaban tidak mencetak hasil, jadi tidak ada yang bisa diperiksa.</translation>
    </message>
    <message>
        <source>To compare phrases, the model solution must print from 1 to %1 different ones.</source>
        <translation>Untuk membandingkan frasa, contoh jawaban harus mencetak 1 sampai %1 frasa yang berbeda.</translation>
    </message>
    <message>
        <source>The model solution prints no number, so comparing numbers would pass any answer. Compare the text.</source>
        <translation>Contoh jawaban tidak mencetak bilangan, jadi jawaban apa pun akan lolos jika bilangan yang dibandingkan. Bandingkan teksnya.</translation>
    </message>
    <message>
        <source>There are more ranges than reads, so this one is not used: %1</source>
        <translation>Rentang lebih banyak daripada pembacaan, jadi yang ini tidak dipakai: %1</translation>
    </message>
    <message>
        <source>The model solution prints results between its reads, so an answer must too. A prompt on a line of its own counts as one of them.</source>
        <translation>Contoh jawaban mencetak hasil di antara pembacaan, jadi jawaban juga harus begitu. Ajakan mengisi yang ada di barisnya sendiri dihitung sebagai hasil.</translation>
    </message>
    <message>
        <source>The model solution&apos;s words differ from case to case, but only its numbers are compared.</source>
        <translation>Kata-kata contoh jawaban berbeda dari kasus ke kasus, tetapi hanya bilangannya yang dibandingkan.</translation>
    </message>
    <message>
        <source>An answer must print every number of “%1”. If only the result matters, print nothing else.</source>
        <translation>Jawaban harus mencetak setiap bilangan dalam “%1”. Jika hanya hasilnya yang penting, jangan cetak yang lain.</translation>
    </message>
    <message>
        <source>An answer that rounds %1 in another way is wrong. Say in the task how many places to print.</source>
        <translation>Jawaban yang membulatkan %1 dengan cara lain dianggap salah. Sebutkan di tugas berapa angka desimal yang harus dicetak.</translation>
    </message>
    <message>
        <source>An answer is tried on the shortest cases and on a sample of the rest.</source>
        <translation>Jawaban dicoba pada kasus-kasus terpendek dan pada sampel dari sisanya.</translation>
    </message>
    <message>
        <source>The task has more cases than can be counted.</source>
        <translation>Kasus tugas ini tidak terhitung banyaknya.</translation>
    </message>
    <message>
        <source>The task has one case.</source>
        <translation>Tugas ini punya satu kasus.</translation>
    </message>
    <message>
        <source>The task has %1 cases.</source>
        <translation>Tugas ini punya %1 kasus.</translation>
    </message>
    <message>
        <source>That is too many to try them all.</source>
        <translation>Itu terlalu banyak untuk dicoba semua.</translation>
    </message>
    <message>
        <source>The model solution reads an input. Give a range for each read, such as 1..20.</source>
        <translation>Contoh jawaban membaca masukan. Berikan satu rentang untuk setiap pembacaan, misalnya 1..20.</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>Your turn to predict</source>
        <translation>Giliranmu memprediksi</translation>
    </message>
    <message>
        <source>%1 (breakpoint)</source>
        <translation>%1 (titik henti)</translation>
    </message>
    <message>
        <source>Click a line to make it stop there.</source>
        <translation>Klik sebuah baris agar program berhenti di sana.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Soal berikutnya</translation>
    </message>
</context>
<context>
    <name>NewTaskCommand</name>
    <message>
        <source>Make a task from a model solution, and say how many cases it has.</source>
        <translation>Buat tugas dari contoh jawaban, dan sebutkan banyak kasusnya.</translation>
    </message>
    <message>
        <source>The title that pupils see.</source>
        <translation>Judul yang dilihat siswa.</translation>
    </message>
    <message>
        <source>The model solution, in pseudocode, Python or C.</source>
        <translation>Contoh jawaban, dalam pseudocode, Python, atau C.</translation>
    </message>
    <message>
        <source>One range for each read, such as 1..20,-5..5. The last serves any further reads.</source>
        <translation>Satu rentang untuk setiap pembacaan, misalnya 1..20,-5..5. Yang terakhir dipakai untuk pembacaan selanjutnya.</translation>
    </message>
    <message>
        <source>What is compared. The default goes by what the model solution prints.</source>
        <translation>Yang dibandingkan. Bawaannya mengikuti apa yang dicetak contoh jawaban.</translation>
    </message>
    <message>
        <source>What the task asks for.</source>
        <translation>Apa yang diminta tugas.</translation>
    </message>
    <message>
        <source>The code that pupils begin with.</source>
        <translation>Kode awal untuk siswa.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Berkas yang akan ditulis.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>Nama berkas harus berakhiran %1.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Catatan: %1</translation>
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
    <name>Notation</name>
    <message>
        <source>Read as algebra:</source>
        <translation>Dibaca sebagai aljabar:</translation>
    </message>
    <message>
        <source>Read as Lisp:</source>
        <translation>Dibaca sebagai Lisp:</translation>
    </message>
    <message>
        <source>Read as code:</source>
        <translation>Dibaca sebagai kode:</translation>
    </message>
</context>
<context>
    <name>NotationChoice</name>
    <message>
        <source>Notation</source>
        <translation>Notasi</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Simpan di tempat lain…</translation>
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
    <name>Numbers</name>
    <message>
        <source>Nothing was typed. Type a whole number from %1 to %2.</source>
        <translation>Belum ada yang diketik. Ketik bilangan bulat dari %1 sampai %2.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Type one from %2 to %3.</source>
        <translation>“%1” bukan bilangan bulat. Ketik bilangan bulat dari %2 sampai %3.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type a whole number from %2 to %3.</source>
        <translation>“%1” bukan bilangan. Ketik bilangan bulat dari %2 sampai %3.</translation>
    </message>
    <message>
        <source>%1 is too small. Type a number from %2 to %3.</source>
        <translation>%1 terlalu kecil. Ketik bilangan dari %2 sampai %3.</translation>
    </message>
    <message>
        <source>%1 is too big. Type a number from %2 to %3.</source>
        <translation>%1 terlalu besar. Ketik bilangan dari %2 sampai %3.</translation>
    </message>
</context>
<context>
    <name>OfferedRow</name>
    <message>
        <source>Hide its tasks</source>
        <translation>Sembunyikan tugasnya</translation>
    </message>
    <message>
        <source>Show its tasks</source>
        <translation>Tampilkan tugasnya</translation>
    </message>
</context>
<context>
    <name>OutputCard</name>
    <message>
        <source>The program has ended.</source>
        <translation>Program sudah selesai.</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>Program dihentikan.</translation>
    </message>
</context>
<context>
    <name>OwnTaskPage</name>
    <message>
        <source>Your tasks</source>
        <translation>Tugasmu</translation>
    </message>
    <message>
        <source>Try it as a pupil</source>
        <translation>Coba sebagai siswa</translation>
    </message>
    <message>
        <source>Save the task</source>
        <translation>Simpan tugas</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Seed %1 · Copy %2</source>
        <extracomment>At the foot of a worksheet. %2 is the number of this copy.</extracomment>
        <translation>Kode permainan %1 · Salinan %2</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Kunci jawaban</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nama:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Tanggal:</translation>
    </message>
    <message>
        <source>Your working</source>
        <extracomment>Over the lines on which a pupil works things out.</extracomment>
        <translation>Tempat coretan</translation>
    </message>
</context>
<context>
    <name>PaperWords</name>
    <message>
        <source>This task&apos;s model solution cannot be put on paper.</source>
        <translation>Contoh jawaban tugas ini tidak bisa dijadikan lembar kerja.</translation>
    </message>
    <message>
        <source>(line break)</source>
        <translation>(ganti baris)</translation>
    </message>
    <message>
        <source>A B C D E F G H</source>
        <extracomment>The first letters of the alphabet, between spaces. They label lines to choose from.</extracomment>
        <translation>A B C D E F G H</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Keluaran</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Masukan</translation>
    </message>
    <message>
        <source>This program is too long or too wide for one page.</source>
        <translation>Program ini terlalu panjang atau terlalu lebar untuk satu halaman.</translation>
    </message>
    <message>
        <source>This program is empty.</source>
        <translation>Program ini kosong.</translation>
    </message>
    <message>
        <source>This program cannot be shown in that notation.</source>
        <translation>Program ini tidak bisa ditampilkan dalam notasi itu.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Lembar kerja</translation>
    </message>
    <message>
        <source>No boxes of this flowchart can be left empty so that there is just one right answer.</source>
        <translation>Tidak ada kotak di diagram alir ini yang bisa dikosongkan dengan tepat satu jawaban benar.</translation>
    </message>
    <message>
        <source>This flowchart is too large for one page.</source>
        <translation>Diagram alir ini terlalu besar untuk satu halaman.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Potongan</translation>
    </message>
    <message>
        <source>Write the letter of a piece in each empty box, so that the flowchart does what the examples show. Use no piece twice. Some are left over.</source>
        <translation>Tulis huruf sebuah potongan di setiap kotak kosong, agar diagram alir bekerja seperti pada contoh. Setiap potongan dipakai paling banyak sekali. Ada yang tidak terpakai.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Contoh</translation>
    </message>
    <message>
        <source>This program has no lines that work in just one order.</source>
        <translation>Program ini tidak punya baris-baris yang hanya benar dalam satu urutan.</translation>
    </message>
    <message>
        <source>Missing lines</source>
        <translation>Baris yang hilang</translation>
    </message>
    <message>
        <source>Write each missing line in its place, with its letter in the box, so that the program does what the examples show. A line keeps its indent.</source>
        <translation>Tulis setiap baris yang hilang di tempatnya, dengan hurufnya di dalam kotak, agar program bekerja seperti pada contoh. Indentasi baris tidak berubah.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>This program prints nothing that could be predicted.</source>
        <translation>Program ini tidak mencetak apa pun yang bisa diprediksi.</translation>
    </message>
    <message>
        <source>Each row is one run of the program. Follow it with that row&apos;s values, and fill in the rest.</source>
        <translation>Setiap baris tabel adalah satu kali program dijalankan. Ikuti program dengan nilai di baris itu, lalu isi sisanya.</translation>
    </message>
    <message>
        <source>Follow each program, and fill in its table.</source>
        <translation>Ikuti setiap program, lalu isi tabelnya.</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(tidak ada)</translation>
    </message>
    <message>
        <source>Random values</source>
        <translation>Nilai acak</translation>
    </message>
    <message>
        <source>What it prints to ask for an input does not count.</source>
        <translation>Teks yang dicetak untuk meminta masukan tidak dihitung.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Di awal</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Di akhir</translation>
    </message>
    <message>
        <source>No run of this program was found that is short enough to do by hand.</source>
        <translation>Tidak ditemukan kasus program ini yang cukup pendek untuk dikerjakan dengan tangan.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Syarat</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Dikembalikan</translation>
    </message>
    <message>
        <source>Follow the program. Take a new row each time that a line sets a variable, tests a condition or prints. Write the line&apos;s number, and only what that line does. Some rows may stay empty.</source>
        <translation>Ikuti programnya. Pakai baris tabel yang baru setiap kali program memberi nilai pada variabel, menguji syarat, atau mencetak. Tulis nomor barisnya, dan hanya apa yang dilakukan baris itu. Sebagian baris tabel boleh kosong.</translation>
    </message>
    <message>
        <source>A function takes a row for its parameters, and one for what it returns.</source>
        <translation>Fungsi memakai satu baris tabel untuk parameternya, dan satu untuk nilai yang dikembalikannya.</translation>
    </message>
    <message>
        <source>This program does nothing that can be traced.</source>
        <translation>Program ini tidak melakukan apa pun yang bisa ditelusuri.</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>Masukan: %1</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <extracomment>%1 is code that picks at random, and %2 is what it picks each time.</extracomment>
        <translation>%1 menghasilkan %2</translation>
    </message>
    <message>
        <source>Stop when the table is full.</source>
        <translation>Berhentilah saat tabelnya penuh.</translation>
    </message>
    <message>
        <source>Follow the program for each row, and fill in its truth table.</source>
        <translation>Ikuti program untuk setiap baris tabel, lalu isi tabel kebenarannya.</translation>
    </message>
    <message>
        <source>A truth table needs a condition with AND, OR or NOT, of at most four parts. This program has none.</source>
        <translation>Tabel kebenaran memerlukan syarat dengan DAN, ATAU, atau TIDAK, paling banyak empat bagian. Program ini tidak punya.</translation>
    </message>
    <message>
        <source>Fill in each truth table, one column at a time. The last column is for the whole condition.</source>
        <translation>Isi setiap tabel kebenaran, kolom demi kolom. Kolom terakhir untuk seluruh syarat.</translation>
    </message>
    <message>
        <source>The program cannot be followed on paper. %1</source>
        <translation>Program ini tidak bisa diikuti di atas kertas. %1</translation>
    </message>
    <message numerus="yes">
        <source>The program gives only %Ln different sheet(s), so copies repeat.</source>
        <translation>
            <numerusform>Program ini hanya memberi %Ln lembar yang berbeda, jadi ada salinan yang sama.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PetAlgorithm</name>
    <message>
        <source>The clock ticks, so an update begins.</source>
        <translation>Jarum jam bergerak: detak baru dimulai.</translation>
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
        <translation>Detak %1</translation>
    </message>
    <message>
        <source>Run the updates, or press one of the pet&apos;s keys. Your own pet is not touched.</source>
        <translation>Jalankan jamnya, atau tekan salah satu tombol peliharaan. Peliharaanmu sendiri tidak terpengaruh.</translation>
    </message>
    <message>
        <source>Go back in time and act differently, or start from other stats.</source>
        <translation>Mundur lalu coba tindakan lain, atau mulai dari status lain.</translation>
    </message>
    <message>
        <source>move</source>
        <extracomment>A variable in pseudocode, so one word: a key, or the full stop that stands for an update.</extracomment>
        <translation>langkah</translation>
    </message>
    <message>
        <source>Hunger is %1 or more: the pet is starving.</source>
        <translation>Lapar %1 atau lebih: peliharaan kelaparan.</translation>
    </message>
    <message>
        <source>Hunger is below %1, so Health is safe.</source>
        <translation>Lapar di bawah %1, jadi Kesehatan aman.</translation>
    </message>
    <message>
        <source>Sleep is %1 or more: the pet cannot stay awake.</source>
        <translation>Kantuk %1 atau lebih: peliharaan tidak kuat terjaga.</translation>
    </message>
    <message>
        <source>Sleep is below %1, so the pet stays awake.</source>
        <translation>Kantuk di bawah %1, jadi peliharaan tetap terjaga.</translation>
    </message>
    <message>
        <source>Health is %1 or more: the pet is well enough to earn.</source>
        <translation>Kesehatan %1 atau lebih: peliharaan cukup sehat untuk mendapat uang.</translation>
    </message>
    <message>
        <source>Health is below %1, so the pet earns nothing.</source>
        <translation>Kesehatan di bawah %1, jadi peliharaan tidak mendapat uang.</translation>
    </message>
</context>
<context>
    <name>PetCommands</name>
    <message>
        <source>A full stop is an update, and f s p b t are keys.</source>
        <translation>Titik berarti satu detak, dan f s p b t adalah tombol.</translation>
    </message>
    <message>
        <source>Print the six stats after some moves.</source>
        <translation>Cetak keenam status setelah sejumlah langkah.</translation>
    </message>
    <message>
        <source>Judge a caretaker: does its pet die, or live for ever?</source>
        <translation>Periksa pengasuh: apakah peliharaannya mati, atau hidup selamanya?</translation>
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
        <source>The pet&apos;s rules come from a code-golf challenge for a virtual pet.</source>
        <translation>Aturan peliharaan berasal dari tantangan code golf tentang peliharaan virtual.</translation>
    </message>
    <message>
        <source>Milliseconds between the pet&apos;s updates, from 500 to 1000.</source>
        <translation>Milidetik di antara detak peliharaan, dari 500 sampai 1000.</translation>
    </message>
    <message>
        <source>The original pet: no save and no pause. It prints its stats, and exits when it dies.</source>
        <translation>Peliharaan versi asli: tanpa simpanan dan tanpa jeda. Statusnya dicetak, dan program keluar saat ia mati.</translation>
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
        <extracomment>%1 is the pet&apos;s name.</extracomment>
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
    <name>PetTaskJudge</name>
    <message>
        <source>health hunger sleep food potions money feed nap use_potion buy_potion buy_food</source>
        <extracomment>Names in code, between spaces. Each must be one that PetVocabulary.cpp accepts.</extracomment>
        <translation>kesehatan lapar kantuk makanan ramuan uang beri_makan tidur pakai_ramuan beli_ramuan beli_makanan</translation>
    </message>
    <message>
        <source>This challenge does not allow this action: %1.</source>
        <translation>Tantangan ini tidak mengizinkan tindakan ini: %1.</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Detak %1</translation>
    </message>
</context>
<context>
    <name>PetTrialRecording</name>
    <message>
        <source>Update %1</source>
        <translation>Detak %1</translation>
    </message>
    <message>
        <source>Run the updates, or press one of the pet&apos;s keys. Your own pet is not touched.</source>
        <translation>Jalankan jamnya, atau tekan salah satu tombol peliharaan. Peliharaanmu sendiri tidak terpengaruh.</translation>
    </message>
    <message>
        <source>Go back in time and act differently, or start from other stats.</source>
        <translation>Mundur lalu coba tindakan lain, atau mulai dari status lain.</translation>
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
        <extracomment>One tick of the game&apos;s clock.</extracomment>
        <translation>Detak</translation>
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
            <numerusform>%Ln detak</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pet is content.</source>
        <translation>Peliharaanmu senang.</translation>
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
        <translation>Peliharaan mati pada detak ke-%1.</translation>
    </message>
    <message>
        <source>The pet lives for ever: update %1 repeats update %2, a period of %3.</source>
        <translation>Peliharaan hidup selamanya: detak ke-%1 sama persis dengan detak ke-%2, jadi semuanya berulang setiap %3 detak.</translation>
    </message>
    <message numerus="yes">
        <source>The pet is alive after %Ln updates. Its stats never repeated, so there is no proof that it lives for ever.</source>
        <translation>
            <numerusform>Peliharaan masih hidup setelah %Ln detak. Statusnya tidak pernah berulang, jadi tidak ada bukti bahwa ia hidup selamanya.</numerusform>
        </translation>
    </message>
    <message>
        <source>A good nap. Sleep went back to 0.</source>
        <translation>Tidurnya nyenyak. Kantuk tadi kembali ke 0.</translation>
    </message>
    <message>
        <source>Your pet is hungry. Feed it before Hunger reaches %1.</source>
        <translation>Peliharaanmu lapar. Beri makan sebelum Lapar mencapai %1.</translation>
    </message>
    <message>
        <source>Your pet is starving! It loses Health until Hunger is below %1.</source>
        <translation>Peliharaanmu kelaparan! Kesehatan turun terus sampai Lapar di bawah %1.</translation>
    </message>
    <message>
        <source>Your pet is drowsy. Let it nap before Sleep reaches %1.</source>
        <translation>Peliharaanmu mengantuk. Tidurkan sebelum Kantuk mencapai %1.</translation>
    </message>
    <message>
        <source>Your pet is ill. Keep Hunger below %1, and heal it with potions.</source>
        <translation>Peliharaanmu sakit. Jaga Lapar di bawah %1, dan sembuhkan dengan ramuan.</translation>
    </message>
    <message numerus="yes">
        <source>Hunger was %1 or more for the last %Ln updates, and Health fell to 0.</source>
        <translation>
            <numerusform>Lapar bernilai %1 atau lebih selama %Ln detak terakhir, dan Kesehatan turun ke 0.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickedRow</name>
    <message>
        <source>Move up</source>
        <translation>Naikkan</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Turunkan</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Keluarkan</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Way to play</source>
        <translation>Mode permainan</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Perkemahan</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Misi</translation>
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
    <message>
        <source>Age: %1</source>
        <extracomment>%1 is a number of updates, such as &quot;12 updates&quot;.</extracomment>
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
    <name>PredictToggle</name>
    <message>
        <source>Predict</source>
        <translation>Prediksi</translation>
    </message>
</context>
<context>
    <name>PredictionJudge</name>
    <message>
        <source>The program gives “%1”, which is none of the choices.</source>
        <translation>Program menghasilkan “%1”, yang tidak ada di antara pilihan.</translation>
    </message>
    <message>
        <source>The program does not reach its end with this example.</source>
        <translation>Dengan contoh ini, program tidak sampai selesai.</translation>
    </message>
    <message>
        <source>Yes, that is what the program does!</source>
        <translation>Ya, itulah yang dilakukan program!</translation>
    </message>
    <message>
        <source>Pick one of the choices.</source>
        <translation>Pilih salah satu jawaban.</translation>
    </message>
    <message>
        <source>The program does something else. Follow it line by line.</source>
        <translation>Program melakukan hal lain. Ikuti baris demi baris.</translation>
    </message>
    <message>
        <source>The choice is “%1”, but the program gives “%2”.</source>
        <translation>Pilihannya “%1”, tetapi program menghasilkan “%2”.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>It happens in this case: %1.</source>
        <extracomment>%1 is a list such as &quot;low = 1, high = 100&quot;.</extracomment>
        <translation>Ini terjadi pada kasus berikut: %1.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Baris %1, kolom %2: %3</translation>
    </message>
    <message>
        <source>true</source>
        <translation>benar</translation>
    </message>
    <message>
        <source>false</source>
        <translation>salah</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>The program is still running after %2 steps, so it was stopped here. Does this loop ever end?</source>
        <translation>Program masih berjalan setelah %2 langkah, jadi dihentikan di sini. Apakah perulangan ini bisa berakhir?</translation>
    </message>
    <message>
        <source>More than %2 calls are waiting for each other. A function that calls itself needs a case in which it stops.</source>
        <translation>Lebih dari %2 panggilan sedang saling menunggu. Fungsi yang memanggil dirinya sendiri perlu kasus untuk berhenti.</translation>
    </message>
    <message>
        <source>The program&apos;s values need more than %2 MiB. Does a text or a list keep growing?</source>
        <translation>Nilai-nilai program ini butuh lebih dari %2 MiB. Apakah ada teks atau daftar yang terus membesar?</translation>
    </message>
    <message>
        <source>This loop never ends: it comes round again with everything just as it was.</source>
        <translation>Perulangan ini tidak pernah berakhir: ia kembali ke awal dengan semuanya persis sama.</translation>
    </message>
    <message>
        <source>The program wants more input, but the input has ended.</source>
        <translation>Program meminta masukan lagi, tetapi masukannya sudah habis.</translation>
    </message>
    <message>
        <source>Overflow: “%1” is too large a number.</source>
        <translation>Luapan: bilangan “%1” terlalu besar.</translation>
    </message>
    <message>
        <source>“%1” is used before it has a value.</source>
        <translation>“%1” dipakai sebelum punya nilai.</translation>
    </message>
    <message>
        <source>“%1” has no value yet inside this function.</source>
        <translation>“%1” belum punya nilai di dalam fungsi ini.</translation>
    </message>
    <message>
        <source>“%1” ended without giving a result.</source>
        <translation>“%1” selesai tanpa memberi hasil.</translation>
    </message>
    <message>
        <source>“%2” is not a function. It is %3.</source>
        <translation>“%2” bukan fungsi. Nilainya %3.</translation>
    </message>
    <message>
        <source>“%1” cannot take a value named “%2” here.</source>
        <translation>Di sini “%1” tidak bisa menerima nilai bernama “%2”.</translation>
    </message>
    <message>
        <source>The program raised an error: %2</source>
        <translation>Program memunculkan kesalahan: %2</translation>
    </message>
    <message>
        <source>Division by zero in “%1”.</source>
        <translation>Pembagian dengan nol pada “%1”.</translation>
    </message>
    <message>
        <source>This cannot be worked out: %2.</source>
        <translation>Ini tidak bisa dihitung: %2.</translation>
    </message>
    <message>
        <source>These two cannot be compared: %2.</source>
        <translation>Keduanya tidak bisa dibandingkan: %2.</translation>
    </message>
    <message>
        <source>“%1” has no answer among ordinary numbers.</source>
        <translation>“%1” tidak punya hasil berupa bilangan biasa.</translation>
    </message>
    <message>
        <source>Bits cannot be shifted like this: %2.</source>
        <translation>Bit tidak bisa digeser seperti ini: %2.</translation>
    </message>
    <message>
        <source>True or false is needed here, not %2.</source>
        <translation>Di sini perlu benar atau salah, bukan %2.</translation>
    </message>
    <message>
        <source>A number is needed here, not %2.</source>
        <translation>Di sini perlu bilangan, bukan %2.</translation>
    </message>
    <message>
        <source>A whole number is needed here, not %2.</source>
        <translation>Di sini perlu bilangan bulat, bukan %2.</translation>
    </message>
    <message>
        <source>Text is needed here, not %2.</source>
        <translation>Di sini perlu teks, bukan %2.</translation>
    </message>
    <message>
        <source>The number %2 does not fit in this type.</source>
        <translation>Bilangan %2 tidak muat dalam tipe data ini.</translation>
    </message>
    <message>
        <source>“%1” has no number to pick: the first is above the second.</source>
        <translation>“%1” tidak punya bilangan untuk dipilih: yang pertama lebih besar daripada yang kedua.</translation>
    </message>
    <message>
        <source>A step of 0 would never get anywhere.</source>
        <translation>Dengan langkah 0, hitungan tidak akan pernah maju.</translation>
    </message>
    <message>
        <source>Glassbox cannot be sure what Python gives for “%1”, so it stops here.</source>
        <translation>Glassbox tidak yakin apa hasil “%1” di Python, jadi berhenti di sini.</translation>
    </message>
    <message>
        <source>A list or a text is needed here, not %2.</source>
        <translation>Di sini perlu daftar atau teks, bukan %2.</translation>
    </message>
    <message>
        <source>There is no index %2. The indexes run from %3 to %4.</source>
        <translation>Tidak ada indeks %2. Indeksnya dari %3 sampai %4.</translation>
    </message>
    <message>
        <source>There is nothing to take from %2: it is empty.</source>
        <translation>Tidak ada yang bisa diambil dari %2: isinya kosong.</translation>
    </message>
    <message>
        <source>The dictionary has no key %2.</source>
        <translation>Dictionary ini tidak punya kunci %2.</translation>
    </message>
    <message>
        <source>%2 cannot be a key, because it can change.</source>
        <translation>%2 tidak bisa menjadi kunci, karena bisa berubah.</translation>
    </message>
    <message>
        <source>A part of %2 cannot be changed. Make a new value instead.</source>
        <translation>Bagian dari %2 tidak bisa diubah. Buatlah nilai baru.</translation>
    </message>
    <message>
        <source>The dictionary&apos;s keys changed while a loop was going through them.</source>
        <translation>Kunci dictionary berubah saat perulangan sedang menelusurinya.</translation>
    </message>
    <message>
        <source>%3 does not have the right number of values. It needs %2.</source>
        <translation>Banyaknya nilai dalam %3 tidak pas. Seharusnya %2.</translation>
    </message>
    <message>
        <source>%2 is text, as all that input() gives is. Use int(...) to make it a number.</source>
        <translation>%2 adalah teks, seperti semua hasil input(). Pakai int(...) untuk menjadikannya bilangan.</translation>
    </message>
    <message>
        <source>To join a number to a text, use str(...).</source>
        <translation>Untuk menyambung bilangan dengan teks, pakai str(...).</translation>
    </message>
    <message>
        <source>To divide and get a whole number, use %2.</source>
        <translation>Untuk membagi dan mendapat bilangan bulat, pakai %2.</translation>
    </message>
    <message>
        <source>To use the one outside, start the function with “global %1”.</source>
        <translation>Untuk memakai yang di luar, awali fungsi dengan “global %1”.</translation>
    </message>
    <message>
        <source>A function gives None if it has no return.</source>
        <translation>Fungsi tanpa return memberi None.</translation>
    </message>
    <message>
        <source>In its test, this never changes: %2.</source>
        <translation>Dalam syaratnya, ini tidak pernah berubah: %2.</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %2 KiB.</source>
        <translation>Teksnya terlalu panjang: batasnya %2 KiB.</translation>
    </message>
    <message>
        <source>The nesting is too deep: the limit is %2 levels.</source>
        <translation>Terlalu banyak kurung atau blok yang bertumpuk: batasnya %2 tingkat.</translation>
    </message>
    <message>
        <source>This is not plain text in UTF-8. Save it as UTF-8 and try again.</source>
        <translation>Ini bukan teks biasa dalam UTF-8. Simpan sebagai UTF-8, lalu coba lagi.</translation>
    </message>
    <message>
        <source>“%1” does not fit here.</source>
        <translation>“%1” tidak cocok di sini.</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Ada yang kurang setelah “%1”.</translation>
    </message>
    <message>
        <source>“%2” is missing after “%1”.</source>
        <translation>“%2” belum ada setelah “%1”.</translation>
    </message>
    <message>
        <source>“%1” is opened here but never closed.</source>
        <translation>“%1” dibuka di sini, tetapi tidak pernah ditutup.</translation>
    </message>
    <message>
        <source>The indent of this line does not match its block.</source>
        <translation>Indentasi baris ini tidak sesuai dengan bloknya.</translation>
    </message>
    <message>
        <source>Glassbox cannot run “%1”.</source>
        <translation>Glassbox tidak bisa menjalankan “%1”.</translation>
    </message>
    <message>
        <source>“%1” is an unknown name.</source>
        <translation>Nama “%1” tidak dikenal.</translation>
    </message>
    <message>
        <source>“%1” is declared twice. Choose another name.</source>
        <translation>“%1” dideklarasikan dua kali. Pilih nama lain.</translation>
    </message>
    <message>
        <source>“%1” has the wrong number of values. It takes %2.</source>
        <translation>Banyaknya nilai pada “%1” salah. Seharusnya %2.</translation>
    </message>
    <message>
        <source>“%1” is not a variable, so it cannot be given a value.</source>
        <translation>“%1” bukan variabel, jadi tidak bisa diberi nilai.</translation>
    </message>
    <message>
        <source>“%1” belongs to the game, so an answer cannot set it.</source>
        <translation>“%1” milik permainan, jadi jawaban tidak bisa mengubahnya.</translation>
    </message>
    <message>
        <source>“%1” works only inside a loop.</source>
        <translation>“%1” hanya bisa dipakai di dalam perulangan.</translation>
    </message>
    <message>
        <source>“%1” works only inside a function.</source>
        <translation>“%1” hanya bisa dipakai di dalam fungsi.</translation>
    </message>
    <message>
        <source>“%1” is too large a number. Whole numbers have at most 64 bits here.</source>
        <translation>“%1” terlalu besar. Di sini bilangan bulat paling banyak 64 bit.</translation>
    </message>
    <message>
        <source>Did you mean “%2”?</source>
        <translation>Maksudmu “%2”?</translation>
    </message>
    <message>
        <source>Write this instead: %2</source>
        <translation>Tulislah seperti ini: %2</translation>
    </message>
    <message>
        <source>One = gives a value. To compare, write ==.</source>
        <translation>Satu = memberi nilai. Untuk membandingkan, tulis ==.</translation>
    </message>
    <message>
        <source>The program ended with this exit status: %2</source>
        <translation>Program berakhir dengan status keluar ini: %2</translation>
    </message>
    <message>
        <source>The format “%2” does not fit the value %3.</source>
        <translation>Format “%2” tidak cocok dengan nilai %3.</translation>
    </message>
    <message>
        <source>To compare values, write == or !=.</source>
        <translation>Untuk membandingkan nilai, tulis == atau !=.</translation>
    </message>
    <message>
        <source>“%1” asks for letters that are not in %2.</source>
        <translation>“%1” meminta karakter yang tidak ada di dalam %2.</translation>
    </message>
    <message>
        <source>One character is needed here, not %2.</source>
        <translation>Di sini diperlukan satu karakter, bukan %2.</translation>
    </message>
    <message>
        <source>No character has the code %2.</source>
        <translation>Tidak ada karakter dengan kode %2.</translation>
    </message>
    <message>
        <source>An array&apos;s indexes cannot run from %2 to %3.</source>
        <translation>Indeks array tidak bisa mulai dari %2 sampai %3.</translation>
    </message>
    <message>
        <source>“%1” is not a statement that a computer can follow.</source>
        <translation>“%1” bukan perintah yang bisa dijalankan komputer.</translation>
    </message>
    <message>
        <source>It is not clear where “%1” ends. Indent its lines, or end it with “%2”.</source>
        <translation>Tidak jelas di mana “%1” berakhir. Beri indentasi pada baris-barisnya, atau akhiri dengan “%2”.</translation>
    </message>
    <message>
        <source>“%1” needs a last line that says when to stop, such as “%2”.</source>
        <translation>“%1” perlu baris terakhir yang menyatakan kapan berhenti, misalnya “%2”.</translation>
    </message>
    <message>
        <source>“%1” has no block to end here.</source>
        <translation>Di sini tidak ada blok yang bisa diakhiri oleh “%1”.</translation>
    </message>
    <message>
        <source>“%1” does not belong to any “%2” here.</source>
        <translation>“%1” di sini tidak punya pasangan “%2”.</translation>
    </message>
    <message>
        <source>The loop that ends here counts with “%2”, not “%1”.</source>
        <translation>Perulangan yang berakhir di sini menghitung dengan “%2”, bukan “%1”.</translation>
    </message>
    <message>
        <source>“%1” stands after the end of the program.</source>
        <translation>“%1” terletak setelah akhir program.</translation>
    </message>
    <message>
        <source>“%1” starts inside another block. End that block first.</source>
        <translation>“%1” dimulai di dalam blok lain. Akhiri blok itu dulu.</translation>
    </message>
    <message>
        <source>“%1” is not a type. These are: %2.</source>
        <translation>“%1” bukan tipe data. Tipe data yang ada: %2.</translation>
    </message>
    <message>
        <source>“%1” is a constant, so it cannot be given another value.</source>
        <translation>“%1” adalah konstanta, jadi tidak bisa diberi nilai lain.</translation>
    </message>
    <message>
        <source>To use “%1” like this, first declare it as an array: %2</source>
        <translation>Untuk memakai “%1” seperti ini, deklarasikan dulu sebagai array: %2</translation>
    </message>
    <message>
        <source>The name of a variable cannot have spaces: “%1”.</source>
        <translation>Nama variabel tidak boleh berisi spasi: “%1”.</translation>
    </message>
    <message>
        <source>“%1” does not say where its numbers start. Give the lowest and the highest: %2</source>
        <translation>“%1” tidak menyebut bilangannya mulai dari berapa. Tulis yang terkecil dan yang terbesar: %2</translation>
    </message>
    <message>
        <source>“%1” could be a long arrow, or an arrow and a minus. Put a space after the arrow.</source>
        <translation>“%1” bisa berarti panah panjang, atau panah dan tanda minus. Beri spasi setelah panah.</translation>
    </message>
    <message>
        <source>“%1” could set two variables, or compare. Give each variable its own line, or put the comparison in brackets.</source>
        <translation>“%1” bisa berarti memberi nilai pada dua variabel, atau membandingkan. Tulis tiap variabel di barisnya sendiri, atau taruh perbandingannya dalam kurung.</translation>
    </message>
    <message>
        <source>The indent of this line does not match the words that end the blocks. Glassbox follows the words.</source>
        <translation>Indentasi baris ini tidak cocok dengan kata-kata penutup blok. Glassbox mengikuti kata-katanya.</translation>
    </message>
    <message>
        <source>“%1” is a comment. To divide and get a whole number, use DIV.</source>
        <translation>“%1” adalah komentar. Untuk membagi dengan hasil bilangan bulat, pakai DIV.</translation>
    </message>
    <message>
        <source>The nearest real statement looks like this: %2</source>
        <translation>Perintah yang paling mirip bentuknya seperti ini: %2</translation>
    </message>
    <message>
        <source>If it is text, put it in quotes.</source>
        <translation>Kalau itu teks, taruh di dalam tanda kutip.</translation>
    </message>
    <message>
        <source>The text %2 is not a whole number.</source>
        <translation>Teks %2 bukan bilangan bulat.</translation>
    </message>
    <message>
        <source>The text %2 is not a number.</source>
        <translation>Teks %2 bukan bilangan.</translation>
    </message>
    <message>
        <source>“%1” cannot work with the value %2.</source>
        <translation>“%1” tidak bisa bekerja dengan nilai %2.</translation>
    </message>
    <message>
        <source>The value %2 has nothing called “%3”.</source>
        <translation>Nilai %2 tidak punya apa pun yang bernama “%3”.</translation>
    </message>
    <message>
        <source>%2 is not in %3.</source>
        <translation>%2 tidak ada di dalam %3.</translation>
    </message>
    <message>
        <source>Glassbox cannot hand the function %2 to another one. Use a loop instead.</source>
        <translation>Glassbox tidak bisa menyerahkan fungsi %2 kepada fungsi lain. Pakailah perulangan.</translation>
    </message>
    <message>
        <source>A program cannot reach outside Glassbox, so the command %2 is refused. Only cls, clear and pause work.</source>
        <translation>Program tidak bisa menjangkau ke luar Glassbox, jadi perintah %2 ditolak. Hanya cls, clear, dan pause yang bisa dipakai.</translation>
    </message>
    <message>
        <source>For a number with a fraction, use float(...).</source>
        <translation>Untuk bilangan desimal, pakai float(...).</translation>
    </message>
    <message>
        <source>In a program, a fraction is written with a point: 2.5.</source>
        <translation>Di dalam program, bilangan desimal ditulis dengan titik: 2.5.</translation>
    </message>
    <message>
        <source>After this colon, the next line must be indented.</source>
        <translation>Setelah titik dua ini, baris berikutnya harus diberi indentasi.</translation>
    </message>
    <message>
        <source>This line&apos;s indent mixes tabs and spaces in another way than the lines above.</source>
        <translation>Indentasi baris ini mencampur tab dan spasi dengan cara yang berbeda dari baris di atasnya.</translation>
    </message>
    <message>
        <source>A whole number such as “%1” cannot start with 0.</source>
        <translation>Bilangan bulat seperti “%1” tidak boleh diawali 0.</translation>
    </message>
    <message>
        <source>Glassbox cannot let a function use “%1” from the function around it. Give it as a parameter.</source>
        <translation>Di Glassbox, fungsi tidak bisa memakai “%1” dari fungsi di luarnya. Berikan sebagai parameter.</translation>
    </message>
    <message>
        <source>“global %1” must come before the function uses that name.</source>
        <translation>“global %1” harus ditulis sebelum fungsi memakai nama itu.</translation>
    </message>
    <message>
        <source>“%1” must come before those that have an =.</source>
        <translation>“%1” harus ditulis sebelum yang memakai =.</translation>
    </message>
    <message>
        <source>Glassbox cannot run a generator. Put “%1” in square brackets to make a list.</source>
        <translation>Glassbox tidak bisa menjalankan generator. Taruh “%1” di dalam kurung siku agar menjadi list.</translation>
    </message>
    <message>
        <source>Glassbox cannot run a set such as “%1”. Use a list, in square brackets.</source>
        <translation>Glassbox tidak bisa menjalankan set seperti “%1”. Pakailah list, dengan kurung siku.</translation>
    </message>
    <message>
        <source>“%1” does nothing without brackets. To call it, write %1().</source>
        <translation>Tanpa kurung, “%1” tidak melakukan apa-apa. Untuk memanggilnya, tulis %1().</translation>
    </message>
    <message>
        <source>“%1” is read as “%2” here. Python itself needs the exact name.</source>
        <translation>Di sini “%1” dibaca sebagai “%2”. Python sendiri butuh nama yang persis.</translation>
    </message>
    <message>
        <source>This line only compares, and changes nothing. To give a value, write one =.</source>
        <translation>Baris ini hanya membandingkan, dan tidak mengubah apa pun. Untuk memberi nilai, tulis satu =.</translation>
    </message>
    <message>
        <source>Start the program with this line: %2</source>
        <translation>Awali program dengan baris ini: %2</translation>
    </message>
    <message>
        <source>Python needs straight quotes: &quot;like this&quot;.</source>
        <translation>Python butuh tanda kutip lurus: &quot;seperti ini&quot;.</translation>
    </message>
    <message>
        <source>The program wants another random draw, but the list of draws has ended.</source>
        <translation>Program meminta undian acak lagi, tetapi daftar undiannya sudah habis.</translation>
    </message>
    <message>
        <source>The next listed draw is %2, but this one can only give %3.</source>
        <translation>Undian berikutnya dalam daftar adalah %2, tetapi undian ini hanya bisa memberi %3.</translation>
    </message>
    <message>
        <source>An array needs a size of at least 1, not %2.</source>
        <translation>Ukuran array paling sedikit 1, bukan %2.</translation>
    </message>
    <message>
        <source>There are more values than the array has room for.</source>
        <translation>Nilainya lebih banyak daripada tempat di dalam array.</translation>
    </message>
    <message>
        <source>The length of a row is %2 here, but %3 in the array that was passed.</source>
        <translation>Panjang satu baris di sini %2, tetapi %3 pada array yang diberikan.</translation>
    </message>
    <message>
        <source>The text does not fit in the array. Places needed, with the end mark: %2. Places there: %3.</source>
        <translation>Teks tidak muat di dalam array. Tempat yang diperlukan, dengan tanda akhirnya: %2. Tempat yang ada: %3.</translation>
    </message>
    <message>
        <source>The text in “%1” has no value yet, or lacks its end mark &apos;\0&apos;.</source>
        <translation>Teks dalam “%1” belum punya nilai, atau tidak punya tanda akhir &apos;\0&apos;.</translation>
    </message>
    <message>
        <source>A text in quotes cannot be changed. Keep it in a char array instead.</source>
        <translation>Teks dalam tanda kutip tidak bisa diubah. Simpan teks itu dalam array char.</translation>
    </message>
    <message>
        <source>“%1” uses a pointer that points to nothing.</source>
        <translation>“%1” memakai pointer yang tidak menunjuk apa pun.</translation>
    </message>
    <message>
        <source>Glassbox cannot keep the pointer “%1” here, because what it points to may be gone before it is used.</source>
        <translation>Glassbox tidak bisa menyimpan pointer “%1” di sini, karena yang ditunjuknya mungkin sudah hilang sebelum dipakai.</translation>
    </message>
    <message>
        <source>“%2” is not a format that Glassbox knows. To print a percent sign, write it twice.</source>
        <translation>“%2” bukan format yang dikenal Glassbox. Untuk mencetak tanda persen, tulis dua kali.</translation>
    </message>
    <message>
        <source>The format “%2” has no value to go with it.</source>
        <translation>Format “%2” tidak punya nilai pasangannya.</translation>
    </message>
    <message>
        <source>The format “%2” does not fit “%1”, whose type is %3.</source>
        <translation>Format “%2” tidak cocok dengan “%1”, yang bertipe %3.</translation>
    </message>
    <message>
        <source>The value to print is not a number. It comes from something like 0.0 / 0 or the root of a negative number.</source>
        <translation>Nilai yang akan dicetak bukan bilangan. Nilai itu berasal dari sesuatu seperti 0.0 / 0 atau akar bilangan negatif.</translation>
    </message>
    <message>
        <source>Glassbox cannot run the command “%2”. It knows only cls, clear and pause.</source>
        <translation>Glassbox tidak bisa menjalankan perintah “%2”. Yang dikenalnya hanya cls, clear, dan pause.</translation>
    </message>
    <message>
        <source>The check “%1” has failed.</source>
        <translation>Pemeriksaan “%1” gagal.</translation>
    </message>
    <message>
        <source>The program has no function called main, which is where C starts.</source>
        <translation>Program ini tidak punya fungsi bernama main, tempat C mulai berjalan.</translation>
    </message>
    <message>
        <source>C needs straight quotes, not curly ones.</source>
        <translation>C memerlukan tanda kutip lurus, bukan yang melengkung.</translation>
    </message>
    <message>
        <source>Single quotes hold one plain letter. For a text, use double quotes.</source>
        <translation>Tanda kutip tunggal hanya memuat satu huruf biasa. Untuk teks, pakai tanda kutip ganda.</translation>
    </message>
    <message>
        <source>“%1” is not a number as C writes it.</source>
        <translation>“%1” bukan bilangan menurut cara tulis C.</translation>
    </message>
    <message>
        <source>Glassbox does not have the header “%1”.</source>
        <translation>Glassbox tidak punya header “%1”.</translation>
    </message>
    <message>
        <source>Glassbox cannot run a #define that takes values. Write “%1” as a function.</source>
        <translation>Glassbox tidak bisa menjalankan #define yang menerima nilai. Tulis “%1” sebagai fungsi.</translation>
    </message>
    <message>
        <source>“%1” is a name from C++. Write std:: before it, or “using namespace std;” at the top.</source>
        <translation>“%1” adalah nama dari C++. Tulis std:: di depannya, atau “using namespace std;” di bagian atas.</translation>
    </message>
    <message>
        <source>A name is needed here, not “%1”.</source>
        <translation>Di sini diperlukan sebuah nama, bukan “%1”.</translation>
    </message>
    <message>
        <source>“%1” needs a type before it, such as int.</source>
        <translation>“%1” memerlukan tipe di depannya, misalnya int.</translation>
    </message>
    <message>
        <source>“%1” is a variable, not a function. To multiply, write *.</source>
        <translation>“%1” adalah variabel, bukan fungsi. Untuk mengalikan, tulis *.</translation>
    </message>
    <message>
        <source>Only declarations can stand outside a function. Is there a } too many above “%1”?</source>
        <translation>Di luar fungsi hanya boleh ada deklarasi. Apakah ada } yang berlebih di atas “%1”?</translation>
    </message>
    <message>
        <source>The function “%1” is inside another one. Is a } missing above it?</source>
        <translation>Fungsi “%1” berada di dalam fungsi lain. Apakah ada } yang kurang di atasnya?</translation>
    </message>
    <message>
        <source>This else has no if. Look for a ; right after the if&apos;s test, or for missing { }.</source>
        <translation>else ini tidak punya if. Cari tanda ; tepat setelah syarat if, atau { } yang kurang.</translation>
    </message>
    <message>
        <source>“%1” must stand directly inside a switch.</source>
        <translation>“%1” harus berada langsung di dalam switch.</translation>
    </message>
    <message>
        <source>This switch already has “%1”.</source>
        <translation>switch ini sudah punya “%1”.</translation>
    </message>
    <message>
        <source>“%1” must be a fixed value that is known before the program runs.</source>
        <translation>“%1” harus berupa nilai tetap yang sudah diketahui sebelum program berjalan.</translation>
    </message>
    <message>
        <source>The array “%1” needs a size in its square brackets.</source>
        <translation>Array “%1” memerlukan ukuran di dalam kurung sikunya.</translation>
    </message>
    <message>
        <source>The function “%1” is declared, but its body is missing.</source>
        <translation>Fungsi “%1” sudah dideklarasikan, tetapi isinya tidak ada.</translation>
    </message>
    <message>
        <source>“%1” is called before it is declared. Move the function up, or put its first line at the top, with a ; after it.</source>
        <translation>“%1” dipanggil sebelum dideklarasikan. Pindahkan fungsi itu ke atas, atau tulis baris pertamanya di bagian atas, diakhiri ;.</translation>
    </message>
    <message>
        <source>“%1” was declared earlier with other types. Glassbox needs one name for each function.</source>
        <translation>“%1” sudah dideklarasikan dengan tipe lain. Glassbox memerlukan satu nama untuk setiap fungsi.</translation>
    </message>
    <message>
        <source>“%1” is a function. To call it, put ( ) after its name.</source>
        <translation>“%1” adalah fungsi. Untuk memanggilnya, tulis ( ) setelah namanya.</translation>
    </message>
    <message>
        <source>“%1” has the type %2, but %3 is needed here.</source>
        <translation>“%1” bertipe %2, tetapi di sini diperlukan %3.</translation>
    </message>
    <message>
        <source>“%1” has the type %2, which cannot be used like this.</source>
        <translation>“%1” bertipe %2, yang tidak bisa dipakai seperti ini.</translation>
    </message>
    <message>
        <source>“%1” gives no value that can be used here.</source>
        <translation>“%1” tidak memberikan nilai yang bisa dipakai di sini.</translation>
    </message>
    <message>
        <source>“%1” is const, so it cannot be changed.</source>
        <translation>“%1” adalah const, jadi tidak bisa diubah.</translation>
    </message>
    <message>
        <source>“%1” is an array, so = cannot fill it. Use a loop, or strcpy for a text.</source>
        <translation>“%1” adalah array, jadi tidak bisa diisi dengan =. Pakai perulangan, atau strcpy untuk teks.</translation>
    </message>
    <message>
        <source>“%1” compares where two things are kept, not what they hold. To compare texts, use strcmp.</source>
        <translation>“%1” membandingkan tempat penyimpanan, bukan isinya. Untuk membandingkan teks, pakai strcmp.</translation>
    </message>
    <message>
        <source>Glassbox cannot calculate with a pointer or an array, as “%1” does. Use an index in [ ].</source>
        <translation>Glassbox tidak bisa berhitung dengan pointer atau array, seperti pada “%1”. Pakai indeks di dalam [ ].</translation>
    </message>
    <message>
        <source>Glassbox has no clock, so “%1” can only be given to srand.</source>
        <translation>Glassbox tidak punya jam, jadi “%1” hanya bisa diberikan kepada srand.</translation>
    </message>
    <message>
        <source>scanf needs to know where to put the value. Write &amp; before “%1”.</source>
        <translation>scanf perlu tahu di mana nilainya harus disimpan. Tulis &amp; di depan “%1”.</translation>
    </message>
    <message>
        <source>The arrows point the wrong way. Write cout &lt;&lt; and cin &gt;&gt;.</source>
        <translation>Arah panahnya terbalik. Tulis cout &lt;&lt; dan cin &gt;&gt;.</translation>
    </message>
    <message>
        <source>“%1” changes a variable and uses it again, and C does not say which comes first. Split it into two statements.</source>
        <translation>“%1” mengubah sebuah variabel dan memakainya lagi, dan C tidak menentukan mana yang lebih dulu. Pisahkan menjadi dua perintah.</translation>
    </message>
    <message>
        <source>The result of “%1” depends on which part is worked out first, and C does not say. Put the call in a statement of its own.</source>
        <translation>Hasil “%1” bergantung pada bagian mana yang dihitung lebih dulu, dan C tidak menentukannya. Tulis pemanggilan itu sebagai perintah tersendiri.</translation>
    </message>
    <message>
        <source>This test changes a variable: “%1”.</source>
        <translation>Syarat ini mengubah sebuah variabel: “%1”.</translation>
    </message>
    <message>
        <source>This ; ends the statement, so what follows does not belong to it.</source>
        <translation>Tanda ; ini mengakhiri perintah, jadi yang sesudahnya bukan bagian darinya.</translation>
    </message>
    <message>
        <source>“%1” compares the 0 or 1 of its first comparison with the last value. Join two comparisons with &amp;&amp; instead.</source>
        <translation>“%1” membandingkan 0 atau 1 dari perbandingan pertamanya dengan nilai terakhir. Gabungkan dua perbandingan dengan &amp;&amp;.</translation>
    </message>
    <message>
        <source>“%1” is the size of a pointer here, not of the array. Pass the array&apos;s length too.</source>
        <translation>Di sini “%1” adalah ukuran pointer, bukan ukuran array. Berikan juga panjang array itu.</translation>
    </message>
    <message>
        <source>“%1” does nothing here, as on Linux. To skip a line break, put a space at the start of the next scanf&apos;s format.</source>
        <translation>“%1” tidak berpengaruh di sini, seperti di Linux. Untuk melewati pindah baris, beri spasi di awal format scanf berikutnya.</translation>
    </message>
    <message>
        <source>The answer is empty.</source>
        <translation>Jawabannya kosong.</translation>
    </message>
    <message>
        <source>This game has no algebra notation. Choose code or Lisp.</source>
        <translation>Permainan ini tidak punya notasi aljabar. Pilih kode atau Lisp.</translation>
    </message>
    <message>
        <source>Fill in the blank.</source>
        <translation>Isi bagian yang kosong.</translation>
    </message>
    <message>
        <source>This mark means “not” only in algebra, which has single letters and no words.</source>
        <translation>Tanda ini berarti “tidak” hanya dalam aljabar, yang memakai huruf tunggal tanpa kata.</translation>
    </message>
    <message>
        <source>“%2” is missing near “%1”.</source>
        <translation>Kurang “%2” di dekat “%1”.</translation>
    </message>
    <message>
        <source>“%1” is unsupported in this small language.</source>
        <translation>“%1” tidak bisa dipakai dalam bahasa kecil ini.</translation>
    </message>
    <message>
        <source>“%1” is unsupported: this answer takes whole numbers only.</source>
        <translation>“%1” tidak bisa dipakai: jawaban ini hanya menerima bilangan bulat.</translation>
    </message>
    <message>
        <source>This has two readings: “%2” or “%3”. Write it so that it has only one.</source>
        <translation>Ini bisa dibaca dengan dua cara: “%2” atau “%3”. Tulislah agar artinya hanya satu.</translation>
    </message>
    <message>
        <source>A second function is unsupported. Give one function, with nothing before it.</source>
        <translation>Tidak boleh ada fungsi kedua. Tulis satu fungsi saja, tanpa apa pun sebelumnya.</translation>
    </message>
    <message>
        <source>What should happen then is missing. Write it after “%1”.</source>
        <translation>Apa yang harus terjadi belum ditulis. Tulis setelah “%1”.</translation>
    </message>
    <message>
        <source>“%1” gets a value, but the answer gives no result. Add the line “return %1”.</source>
        <translation>“%1” mendapat nilai, tetapi jawabannya tidak memberi hasil. Tambahkan baris “return %1”.</translation>
    </message>
    <message>
        <source>In code, write “%2” in place of “%1”.</source>
        <translation>Di dalam kode, tulis “%2” sebagai ganti “%1”.</translation>
    </message>
    <message>
        <source>Write one action per line.</source>
        <translation>Tulis satu tindakan saja di tiap baris.</translation>
    </message>
    <message>
        <source>Remove the line numbers: they are not part of the code.</source>
        <translation>Hapus nomor barisnya: nomor itu bukan bagian dari kode.</translation>
    </message>
    <message>
        <source>The header needs exactly these parameters: %2.</source>
        <translation>Baris pertama fungsi harus berisi tepat parameter ini: %2.</translation>
    </message>
    <message>
        <source>“%1” is in the wrong place. Parameters bind by position, in this order: %2.</source>
        <translation>“%1” salah tempat. Parameter dipasangkan menurut posisinya, dengan urutan ini: %2.</translation>
    </message>
    <message>
        <source>“%1” is the rule being asked, so the answer cannot call it.</source>
        <translation>“%1” adalah aturan yang ditanyakan, jadi jawaban tidak boleh memanggilnya.</translation>
    </message>
    <message>
        <source>“%1” is not allowed here: with chance in the answer, nothing could be proved.</source>
        <translation>“%1” tidak boleh dipakai di sini: jika jawabannya untung-untungan, tidak ada yang bisa dibuktikan.</translation>
    </message>
    <message>
        <source>“%1” is a number, but true or false is needed here.</source>
        <translation>“%1” adalah bilangan, padahal di sini diperlukan benar atau salah.</translation>
    </message>
    <message>
        <source>“%1” is a number, but true or false is needed here. A comparison is missing, as in “%1 &gt; 5”.</source>
        <translation>“%1” adalah bilangan, padahal di sini perlu benar atau salah. Perbandingannya belum ada, misalnya “%1 &gt; 5”.</translation>
    </message>
    <message>
        <source>“%1” is true or false, but a number is needed here.</source>
        <translation>“%1” bernilai benar atau salah, padahal di sini diperlukan bilangan.</translation>
    </message>
    <message>
        <source>“%1” gives no value, but one is needed here.</source>
        <translation>“%1” tidak menghasilkan nilai, padahal di sini diperlukan nilai.</translation>
    </message>
    <message>
        <source>“%1” is a value, but an action is needed here.</source>
        <translation>“%1” adalah nilai, padahal di sini diperlukan tindakan.</translation>
    </message>
    <message>
        <source>Glassbox cannot be sure what “%1” does in %2. Write it in a plainer way.</source>
        <translation>Glassbox tidak bisa memastikan apa yang dilakukan “%1” dalam %2. Tulis dengan cara yang lebih sederhana.</translation>
    </message>
    <message>
        <source>Put brackets around “%1”: %2 may group it in another way than you expect.</source>
        <translation>Beri tanda kurung pada “%1”: %2 bisa mengelompokkannya dengan cara yang tidak kamu duga.</translation>
    </message>
    <message>
        <source>In %2, “%1” on its own does nothing.</source>
        <translation>Dalam %2, “%1” yang berdiri sendiri tidak melakukan apa-apa.</translation>
    </message>
    <message>
        <source>It is not clear which function is the answer. Name it “%2”.</source>
        <translation>Tidak jelas fungsi mana yang menjadi jawaban. Beri nama “%2”.</translation>
    </message>
    <message>
        <source>“%1” is outside the answer&apos;s function. Move it inside.</source>
        <translation>“%1” ada di luar fungsi jawaban. Pindahkan ke dalamnya.</translation>
    </message>
    <message>
        <source>The answer gives no result.</source>
        <translation>Jawaban ini tidak memberikan hasil.</translation>
    </message>
    <message>
        <source>“%1” cannot be used in an answer, because the game runs the answer by itself.</source>
        <translation>“%1” tidak bisa dipakai dalam jawaban, karena permainan menjalankan jawabannya sendiri.</translation>
    </message>
    <message>
        <source>This function keeps a value from one call to the next. Here its result may depend only on these: %2.</source>
        <translation>Fungsi ini menyimpan nilai dari satu panggilan ke panggilan berikutnya. Di sini hasilnya hanya boleh bergantung pada ini: %2.</translation>
    </message>
    <message>
        <source>The answer takes too many steps to be checked on every case. Make it do less.</source>
        <translation>Jawaban ini butuh terlalu banyak langkah untuk diperiksa pada semua kasus. Kurangi pekerjaannya.</translation>
    </message>
    <message>
        <source>This line is outside the condition above, which guards only one statement. Use { } to guard several.</source>
        <translation>Baris ini berada di luar syarat di atasnya, yang hanya berlaku untuk satu perintah. Pakai { } untuk beberapa perintah.</translation>
    </message>
    <message>
        <source>Glassbox understands “%1”, but in %2 you would write “%3”.</source>
        <translation>Glassbox mengerti “%1”, tetapi dalam %2 kamu menulisnya “%3”.</translation>
    </message>
    <message>
        <source>%2 has no plain way to do exactly what “%1” does.</source>
        <translation>%2 tidak punya cara sederhana untuk melakukan persis apa yang dilakukan “%1”.</translation>
    </message>
    <message>
        <source>“%1” holds different types of value at different times, so it cannot be written in %2. Use one variable for each type.</source>
        <translation>“%1” berganti-ganti tipe data, jadi tidak bisa ditulis dalam %2. Pakai satu variabel untuk tiap tipe data.</translation>
    </message>
    <message>
        <source>To write “%1” in %2, its array needs one declaration, with a first index that is a plain number from 0 up.</source>
        <translation>Agar “%1” bisa ditulis dalam %2, array-nya perlu satu deklarasi, dengan indeks pertama berupa bilangan biasa mulai dari 0.</translation>
    </message>
    <message>
        <source>%2 might work out the parts of “%1” in another order. Put each call in a statement of its own.</source>
        <translation>%2 bisa saja menghitung bagian-bagian “%1” dengan urutan lain. Tulis tiap pemanggilan sebagai perintah sendiri.</translation>
    </message>
    <message>
        <source>%2 cannot share “%1” with a subprogram in this way. Let a function return the new value instead.</source>
        <translation>%2 tidak bisa berbagi “%1” dengan prosedur atau fungsi seperti ini. Sebagai gantinya, buat fungsi yang mengembalikan nilai barunya.</translation>
    </message>
    <message>
        <source>%2 counts bytes, not letters, so “%1” would go wrong on letters such as é or ক.</source>
        <translation>%2 menghitung byte, bukan huruf, jadi “%1” akan salah untuk huruf seperti é atau ক.</translation>
    </message>
    <message>
        <source>“%1” is too long, or nested too deeply, for %2.</source>
        <translation>“%1” terlalu panjang atau terlalu dalam bertingkat untuk %2.</translation>
    </message>
    <message>
        <source>On Windows, rand() has only 32768 outcomes, which is too few for “%1”.</source>
        <translation>Di Windows, rand() hanya punya 32768 kemungkinan, terlalu sedikit untuk “%1”.</translation>
    </message>
    <message>
        <source>“%1” has no declared type, so it is read as a whole number. If it can be something else, declare it.</source>
        <translation>Tipe data “%1” tidak dideklarasikan, jadi dibaca sebagai bilangan bulat. Kalau bisa berisi yang lain, deklarasikan dulu.</translation>
    </message>
    <message>
        <source>%2 counts bytes, not letters, so “%1” is right only if the input has no letters such as é or ক.</source>
        <translation>%2 menghitung byte, bukan huruf, jadi “%1” hanya benar kalau masukannya tidak berisi huruf seperti é atau ক.</translation>
    </message>
    <message>
        <source>The game calls “%2” by itself. Remove the line that calls it.</source>
        <translation>Permainan memanggil “%2” sendiri. Hapus baris yang memanggilnya.</translation>
    </message>
    <message>
        <source>To call a function, write brackets after its name.</source>
        <translation>Untuk memanggil fungsi, tulis tanda kurung setelah namanya.</translation>
    </message>
    <message>
        <source>“%1” is one of Python&apos;s own words. Choose another name.</source>
        <translation>“%1” adalah kata milik Python sendiri. Pilih nama lain.</translation>
    </message>
    <message>
        <source>“%1” compares a text with a number, and those are never equal.</source>
        <translation>“%1” membandingkan teks dengan bilangan, dan keduanya tidak pernah sama.</translation>
    </message>
    <message>
        <source>After “or”, “%1” on its own always counts as true.</source>
        <translation>Setelah “or”, “%1” yang berdiri sendiri selalu dianggap benar.</translation>
    </message>
    <message>
        <source>If you mean it as text, put it in quotes.</source>
        <translation>Kalau maksudmu teks, tulis di dalam tanda kutip.</translation>
    </message>
    <message>
        <source>That is too many names: a table has room for %2.</source>
        <translation>Namanya terlalu banyak: tabel hanya muat %2.</translation>
    </message>
    <message>
        <source>In algebra, every letter is a name. With longer names, use words such as AND and OR.</source>
        <translation>Dalam aljabar, setiap huruf adalah satu nama. Untuk nama yang lebih panjang, pakai kata seperti DAN dan ATAU.</translation>
    </message>
    <message>
        <source>Glassbox cannot match “%1” with the random picks of this task, so it cannot tell whether your program is right.</source>
        <translation>Glassbox tidak dapat mencocokkan “%1” dengan pilihan acak tugas ini, jadi tidak dapat memastikan apakah programmu benar.</translation>
    </message>
    <message>
        <source>A worksheet cannot say what this random step gives.</source>
        <translation>Lembar kerja tidak bisa menyebutkan hasil langkah acak ini.</translation>
    </message>
</context>
<context>
    <name>ProgramFile</name>
    <message>
        <source>The program; - is standard input.</source>
        <translation>Programnya; - berarti masukan standar.</translation>
    </message>
    <message>
        <source>Read the program in this notation, whatever the file is called.</source>
        <translation>Baca program dalam notasi ini, apa pun nama berkasnya.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Berkas “%1” tidak ada.</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>“%1” adalah folder, bukan berkas.</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>“%1” tidak bisa dibaca: %2</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Peringatan: %1</translation>
    </message>
</context>
<context>
    <name>ProgramJudge</name>
    <message>
        <source>The model solution cannot be read. %1</source>
        <translation>Contoh jawaban tidak bisa dibaca. %1</translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Terjawab: %1 dari %2</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Selesai: %1 dari %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>Checking… %1% done</source>
        <translation>Memeriksa… %1% selesai</translation>
    </message>
</context>
<context>
    <name>ProjectorFoot</name>
    <message>
        <source>One line back</source>
        <translation>Mundur satu baris</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <extracomment>A button: run one line.</extracomment>
        <translation>Langkah</translation>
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
        <extracomment>The space bar.</extracomment>
        <translation>Spasi</translation>
    </message>
</context>
<context>
    <name>Pupil</name>
    <message>
        <source>Type a name.</source>
        <translation>Ketik sebuah nama.</translation>
    </message>
    <message numerus="yes">
        <source>That name is too long. Use at most %Ln character(s).</source>
        <translation>
            <numerusform>Nama itu terlalu panjang. Pakai paling banyak %Ln karakter.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PupilButton</name>
    <message>
        <source>Add a pupil</source>
        <translation>Tambah siswa</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Siapa yang bermain?</translation>
    </message>
</context>
<context>
    <name>PupilForm</name>
    <message>
        <source>Fox</source>
        <translation>Rubah</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Katak</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kucing</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Harimau</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kelinci</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Gajah</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Monyet</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Penguin</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Singa</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Beruang</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>a pupil&apos;s</comment>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Gambarmu</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Ditambahkan: %1</translation>
    </message>
    <message>
        <source>Another pupil has this name. A number and the picture will tell the two apart.</source>
        <translation>Siswa lain sudah memakai nama ini. Nomor dan gambar akan membedakan keduanya.</translation>
    </message>
    <message>
        <source>A new pupil starts with no stars. The work so far stays with: %1</source>
        <extracomment>%1 is &quot;First pupil&quot;.</extracomment>
        <translation>Siswa baru mulai tanpa bintang. Pekerjaan sejauh ini tetap milik: %1</translation>
    </message>
    <message>
        <source>Add and play</source>
        <translation>Tambah dan main</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Add, then the next</source>
        <translation>Tambah, lalu berikutnya</translation>
    </message>
    <message>
        <source>Remove this pupil</source>
        <translation>Keluarkan dari daftar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nanti saja</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Add a pupil</source>
        <translation>Tambah siswa</translation>
    </message>
</context>
<context>
    <name>PupilTile</name>
    <message>
        <source>Playing now</source>
        <translation>Sedang bermain</translation>
    </message>
</context>
<context>
    <name>PupilsPage</name>
    <message>
        <source>Add a pupil</source>
        <translation>Tambah siswa</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nama dan gambar</translation>
    </message>
    <message>
        <source>Pick a pupil to change</source>
        <translation>Pilih siswa yang mau diubah</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Siapa yang bermain?</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Ketik namamu</translation>
    </message>
    <message>
        <source>Removed: %1. Their work is kept.</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Dikeluarkan: %1. Pekerjaannya tetap disimpan.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Rename, remove or bring back</source>
        <translation>Ganti nama, keluarkan, atau kembalikan</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Dikeluarkan: %1</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Kembalikan</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Drive</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>Tidak ada nilai setelah “%1”.</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>“%1” tidak memerlukan nilai.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Cari di:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nama berkas:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Jenis berkas:</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Bilah samping</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Buka</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Maju</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Folder induk</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Buat folder baru</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Folder baru</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Folder &amp;baru</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Tampilan daftar</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Tampilan terperinci</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Ganti nama</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Hapus</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Tampilkan berkas &amp;tersembunyi</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Yakin ingin menghapus “%1”?</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 sudah ada.
Mau menggantinya?</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Folder tidak ditemukan.
Periksa lagi namanya.</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Pilih</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Folder:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Folder</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Jenis</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Tanggal diubah</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Oke</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Ba&amp;tal</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Tutup</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>U&amp;langi</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Potong</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Salin</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Tempel</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Pilih semua</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ya</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Tidak</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Salin</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Pilih semua</translation>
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
        <translation>Setiap kode permainan memberi satu malam yang bisa dimenangi. Beri seluruh kelas kode yang sama, dan semua mendapat malam yang sama.</translation>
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
        <translation>Malam dengan kode %1</translation>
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
        <source>Free Annalyn&apos;s friend before dawn. Take one action in each watch.</source>
        <translation>Bebaskan sahabat Annalyn sebelum fajar. Lakukan satu tindakan tiap giliran jaga.</translation>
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
        <translation>Seranglah sekarang agar ksatria tak berdaya selama tiga giliran jaga.</translation>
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
        <translation>Bisa lebih cepat: di giliran jaga %1.</translation>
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
    <name>Remarks</name>
    <message>
        <source>Fewer</source>
        <translation>Ringkas</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Semua (%1)</translation>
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
        <translation>Strategi ini berhasil dalam semua %1 uji coba, dengan bilangan rahasia dari 1 sampai %2. Angka-angka ini hanya perkiraan.</translation>
    </message>
    <message>
        <source>Mean: %1 (best possible %2, distance %3).</source>
        <translation>Rata-rata: %1 (terbaik %2, selisih %3).</translation>
    </message>
    <message>
        <source>Fault: with low = %1 and high = %2 it guesses %3, which is outside them. A secret that leads there is %4.</source>
        <translation>Keliru: saat batas bawah (low) %1 dan batas atas (high) %2, tebakannya %3, di luar batas itu. Ini terjadi misalnya pada bilangan rahasia %4.</translation>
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
    <name>ReviewBar</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>RewardCard</name>
    <message>
        <source>You earned: %1</source>
        <extracomment>%1 is a thing, such as &quot;Toy train&quot;.</extracomment>
        <translation>Kamu mendapat: %1</translation>
    </message>
    <message>
        <source>Go and see it</source>
        <translation>Ayo lihat</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>First pupil</source>
        <translation>Siswa pertama</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Tanpa nama</translation>
    </message>
    <message>
        <source>There is no pupil “%1” here. The pupils are: %2</source>
        <translation>Di sini tidak ada siswa “%1”. Siswa yang ada: %2</translation>
    </message>
    <message>
        <source>Several pupils have that name. Give one of these: %1</source>
        <translation>Beberapa siswa memakai nama itu. Pilih salah satu: %1</translation>
    </message>
    <message>
        <source>This pupil was removed, and can be brought back in the window: %1</source>
        <translation>Siswa ini sudah dikeluarkan dari daftar, dan bisa dikembalikan di jendela: %1</translation>
    </message>
    <message>
        <source>No pupil can be added, because this folder is missing, read-only or full: %1</source>
        <translation>Siswa tidak bisa ditambahkan, karena folder ini tidak ada, hanya bisa dibaca, atau penuh: %1</translation>
    </message>
    <message>
        <source>This pupil is playing in another window. Close that one first.</source>
        <translation>Siswa ini sedang bermain di jendela lain. Tutup dulu jendela itu.</translation>
    </message>
    <message>
        <source>Nothing was changed, because this folder is missing, read-only or full: %1</source>
        <translation>Tidak ada yang diubah, karena folder ini tidak ada, hanya bisa dibaca, atau penuh: %1</translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message>
        <source>Your program starts with:</source>
        <translation>Programmu dimulai dengan:</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>Program sudah selesai.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1” bukan bilangan bulat.</translation>
    </message>
    <message>
        <source>Run a program in pseudocode, Python or C.</source>
        <translation>Jalankan program dalam pseudocode, Python, atau C.</translation>
    </message>
    <message>
        <source>Make the same random draws each time.</source>
        <translation>Buat undian acak yang sama setiap kali.</translation>
    </message>
    <message>
        <source>What the random draws give, in turn.</source>
        <translation>Hasil undian acak, secara berurutan.</translation>
    </message>
    <message>
        <source>Stop the program after this many steps.</source>
        <translation>Hentikan program setelah langkah sebanyak ini.</translation>
    </message>
    <message>
        <source>Save a trace table, with a row for each step.</source>
        <translation>Simpan tabel telusur, dengan satu baris untuk tiap langkah.</translation>
    </message>
    <message>
        <source>That file is the program itself. Choose another name.</source>
        <translation>Berkas itu adalah programnya sendiri. Pilih nama lain.</translation>
    </message>
    <message numerus="yes">
        <source>The trace table holds only the first %Ln steps.</source>
        <translation>
            <numerusform>Tabel telusur hanya memuat %Ln langkah pertama.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaveNotice</name>
    <message>
        <source>A save was damaged, so its good copy was loaded. The damaged file is kept here: %1</source>
        <translation>Ada simpanan yang rusak, jadi salinannya yang baik dimuat. Berkas yang rusak disimpan di sini: %1</translation>
    </message>
    <message>
        <source>A save was damaged and has no good copy, so that part starts anew. The damaged file is kept here: %1</source>
        <translation>Ada simpanan yang rusak tanpa salinan yang baik, jadi bagian itu dimulai dari awal. Berkas yang rusak disimpan di sini: %1</translation>
    </message>
    <message>
        <source>A newer Glassbox wrote this save, so it is left untouched: %1</source>
        <translation>Simpanan ini dibuat oleh Glassbox yang lebih baru, jadi tidak diubah: %1</translation>
    </message>
    <message>
        <source>This save cannot be read, so it is left untouched: %1</source>
        <translation>Simpanan ini tidak bisa dibaca, jadi tidak diubah: %1</translation>
    </message>
    <message>
        <source>Your work is not saved yet. This folder is read-only or its disk is full, so nothing can be saved there: %1</source>
        <translation>Pekerjaanmu belum tersimpan. Folder ini hanya bisa dibaca atau disknya penuh, jadi tidak bisa dipakai menyimpan: %1</translation>
    </message>
    <message>
        <source>Your work is not saved yet. If you use a USB stick, put it in. This folder is missing: %1</source>
        <translation>Pekerjaanmu belum tersimpan. Kalau kamu memakai flashdisk, colokkan dulu. Folder ini tidak ditemukan: %1</translation>
    </message>
    <message>
        <source>Another Glassbox is already using these saves. What you do in this window is kept in a folder of its own: %1</source>
        <translation>Glassbox lain sedang memakai simpanan ini. Pekerjaanmu di jendela ini disimpan di folder tersendiri: %1</translation>
    </message>
    <message>
        <source>The saves here now are not the ones you started with, so they are left untouched. Your work is kept in a folder of its own: %1</source>
        <translation>Simpanan yang ada di sini bukan yang kamu pakai sejak awal, jadi tidak diubah. Pekerjaanmu disimpan di folder tersendiri: %1</translation>
    </message>
    <message>
        <source>Your work is saved in this folder for now: %1</source>
        <translation>Untuk sementara, pekerjaanmu disimpan di folder ini: %1</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll</source>
        <translation>Gulir</translation>
    </message>
</context>
<context>
    <name>SeedField</name>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a random game is made.</extracomment>
        <translation>Kode permainan</translation>
    </message>
    <message>
        <source>Pick a random seed</source>
        <translation>Acak kode permainan</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Many lines ran at full speed, and were not recorded.</source>
        <translation>Banyak baris berjalan dengan kecepatan penuh dan tidak direkam.</translation>
    </message>
    <message>
        <source>A call begins: %1.</source>
        <extracomment>%1 is a function with its values, such as factorial(3).</extracomment>
        <translation>Panggilan dimulai: %1.</translation>
    </message>
    <message>
        <source>This line makes a call, and waits until it is over.</source>
        <translation>Baris ini melakukan panggilan, lalu menunggu sampai selesai.</translation>
    </message>
    <message>
        <source>%1 is over, and gives back %2.</source>
        <extracomment>%1 is a function with its values, and %2 is its result.</extracomment>
        <translation>%1 selesai dan mengembalikan %2.</translation>
    </message>
    <message>
        <source>This value chooses the case that runs.</source>
        <translation>Nilai ini memilih kasus yang dijalankan.</translation>
    </message>
    <message>
        <source>The test is true, so its lines run.</source>
        <translation>Syaratnya benar, jadi baris-barisnya dijalankan.</translation>
    </message>
    <message>
        <source>The test is false, so its lines are skipped.</source>
        <translation>Syaratnya salah, jadi baris-barisnya dilewati.</translation>
    </message>
    <message>
        <source>The loop goes round.</source>
        <translation>Perulangan berlanjut.</translation>
    </message>
    <message>
        <source>The loop ends.</source>
        <translation>Perulangan selesai.</translation>
    </message>
    <message>
        <source>This part is true.</source>
        <translation>Bagian ini benar.</translation>
    </message>
    <message>
        <source>This part is false.</source>
        <translation>Bagian ini salah.</translation>
    </message>
    <message>
        <source>The loop is left at once.</source>
        <translation>Program langsung keluar dari perulangan.</translation>
    </message>
    <message>
        <source>The rest of this round is skipped.</source>
        <translation>Sisa putaran ini dilewati.</translation>
    </message>
    <message>
        <source>The call is over.</source>
        <translation>Panggilan selesai.</translation>
    </message>
    <message>
        <source>The program stops.</source>
        <translation>Program berhenti.</translation>
    </message>
    <message>
        <source>The line has run.</source>
        <translation>Baris ini sudah dijalankan.</translation>
    </message>
    <message>
        <source>It reads “%1”.</source>
        <translation>Program membaca “%1”.</translation>
    </message>
    <message>
        <source>It prints “%1”.</source>
        <translation>Program mencetak “%1”.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <extracomment>%1 is the name of a variable.</extracomment>
        <translation>%1 sekarang %2.</translation>
    </message>
</context>
<context>
    <name>SetCard</name>
    <message>
        <source>Title of the set</source>
        <translation>Judul paket</translation>
    </message>
    <message>
        <source>Tick a whole lesson, or single tasks. They go into one file for your pupils.</source>
        <translation>Centang satu pelajaran utuh, atau tugas satu per satu. Semuanya masuk ke satu berkas untuk siswamu.</translation>
    </message>
    <message>
        <source>Test: no hints, and only you see the verdicts</source>
        <translation>Ulangan: tanpa petunjuk, dan hanya kamu yang melihat hasilnya</translation>
    </message>
    <message>
        <source>Saving mends the set that you gave out. Pupils keep their work.</source>
        <translation>Menyimpan akan memperbaiki paket yang sudah dibagikan. Pekerjaan siswa tetap ada.</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Buat salinan</translation>
    </message>
</context>
<context>
    <name>SetCommand</name>
    <message>
        <source>Put tasks into one file for pupils.</source>
        <translation>Masukkan tugas-tugas ke satu berkas untuk siswa.</translation>
    </message>
    <message>
        <source>The title that pupils see.</source>
        <translation>Judul yang dilihat siswa.</translation>
    </message>
    <message>
        <source>Make it a test: no hints, and verdicts only for the teacher.</source>
        <translation>Jadikan ulangan: tanpa petunjuk, dan hasilnya hanya untuk guru.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Berkas yang akan ditulis.</translation>
    </message>
    <message>
        <source>The id of a built-in task or of a lesson, or a task file.</source>
        <translation>Id tugas bawaan atau pelajaran, atau berkas tugas.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>Nama berkas harus berakhiran %1.</translation>
    </message>
    <message numerus="yes">
        <source>The set has %Ln task(s).</source>
        <translation>
            <numerusform>Paket ini berisi %Ln tugas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetPage</name>
    <message>
        <source>Your sets</source>
        <translation>Paketmu</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>Simpan paket</translation>
    </message>
    <message>
        <source>No work is set yet</source>
        <translation>Belum ada paket tugas</translation>
    </message>
    <message>
        <source>This is a test. There are no hints, and only your teacher sees what is right. You can change your answers until you hand in.</source>
        <translation>Ini ulangan. Tidak ada petunjuk, dan hanya gurumu yang melihat mana yang benar. Kamu boleh mengubah jawaban sampai mengumpulkannya.</translation>
    </message>
    <message>
        <source>When your teacher gives you a file of tasks, open it here.</source>
        <translation>Kalau gurumu memberi berkas tugas, bukalah di sini.</translation>
    </message>
    <message>
        <source>Your other set work</source>
        <translation>Paket tugasmu yang lain</translation>
    </message>
    <message>
        <source>Open set work…</source>
        <translation>Buka paket tugas…</translation>
    </message>
</context>
<context>
    <name>SetWork</name>
    <message>
        <source>This Glassbox has no task “%1”.</source>
        <translation>Glassbox ini tidak punya tantangan “%1”.</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>Tantangan %1: %2</translation>
    </message>
    <message>
        <source>Two of the tasks have the id “%1”.</source>
        <translation>Dua tantangan memakai id “%1”.</translation>
    </message>
    <message>
        <source>A set needs a title, of at most %1 characters.</source>
        <translation>Paket perlu judul, paling banyak %1 karakter.</translation>
    </message>
    <message>
        <source>A set needs at least one task, and at most %1.</source>
        <translation>Paket perlu paling sedikit satu tugas, dan paling banyak %1.</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Warna</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Ikuti sistem</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Terang</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Gelap</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Ukuran teks</translation>
    </message>
    <message>
        <source>Moving pictures</source>
        <translation>Gambar bergerak</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Time between updates: %1 milliseconds</source>
        <translation>Waktu di antara detak: %1 milidetik</translation>
    </message>
</context>
<context>
    <name>SharedFile</name>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>“%1” tidak bisa dibaca: %2</translation>
    </message>
    <message>
        <source>Such a file can be at most %1 MiB long.</source>
        <translation>Berkas seperti ini paling besar %1 MiB.</translation>
    </message>
    <message>
        <source>This is not a text in UTF-8. Save it again with that encoding.</source>
        <translation>Ini bukan teks UTF-8. Simpan lagi dengan pengodean itu.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short, at line %1.</source>
        <translation>Berkas ini rusak atau terpotong, di baris %1.</translation>
    </message>
    <message>
        <source>This is not a file of the kind “%1”.</source>
        <translation>Ini bukan berkas jenis “%1”.</translation>
    </message>
    <message>
        <source>A newer Glassbox made this file. Open it with that one.</source>
        <translation>Berkas ini dibuat oleh Glassbox yang lebih baru. Bukalah dengan versi itu.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing or makes no sense.</source>
        <translation>Berkas ini rusak: “%1” tidak ada atau tidak masuk akal.</translation>
    </message>
</context>
<context>
    <name>SheetPreview</name>
    <message>
        <source>Worksheet</source>
        <translation>Lembar kerja</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Kunci jawaban</translation>
    </message>
    <message>
        <source>Previous copy</source>
        <translation>Salinan sebelumnya</translation>
    </message>
    <message>
        <source>Next copy</source>
        <translation>Salinan berikutnya</translation>
    </message>
</context>
<context>
    <name>SolutionCard</name>
    <message>
        <source>Title of the task</source>
        <translation>Judul tugas</translation>
    </message>
    <message>
        <source>What should the program read, and what should it print?</source>
        <translation>Apa yang harus dibaca program, dan apa yang harus dicetaknya?</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notasi</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
    <message>
        <source>Take the model solution from a file</source>
        <translation>Ambil contoh jawaban dari berkas</translation>
    </message>
    <message>
        <source>Model solution</source>
        <translation>Contoh jawaban</translation>
    </message>
    <message>
        <source>Write a program that does it.</source>
        <translation>Tulis program yang melakukannya.</translation>
    </message>
</context>
<context>
    <name>SourcePicker</name>
    <message>
        <source>Open a program or a task</source>
        <translation>Buka program atau tugas</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>No answer</source>
        <translation>Tanpa jawaban</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Tidak dinilai</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>Tidak jalan</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Keliru</translation>
    </message>
    <message>
        <source>Undecided</source>
        <extracomment>Glassbox cannot tell whether an answer is right.</extracomment>
        <translation>Belum pasti</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Berhasil</translation>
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
    <name>Startup</name>
    <message>
        <source>There is no display to open the window on. The console commands need none: “glassbox --help” lists them.</source>
        <translation>Tidak ada layar grafis untuk membuka jendela. Perintah konsol tidak memerlukannya: lihat daftarnya dengan “glassbox --help”.</translation>
    </message>
</context>
<context>
    <name>StepView</name>
    <message>
        <source>Back to the editor</source>
        <translation>Kembali ke editor</translation>
    </message>
</context>
<context>
    <name>StrategyRecording</name>
    <message>
        <source>Try %1</source>
        <translation>Percobaan %1</translation>
    </message>
    <message>
        <source>The program has ended. Go back, or start with a new secret.</source>
        <translation>Program selesai. Mundur, atau mulai dengan bilangan rahasia baru.</translation>
    </message>
</context>
<context>
    <name>TabCard</name>
    <message>
        <source>Trace table</source>
        <translation>Tabel telusur</translation>
    </message>
    <message>
        <source>Ways to see it</source>
        <translation>Cara melihatnya</translation>
    </message>
    <message>
        <source>Save the table for a spreadsheet</source>
        <translation>Simpan tabel untuk spreadsheet</translation>
    </message>
    <message>
        <source>Show the scene again</source>
        <translation>Tampilkan gambar lagi</translation>
    </message>
    <message>
        <source>Make this larger</source>
        <translation>Perbesar</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Keluaran</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>A special pet</source>
        <translation>Peliharaan istimewa</translation>
    </message>
    <message>
        <source>This pet starts with stats that were chosen for it. Make it live for ever, if that can be done.</source>
        <translation>Peliharaan ini mulai dengan nilai yang sudah dipilihkan untuknya. Buat ia hidup selamanya, kalau bisa.</translation>
    </message>
    <message>
        <source>The pet needs three things: sleep, meals, and more food when the basket is empty.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Peliharaan perlu tiga hal: tidur, makan, dan makanan baru saat keranjang kosong.</translation>
    </message>
    <message>
        <source>The whole program</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Seluruh program</translation>
    </message>
    <message>
        <source>Write all four rules as functions of one program. Each gives true or false, and is tried on all 16 rows.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis keempat aturan sebagai fungsi dalam satu program. Tiap fungsi memberi benar atau salah, dan dicoba pada semua 16 baris.</translation>
    </message>
    <message>
        <source>The first function is done. The others have the same shape.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Fungsi pertama sudah selesai. Bentuk fungsi lainnya sama.</translation>
    </message>
    <message>
        <source>Python writes and, or, not. C writes &amp;&amp;, ||, !.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Python menulis and, or, not. C menulis &amp;&amp;, ||, !.</translation>
    </message>
    <message>
        <source>FUNCTION fast_attack(knight)
    RETURN NOT knight
END FUNCTION

FUNCTION spy(knight, archer, prisoner)
    RETURN ___
END FUNCTION

FUNCTION signal(archer, prisoner)
    RETURN ___
END FUNCTION

FUNCTION free(knight, archer, prisoner, dog)
    RETURN ___
END FUNCTION</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>FUNCTION serangan_cepat(ksatria)
    RETURN NOT ksatria
END FUNCTION

FUNCTION mengintai(ksatria, pemanah, tawanan)
    RETURN ___
END FUNCTION

FUNCTION isyarat(pemanah, tawanan)
    RETURN ___
END FUNCTION

FUNCTION bebaskan(ksatria, pemanah, tawanan, anjing)
    RETURN ___
END FUNCTION</translation>
    </message>
    <message>
        <source>def can_fast_attack(knight):
    return not knight

def can_spy(knight, archer, prisoner):
    return ___

def can_signal_prisoner(archer, prisoner):
    return ___

def can_free_prisoner(knight, archer, prisoner, dog):
    return ___</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>def can_fast_attack(knight):
    return not knight

def can_spy(knight, archer, prisoner):
    return ___

def can_signal_prisoner(archer, prisoner):
    return ___

def can_free_prisoner(knight, archer, prisoner, dog):
    return ___</translation>
    </message>
    <message>
        <source>#include &lt;stdbool.h&gt;

bool can_fast_attack(bool knight) {
    return !knight;
}

bool can_spy(bool knight, bool archer, bool prisoner) {
    return ___;
}

bool can_signal_prisoner(bool archer, bool prisoner) {
    return ___;
}

bool can_free_prisoner(bool knight, bool archer, bool prisoner, bool dog) {
    return ___;
}</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>#include &lt;stdbool.h&gt;

bool can_fast_attack(bool knight) {
    return !knight;
}

bool can_spy(bool knight, bool archer, bool prisoner) {
    return ___;
}

bool can_signal_prisoner(bool archer, bool prisoner) {
    return ___;
}

bool can_free_prisoner(bool knight, bool archer, bool prisoner, bool dog) {
    return ___;
}</translation>
    </message>
    <message>
        <source>Fill in the blank</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Isi bagian yang kosong</translation>
    </message>
    <message>
        <source>Finish the rule for the signal. A name is true when that person is awake.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Lengkapi aturan isyarat. Sebuah nama bernilai benar jika orang itu bangun.</translation>
    </message>
    <message>
        <source>Who knows bird calls, and must not be awake?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Siapa yang paham siulan burung? Dialah yang tidak boleh bangun.</translation>
    </message>
    <message>
        <source>Put archer in place of the blank.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tulis pemanah di bagian yang kosong.</translation>
    </message>
    <message>
        <source>prisoner and not ___</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>tawanan dan tidak ___</translation>
    </message>
    <message>
        <source>Fast attack</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Serangan cepat</translation>
    </message>
    <message>
        <source>Write the rule for the fast attack.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis aturan serangan cepat.</translation>
    </message>
    <message>
        <source>Only one of the four facts matters here.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Di sini hanya satu dari empat fakta yang berpengaruh.</translation>
    </message>
    <message>
        <source>The name knight is true when he is awake. Which word turns that round?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Nama “ksatria” bernilai benar jika ia bangun. Kata apa yang membaliknya?</translation>
    </message>
    <message>
        <source>The master key</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kunci segala pintu</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators, without AND.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis aturan untuk membebaskan tawanan dengan operator sesedikit mungkin, tanpa DAN.</translation>
    </message>
    <message>
        <source>Start from the shortest form that has AND.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mulailah dari bentuk tersingkat yang memakai DAN.</translation>
    </message>
    <message>
        <source>De Morgan&apos;s law: x and y is the same as not (not x or not y).</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hukum De Morgan: x dan y sama dengan tidak (tidak x atau tidak y).</translation>
    </message>
    <message>
        <source>Two NOTs in a row cancel each other out.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Dua TIDAK berturut-turut saling meniadakan.</translation>
    </message>
    <message>
        <source>Free, as short as can be</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Bebaskan, sesingkat mungkin</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis aturan untuk membebaskan tawanan dengan operator sesedikit mungkin.</translation>
    </message>
    <message>
        <source>Both ways need the archer asleep. Say that only once.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kedua cara butuh pemanah tidur. Tulis itu sekali saja.</translation>
    </message>
    <message>
        <source>If the prisoner is awake and both guards sleep, does it matter where the dog is?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Jika tawanan bangun dan kedua penjaga tidur, apakah penting di mana anjing berada?</translation>
    </message>
    <message>
        <source>Start like this: not archer and (dog or ___)</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mulailah begini: tidak pemanah dan (anjing atau ___)</translation>
    </message>
    <message>
        <source>Free, without OR</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Bebaskan, tanpa ATAU</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner another way.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis aturan untuk membebaskan tawanan dengan cara lain.</translation>
    </message>
    <message>
        <source>Freeing works unless both ways fail.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tawanan gagal dibebaskan hanya jika kedua cara gagal.</translation>
    </message>
    <message>
        <source>De Morgan&apos;s law: x or y is the same as not (not x and not y).</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hukum De Morgan: x atau y sama dengan tidak (tidak x dan tidak y).</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Bebaskan</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner. The name dog is true when the dog is here.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis aturan untuk membebaskan tawanan. Nama “anjing” bernilai benar jika anjing ikut.</translation>
    </message>
    <message>
        <source>There are two ways to succeed. Put each in brackets, and join them with OR.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ada dua cara untuk berhasil. Taruh masing-masing dalam kurung, lalu gabungkan dengan ATAU.</translation>
    </message>
    <message>
        <source>The first way is: dog and not archer</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Cara pertama: anjing dan tidak pemanah</translation>
    </message>
    <message>
        <source>The second way joins three things with AND, and two of them need NOT.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Cara kedua menggabungkan tiga hal dengan DAN, dan dua di antaranya perlu TIDAK.</translation>
    </message>
    <message>
        <source>Only NAND</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Hanya NAND</translation>
    </message>
    <message>
        <source>One kind of gate can build any rule: x nand y is the same as not (x and y). Write the rule for the signal with it alone.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Satu jenis gerbang bisa membangun aturan apa pun: x nand y sama dengan tidak (x dan y). Tulis aturan isyarat hanya dengan gerbang itu.</translation>
    </message>
    <message>
        <source>What is x nand x when x is true? And when it is false?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Berapa x nand x kalau x benar? Dan kalau x salah?</translation>
    </message>
    <message>
        <source>So archer nand archer says that the archer is asleep. Join it to prisoner with another nand.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Jadi pemanah nand pemanah berarti pemanah sedang tidur. Gabungkan dengan tawanan memakai satu nand lagi.</translation>
    </message>
    <message>
        <source>That gives the opposite of the rule. Turn it round as you did the archer.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hasilnya kebalikan dari aturan itu. Balikkan seperti kamu membalik pemanah tadi.</translation>
    </message>
    <message>
        <source>Signal, without AND</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Isyarat, tanpa DAN</translation>
    </message>
    <message>
        <source>Write the rule for the signal another way.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis aturan isyarat dengan cara lain.</translation>
    </message>
    <message>
        <source>A signal fails if the archer is awake or the prisoner is asleep. Write that first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Isyarat gagal jika pemanah bangun atau tawanan tidur. Tulis itu dulu.</translation>
    </message>
    <message>
        <source>Put all of it in brackets, with NOT in front.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Taruh semuanya dalam kurung, dengan TIDAK di depannya.</translation>
    </message>
    <message>
        <source>Signal</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Isyarat</translation>
    </message>
    <message>
        <source>Write the whole rule for the signal yourself.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis sendiri seluruh aturan isyarat.</translation>
    </message>
    <message>
        <source>Two things must both hold, so join them with AND.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Dua hal harus sama-sama terpenuhi, jadi gabungkan dengan DAN.</translation>
    </message>
    <message>
        <source>One of the two is about someone asleep, so it needs NOT.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Salah satunya tentang orang yang tidur, jadi perlu TIDAK.</translation>
    </message>
    <message>
        <source>Spy, without OR</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Mengintai, tanpa ATAU</translation>
    </message>
    <message>
        <source>Write the rule for spying another way.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis aturan untuk mengintai dengan cara lain.</translation>
    </message>
    <message>
        <source>When is spying not possible? Write that first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kapan kamu tidak bisa mengintai? Tulis itu dulu.</translation>
    </message>
    <message>
        <source>Spy</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Mengintai</translation>
    </message>
    <message>
        <source>Write the rule for spying.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis aturan untuk mengintai.</translation>
    </message>
    <message>
        <source>The knight, the archer and the prisoner all count. The dog does not.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ksatria, pemanah, dan tawanan semuanya dihitung. Anjing tidak.</translation>
    </message>
    <message>
        <source>OR is true when at least one of its sides is true. Use it twice.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ATAU bernilai benar jika setidaknya satu sisinya benar. Pakai dua kali.</translation>
    </message>
    <message>
        <source>Leave it to chance</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Untung-untungan</translation>
    </message>
    <message>
        <source>Pick at random, but never a number that has been ruled out. From 1 to 100, the mean must stay below 8 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Pilih secara acak (random), tetapi jangan bilangan yang sudah tersingkir. Dari 1 sampai 100, rata-ratanya harus di bawah 8 percobaan.</translation>
    </message>
    <message>
        <source>random(1, 100) forgets every answer that it has been given.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>random(1, 100) selalu memilih secara acak dari 1 sampai 100, jadi semua jawaban sebelumnya terlupakan.</translation>
    </message>
    <message>
        <source>The two ends of what is still possible are low and high.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bilangan yang masih mungkin ada di antara batas bawah (low) dan batas atas (high).</translation>
    </message>
    <message>
        <source>random(___, ___)</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>random(___, ___)</translation>
    </message>
    <message>
        <source>Fourteen tries</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Empat belas percobaan</translation>
    </message>
    <message>
        <source>Again Lumi says “too high” only once. Now find any secret from 1 to 100 within 14 tries, which is the best possible.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Lagi-lagi Lumi hanya berkata “terlalu tinggi” sekali. Kini temukan setiap bilangan rahasia dari 1 sampai 100 dalam 14 percobaan, hasil terbaik yang mungkin.</translation>
    </message>
    <message>
        <source>Each jump uses a try, so one try fewer is left for counting up after it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Setiap lompatan memakai satu percobaan, jadi sisa untuk menghitung naik berkurang satu.</translation>
    </message>
    <message>
        <source>Make each jump one shorter than the last: 14, then 13, then 12.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Buat setiap lompatan satu lebih pendek daripada sebelumnya: 14, lalu 13, lalu 12.</translation>
    </message>
    <message>
        <source>Guess 14, 27, 39, 50, 60 and so on. low tells you how far you have come.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tebak 14, 27, 39, 50, 60, dan seterusnya. Batas bawah (low) menunjukkan sudah sampai mana kamu.</translation>
    </message>
    <message>
        <source>Your own strategy</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Strategimu sendiri</translation>
    </message>
    <message>
        <source>Write any way to pick the next guess from low and high. It is played against every secret in the range that you choose.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis cara apa saja untuk memilih tebakan berikutnya dari batas bawah (low) dan batas atas (high). Cara itu diuji pada setiap bilangan rahasia dalam rentang pilihanmu.</translation>
    </message>
    <message>
        <source>Try a quarter of the way, or a random step, and compare the bars.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Coba seperempat jarak, atau langkah acak, lalu bandingkan diagram batangnya.</translation>
    </message>
    <message>
        <source>low + (high - low) / 3</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>low + (high - low) / 3</translation>
    </message>
    <message>
        <source>Start low</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Mulai dari bawah</translation>
    </message>
    <message>
        <source>Seven tries leave room to spare. Make the first guess as small as it can be, and still find any secret from 1 to 100 within 7 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tujuh percobaan masih longgar. Buat tebakan pertama sekecil mungkin, tetapi tetap temukan setiap bilangan rahasia dari 1 sampai 100 dalam 7 percobaan.</translation>
    </message>
    <message>
        <source>After the first guess, 6 tries are left. Halving uses them best.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Setelah tebakan pertama, tersisa 6 percobaan. Yang paling hemat adalah cara bagi dua.</translation>
    </message>
    <message>
        <source>With 1, 2 and 3 tries, halving can search 1, 3 and 7 numbers. How many with 6?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Dengan 1, 2, dan 3 percobaan, cara bagi dua bisa mencari di antara 1, 3, dan 7 bilangan. Berapa dengan 6 percobaan?</translation>
    </message>
    <message>
        <source>At most 63 numbers may lie above the first guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Paling banyak 63 bilangan boleh berada di atas tebakan pertama.</translation>
    </message>
    <message>
        <source>if low == 1 and high == 100 then return ___
return ___</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>if low == 1 and high == 100 then return ___
return ___</translation>
    </message>
    <message>
        <source>Guess the middle</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tebak tengahnya</translation>
    </message>
    <message>
        <source>The secret is between low and high. Fill the blank so that the guess is in the middle, and any secret from 1 to 100 is found within 7 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Bilangan rahasia ada di antara batas bawah (low) dan batas atas (high). Isi bagian kosong agar tebakannya di tengah, dan setiap bilangan rahasia dari 1 sampai 100 ditemukan dalam 7 percobaan.</translation>
    </message>
    <message>
        <source>The middle of 10 and 20 is 15. What do you do to their sum?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Titik tengah 10 dan 20 adalah 15. Jumlahnya harus diapakan?</translation>
    </message>
    <message>
        <source>Divide the sum by 2. Division here always rounds down.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bagi jumlahnya dengan 2. Pembagian di sini selalu dibulatkan ke bawah.</translation>
    </message>
    <message>
        <source>(low + high) / ___</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>(low + high) / ___</translation>
    </message>
    <message>
        <source>Mend the search</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Perbaiki pencariannya</translation>
    </message>
    <message>
        <source>This strategy has a bug. Mend it, so that any secret from 1 to 1,000,000 is found within 20 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Strategi ini punya kesalahan. Perbaiki agar setiap bilangan rahasia dari 1 sampai 1.000.000 ditemukan dalam 20 percobaan.</translation>
    </message>
    <message>
        <source>Check it as it is, and look at the guess that goes wrong.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Periksa apa adanya, lalu lihat tebakan yang keliru.</translation>
    </message>
    <message>
        <source>step is a distance, not a place on the number line. Where does it start from?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Langkah (step) adalah jarak, bukan letak di garis bilangan. Dari mana jarak itu dimulai?</translation>
    </message>
    <message>
        <source>Add step to low.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tambahkan langkah (step) ke batas bawah (low).</translation>
    </message>
    <message>
        <source>step = (high - low) / 2
return step</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>step = (high - low) / 2
return step</translation>
    </message>
    <message>
        <source>Only one “too high”</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Hanya satu “terlalu tinggi”</translation>
    </message>
    <message>
        <source>Lumi will say “too high” only once in a game. Find any secret from 1 to 100 within 20 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Lumi hanya mau berkata “terlalu tinggi” sekali dalam satu permainan. Temukan setiap bilangan rahasia dari 1 sampai 100 dalam 20 percobaan.</translation>
    </message>
    <message>
        <source>As long as high is 100, you have not heard “too high” yet.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Selama batas atas (high) masih 100, kamu belum mendengar “terlalu tinggi”.</translation>
    </message>
    <message>
        <source>After it, only one guess can never be too high. Before it, you can jump.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Sesudahnya, hanya satu tebakan yang pasti tidak terlalu tinggi. Sebelumnya, kamu boleh melompat.</translation>
    </message>
    <message>
        <source>If high &lt; 100, guess low. Otherwise jump to low + 9, but never past high: min helps.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Jika batas atas (high) kurang dari 100, tebak batas bawah (low). Selain itu lompat ke low + 9, tetapi jangan melewati high: min memilih bilangan yang lebih kecil.</translation>
    </message>
    <message>
        <source>The slowest search</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Pencarian paling lambat</translation>
    </message>
    <message>
        <source>Write a strategy, without random, that finds every secret from 1 to 100 but needs all 100 tries for one of them.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tanpa memilih secara acak (random), tulis strategi yang menemukan setiap bilangan rahasia dari 1 sampai 100, tetapi perlu 100 percobaan untuk salah satunya.</translation>
    </message>
    <message>
        <source>Each guess should rule out only itself.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Setiap tebakan hanya boleh menyingkirkan dirinya sendiri.</translation>
    </message>
    <message>
        <source>Always guess the lowest number that is still possible. It has a name.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Selalu tebak bilangan terendah yang masih mungkin. Bilangan itu punya nama.</translation>
    </message>
    <message>
        <source>The last coins</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Koin terakhir</translation>
    </message>
    <message>
        <source>Buy and use three potions in the first turn. After that nap, and buy food and feed as soon as you can.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Beli dan pakai tiga ramuan pada giliran pertama. Setelah itu tidurkan, lalu beli makanan dan beri makan secepatnya.</translation>
    </message>
    <message>
        <source>Dinner time</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Waktunya makan</translation>
    </message>
    <message>
        <source>A caretaker is a program that runs after every update. Fill the blank with a number, so that the pet lives for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Pengasuh adalah program yang berjalan setelah setiap detak jam. Isi bagian kosong dengan bilangan, agar peliharaan hidup selamanya.</translation>
    </message>
    <message>
        <source>nap
if food == 0 then buy_food
if hunger &gt;= ___ then feed</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>tidur
jika makanan == 0 maka beli_makanan
jika lapar &gt;= ___ maka beri_makan</translation>
    </message>
    <message>
        <source>Get well soon</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Lekas sembuh</translation>
    </message>
    <message>
        <source>This pet starts with Health 40. Make it live for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Peliharaan ini mulai dengan Kesehatan 40. Buat ia hidup selamanya.</translation>
    </message>
    <message>
        <source>Check the answer as it is, and look at Money in the chart of supplies.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Periksa jawaban apa adanya, lalu lihat Uang pada grafik persediaan.</translation>
    </message>
    <message>
        <source>nap
buy_food
feed</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>tidur
beli_makanan
beri_makan</translation>
    </message>
    <message>
        <source>Your own caretaker</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Pengasuhmu sendiri</translation>
    </message>
    <message>
        <source>Write a caretaker from nothing. The pet lives for ever if its six stats come back to values that they had before.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis pengasuh dari nol. Peliharaan hidup selamanya jika keenam statusnya kembali ke nilai yang pernah dimilikinya.</translation>
    </message>
    <message>
        <source>If it falls asleep by itself, it wakes up hungrier than its Money can pay for.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Jika tertidur sendiri, ia bangun sangat lapar, dan Uangnya tidak cukup untuk makanan sebanyak itu.</translation>
    </message>
    <message>
        <source>A refused action does no harm. Try nap, buy_food and feed, each on its own line.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tidak apa-apa jika suatu tindakan ditolak. Coba tidur, beli_makanan, dan beri_makan, masing-masing di barisnya sendiri.</translation>
    </message>
    <message>
        <source>Potions only</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Hanya ramuan</translation>
    </message>
    <message>
        <source>Feeding is not allowed. Keep the pet alive for a million updates.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tidak boleh memberi makan. Jaga peliharaan tetap hidup selama sejuta detak.</translation>
    </message>
    <message>
        <source>However high Hunger is, it costs only 1 Health in each update.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Setinggi apa pun Lapar, Kesehatan hanya turun 1 pada setiap detak.</translation>
    </message>
    <message>
        <source>In 9 updates a healthy pet earns 9 Money. What does that buy?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Dalam 9 detak, peliharaan yang sehat mendapat 9 Uang. Itu cukup untuk membeli apa?</translation>
    </message>
    <message>
        <source>Just in time</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tepat waktu</translation>
    </message>
    <message>
        <source>The Money buys just enough potions, so stop the starving at once. An action may be written many times.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Uangnya pas-pasan untuk ramuan, jadi hentikan kelaparan segera. Satu tindakan boleh ditulis berkali-kali.</translation>
    </message>
    <message>
        <source>Be both players</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Jadilah kedua pemain</translation>
    </message>
    <message>
        <source>Read max_tries, and pick a random secret from 1 to 100. Player B picks at random among the numbers that are still possible. Say “too high” or “too low” after each miss, and end with either “wins” or “gives up”.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca batas percobaan (max_tries), lalu pilih bilangan rahasia acak dari 1 sampai 100. Pemain B memilih acak di antara bilangan yang masih mungkin. Katakan “terlalu tinggi” atau “terlalu rendah” setiap kali meleset, dan akhiri dengan “menang” atau “menyerah”.</translation>
    </message>
    <message>
        <source>Keep the lowest and the highest number that are still possible, and pick between them.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Simpan bilangan terkecil dan terbesar yang masih mungkin, lalu pilih di antara keduanya.</translation>
    </message>
    <message>
        <source>After “too high” the highest is one below the pick. After “too low” the lowest is one above it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Setelah “terlalu tinggi”, yang terbesar adalah satu di bawah tebakan. Setelah “terlalu rendah”, yang terkecil adalah satu di atasnya.</translation>
    </message>
    <message>
        <source>A win on the very last try is a win. Each game has just one ending.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Menang pada percobaan terakhir tetaplah menang. Tiap permainan hanya punya satu akhir.</translation>
    </message>
    <message>
        <source>READ(max_tries)
secret ← RANDOM(1, 100)
low ← 1
high ← 100
PRINT(&quot;Player B gives up&quot;)</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>READ(max_tries)
secret ← RANDOM(1, 100)
low ← 1
high ← 100
PRINT(&quot;Pemain B menyerah&quot;)</translation>
    </message>
    <message>
        <source>import random

max_tries = int(input())
secret = random.randint(1, 100)
low = 1
high = 100
print(&quot;Player B gives up&quot;)</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>import random

max_tries = int(input())
secret = random.randint(1, 100)
low = 1
high = 100
print(&quot;Pemain B menyerah&quot;)</translation>
    </message>
    <message>
        <source>#include &lt;stdio.h&gt;
#include &lt;stdlib.h&gt;
#include &lt;time.h&gt;

int main(void) {
    int max_tries;
    scanf(&quot;%d&quot;, &amp;max_tries);
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    int low = 1;
    int high = 100;
    puts(&quot;Player B gives up&quot;);
    return 0;
}</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>#include &lt;stdio.h&gt;
#include &lt;stdlib.h&gt;
#include &lt;time.h&gt;

int main(void) {
    int max_tries;
    scanf(&quot;%d&quot;, &amp;max_tries);
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    int low = 1;
    int high = 100;
    puts(&quot;Pemain B menyerah&quot;);
    return 0;
}</translation>
    </message>
    <message>
        <source>Be Player A</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Jadilah Pemain A</translation>
    </message>
    <message>
        <source>Pick a random secret from 1 to 100. Answer each guess with “too high”, “too low” or “you win”, and stop after a win. A guess of 0 gives up: stop, and give no hint.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Pilih bilangan rahasia acak dari 1 sampai 100. Jawab tiap tebakan dengan “terlalu tinggi”, “terlalu rendah”, atau “kamu menang”, dan berhentilah setelah menang. Tebakan 0 berarti menyerah: berhenti, tanpa memberi petunjuk.</translation>
    </message>
    <message>
        <source>Pick the secret once, before the loop. Read a new guess in every round.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Pilih bilangan rahasia sekali saja, sebelum perulangan. Baca tebakan baru di setiap putaran.</translation>
    </message>
    <message>
        <source>The loop goes on while the guess is neither the secret nor 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Perulangan berlanjut selama tebakan bukan bilangan rahasia dan bukan 0.</translation>
    </message>
    <message>
        <source>0 is lower than every secret, so look for it before you say “too low”.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>0 lebih kecil dari semua bilangan rahasia, jadi periksa dulu sebelum mengatakan “terlalu rendah”.</translation>
    </message>
    <message>
        <source>secret ← RANDOM(1, 100)
READ(guess)
IF guess &gt; secret THEN
    PRINT(&quot;too high&quot;)
END IF</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>secret ← RANDOM(1, 100)
READ(guess)
IF guess &gt; secret THEN
    PRINT(&quot;terlalu tinggi&quot;)
END IF</translation>
    </message>
    <message>
        <source>import random

secret = random.randint(1, 100)
guess = int(input())
if guess &gt; secret:
    print(&quot;too high&quot;)</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>import random

secret = random.randint(1, 100)
guess = int(input())
if guess &gt; secret:
    print(&quot;terlalu tinggi&quot;)</translation>
    </message>
    <message>
        <source>#include &lt;stdio.h&gt;
#include &lt;stdlib.h&gt;
#include &lt;time.h&gt;

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    int guess;
    scanf(&quot;%d&quot;, &amp;guess);
    if (guess &gt; secret) {
        puts(&quot;too high&quot;);
    }
    return 0;
}</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>#include &lt;stdio.h&gt;
#include &lt;stdlib.h&gt;
#include &lt;time.h&gt;

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    int guess;
    scanf(&quot;%d&quot;, &amp;guess);
    if (guess &gt; secret) {
        puts(&quot;terlalu tinggi&quot;);
    }
    return 0;
}</translation>
    </message>
    <message>
        <source>Write the five keys</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tulis kelima tombol</translation>
    </message>
    <message>
        <source>The variable key holds the key that was pressed. f: if hunger is over 8 and there is food, food falls by 1 and hunger by 9. s: sleep becomes 0. p: if there are potions, they fall by 1 and health rises by 9. b and t: if money is over 8, 9 of it buys one potion (b) or one food (t).</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Variabel key berisi tombol yang ditekan. f: jika Lapar (hunger) lebih dari 8 dan ada Makanan (food), Makanan turun 1 dan Lapar turun 9. s: Kantuk (sleep) menjadi 0. p: jika ada Ramuan (potions), Ramuan turun 1 dan Kesehatan (health) naik 9. b dan t: jika Uang (money) lebih dari 8, 9 Uang membeli satu Ramuan (b) atau satu Makanan (t).</translation>
    </message>
    <message>
        <source>Give each key an if of its own, as the starter does for s.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Beri tiap tombol syaratnya sendiri, seperti yang sudah ada untuk s.</translation>
    </message>
    <message>
        <source>Join the key and what it needs with “and”. If something is missing, nothing changes.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Gabungkan tombol dan apa yang dibutuhkannya dengan “dan”. Jika ada yang kurang, tidak ada yang berubah.</translation>
    </message>
    <message>
        <source>IF key = &quot;s&quot; THEN
    sleep ← 0
END IF</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>IF key = &quot;s&quot; THEN
    sleep ← 0
END IF</translation>
    </message>
    <message>
        <source>if key == &quot;s&quot;:
    sleep = 0</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>if key == &quot;s&quot;:
    sleep = 0</translation>
    </message>
    <message>
        <source>if (key == &apos;s&apos;) {
    sleep = 0;
}</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>if (key == &apos;s&apos;) {
    sleep = 0;
}</translation>
    </message>
    <message>
        <source>Write one update</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tulis satu detak</translation>
    </message>
    <message>
        <source>The four variables already have their values. Just change them.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Keempat variabel sudah punya nilai. Tinggal ubah saja.</translation>
    </message>
    <message>
        <source>Each rule is an if of its own, since several can happen in one update.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tiap aturan punya syaratnya sendiri, karena beberapa bisa terjadi dalam satu detak.</translation>
    </message>
    <message>
        <source>The order matters: a later rule sees what an earlier one changed.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Urutannya penting: aturan berikutnya melihat apa yang diubah aturan sebelumnya.</translation>
    </message>
    <message>
        <source>hunger ← hunger + 1</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>hunger ← hunger + 1</translation>
    </message>
    <message>
        <source>hunger = hunger + 1</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>hunger = hunger + 1</translation>
    </message>
    <message>
        <source>hunger = hunger + 1;</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>hunger = hunger + 1;</translation>
    </message>
    <message>
        <source>The pet earns Money only while Health is ${threshold} or more. Do not spend it all on food first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Peliharaan mendapat Uang hanya selama Kesehatan ${threshold} atau lebih. Jangan habiskan dulu untuk makanan.</translation>
    </message>
    <message>
        <source>Health ${threshold - 27}, Hunger ${threshold - 11}, no food and 27 Money. There is not a coin or an update to spare. Make the pet live for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Kesehatan ${threshold - 27}, Lapar ${threshold - 11}, tanpa makanan, dan 27 Uang. Tidak ada koin atau detak yang boleh terbuang. Buat peliharaan hidup selamanya.</translation>
    </message>
    <message>
        <source>Hunger reaches ${threshold - 1} at update 10. By then you need 9 Money for a meal.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Lapar mencapai ${threshold - 1} pada detak ke-10. Saat itu kamu perlu 9 Uang untuk makanan.</translation>
    </message>
    <message>
        <source>So the pet must earn in every update from the second. Its Health must be ${threshold} by then.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Jadi peliharaan harus mendapat uang pada setiap detak sejak yang kedua. Saat itu Kesehatannya harus sudah ${threshold}.</translation>
    </message>
    <message>
        <source>Health falls in every update in which Hunger is ${threshold} or more.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kesehatan turun pada setiap detak saat Lapar ${threshold} atau lebih.</translation>
    </message>
    <message>
        <source>The caretaker runs after the update, so at ${threshold} it is already too late.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Pengasuh berjalan setelah detak, jadi pada ${threshold} sudah terlambat.</translation>
    </message>
    <message>
        <source>Try ${threshold - 10}.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Coba ${threshold - 10}.</translation>
    </message>
    <message>
        <source>Begin with: if health &lt; ${threshold} { buy_potion; use_potion }. Buy food only when there is none.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mulailah dengan: jika kesehatan &lt; ${threshold} { beli_ramuan; pakai_ramuan }. Beli makanan hanya saat sudah habis.</translation>
    </message>
    <message>
        <source>Use buy_potion and use_potion before Health falls below ${threshold}.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Gunakan beli_ramuan dan pakai_ramuan sebelum Kesehatan turun di bawah ${threshold}.</translation>
    </message>
    <message>
        <source>This pet starts with Health 2, Hunger ${threshold + 30} and only 81 Money. Make it live for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Peliharaan ini mulai dengan Kesehatan 2, Lapar ${threshold + 30}, dan hanya 81 Uang. Buat ia hidup selamanya.</translation>
    </message>
    <message>
        <source>After the first update Hunger is ${threshold + 31}. How many meals bring it below ${threshold - 1}?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Setelah detak pertama, Lapar ${threshold + 31}. Berapa kali makan agar nilainya di bawah ${threshold - 1}?</translation>
    </message>
    <message>
        <source>When Hunger is ${threshold - 1} or more, feed four times. Then nap, heal the pet up to Health ${threshold}, and buy food only when there is none.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Saat Lapar ${threshold - 1} atau lebih, beri makan empat kali. Lalu tidurkan, sembuhkan sampai Kesehatan ${threshold}, dan beli makanan hanya saat sudah habis.</translation>
    </message>
    <message>
        <source>Add 1 to hunger and to sleep. Then, in this order: if hunger is ${threshold} or more, health falls by 1; if sleep is ${threshold} or more, it becomes 0 and hunger rises by 9; if health is ${threshold} or more, money rises by 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tambahkan 1 pada Lapar (hunger) dan Kantuk (sleep). Lalu, berurutan: jika Lapar ${threshold} atau lebih, Kesehatan (health) turun 1; jika Kantuk ${threshold} atau lebih, ia menjadi 0 dan Lapar naik 9; jika Kesehatan ${threshold} atau lebih, Uang (money) naik 1.</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Langkah pertama</translation>
    </message>
    <message>
        <source>Only if</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Hanya jika</translation>
    </message>
    <message>
        <source>This or that</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Ini atau itu</translation>
    </message>
    <message>
        <source>The whole pet</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Peliharaan lengkap</translation>
    </message>
    <message>
        <source>And, or, not</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Dan, atau, tidak</translation>
    </message>
    <message>
        <source>Another way</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Cara lain</translation>
    </message>
    <message>
        <source>Functions</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Fungsi</translation>
    </message>
    <message>
        <source>Ask and tell</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Tanya dan jawab</translation>
    </message>
    <message>
        <source>Loops</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Perulangan</translation>
    </message>
    <message>
        <source>Lists</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Daftar</translation>
    </message>
    <message>
        <source>Chance and halving</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Acak, bagi dua</translation>
    </message>
    <message>
        <source>The whole game</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Permainan lengkap</translation>
    </message>
    <message>
        <source>Anyone awake?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Ada yang bangun?</translation>
    </message>
    <message>
        <source>Annalyn should spy if at least one guard is awake. This rule makes her miss her chance.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Annalyn seharusnya mengintai jika paling sedikit satu penjaga bangun. Aturan ini membuatnya kehilangan kesempatan.</translation>
    </message>
    <message>
        <source>What does the rule give when only the knight is awake?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Apa hasil aturan ini saat hanya ksatria yang bangun?</translation>
    </message>
    <message>
        <source>Which word is happy with one true side?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kata mana yang cukup dengan satu sisi benar?</translation>
    </message>
    <message>
        <source>Ask about whom?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Menanyakan siapa?</translation>
    </message>
    <message>
        <source>One function can ask about anyone. For a signal, the archer must be asleep.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Satu fungsi bisa menanyakan siapa saja. Untuk memberi isyarat, pemanah harus tidur.</translation>
    </message>
    <message>
        <source>What is in the brackets goes into the function, as guard.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Isi kurung masuk ke dalam fungsi sebagai penjaga.</translation>
    </message>
    <message>
        <source>The function has the NOT already.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Fungsinya sudah berisi TIDAK.</translation>
    </message>
    <message>
        <source>Brackets first</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kurung dulu</translation>
    </message>
    <message>
        <source>What is in brackets is worked out first. The knight is asleep and the archer is awake, so what does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Isi kurung dihitung lebih dulu. Ksatria tidur dan pemanah bangun, jadi apa nilai “maju”?</translation>
    </message>
    <message>
        <source>Is at least one guard awake?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Apakah paling sedikit satu penjaga bangun?</translation>
    </message>
    <message>
        <source>NOT turns round all that is in the brackets.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>TIDAK membalik seluruh isi kurung.</translation>
    </message>
    <message>
        <source>A rule with a name</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Aturan yang punya nama</translation>
    </message>
    <message>
        <source>A function is a rule with a name. The knight is asleep, so what does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Fungsi adalah aturan yang punya nama. Ksatria tidur, jadi apa nilai “maju”?</translation>
    </message>
    <message>
        <source>The last line calls the function. There, guard stands for the knight.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Baris terakhir memanggil fungsi. Di sana, penjaga mewakili ksatria.</translation>
    </message>
    <message>
        <source>So guard is false. What does RETURN give back?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Jadi penjaga bernilai salah. Apa yang dikembalikan fungsi?</translation>
    </message>
    <message>
        <source>Second thoughts</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Pikir lagi</translation>
    </message>
    <message>
        <source>Annalyn plans to go if her dog is here. But if the archer is awake, she stays after all.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Annalyn berencana maju jika anjingnya ada. Tetapi jika pemanah bangun, ia batal maju.</translation>
    </message>
    <message>
        <source>The last value that go gets is the one that counts.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Nilai terakhir yang diberikan kepada “maju” itulah yang berlaku.</translation>
    </message>
    <message>
        <source>Ask about the archer after the dog.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tanyakan pemanah setelah anjing.</translation>
    </message>
    <message>
        <source>Build a function</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Susun sebuah fungsi</translation>
    </message>
    <message>
        <source>Put the function for the signal together. Then call it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Susun fungsi untuk isyarat. Lalu panggil fungsi itu.</translation>
    </message>
    <message>
        <source>A function has its name on top, and RETURN inside.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Nama fungsi ada di atas, dan KEMBALIKAN ada di dalamnya.</translation>
    </message>
    <message>
        <source>The line with go comes after END FUNCTION.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Baris dengan “maju” ada setelah AKHIR FUNGSI.</translation>
    </message>
    <message>
        <source>Lost brackets</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kurung yang hilang</translation>
    </message>
    <message>
        <source>The archer must be asleep, and Annalyn needs the dog or the prisoner. Mend the rule with brackets.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Pemanah harus tidur, dan Annalyn memerlukan anjing atau tawanan. Perbaiki aturannya dengan kurung.</translation>
    </message>
    <message>
        <source>Without brackets, AND is worked out before OR.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tanpa kurung, DAN dihitung sebelum ATAU.</translation>
    </message>
    <message>
        <source>The dog and the prisoner belong together.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Anjing dan tawanan harus berada dalam satu kurung.</translation>
    </message>
    <message>
        <source>Neither of them</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tidak satu pun</translation>
    </message>
    <message>
        <source>Say NOT (knight OR archer) without brackets. Pick the word.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Nyatakan TIDAK (ksatria ATAU pemanah) tanpa kurung. Pilih katanya.</translation>
    </message>
    <message>
        <source>It means that nobody is awake.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Artinya, tidak ada yang bangun.</translation>
    </message>
    <message>
        <source>Must one guard be asleep, or both?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Yang harus tidur satu penjaga, atau keduanya?</translation>
    </message>
    <message>
        <source>Is he awake?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Apakah ia bangun?</translation>
    </message>
    <message>
        <source>The knight is awake, so knight is true. What does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ksatria sedang bangun, jadi ksatria bernilai benar. Apa nilai “maju” jadinya?</translation>
    </message>
    <message>
        <source>NOT turns true into false, and false into true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>TIDAK mengubah benar menjadi salah, dan salah menjadi benar.</translation>
    </message>
    <message>
        <source>Annalyn acts only if go is true. Would that be safe now?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Annalyn bertindak hanya jika “maju” bernilai benar. Amankah sekarang?</translation>
    </message>
    <message>
        <source>One is enough</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Satu saja cukup</translation>
    </message>
    <message>
        <source>The knight is asleep, and the archer is awake. What does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ksatria tidur, dan pemanah bangun. Apa nilai “maju” jadinya?</translation>
    </message>
    <message>
        <source>Asleep is false, and awake is true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tidur berarti salah, dan bangun berarti benar.</translation>
    </message>
    <message>
        <source>OR is true if at least one side is true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ATAU bernilai benar jika paling sedikit satu sisinya benar.</translation>
    </message>
    <message>
        <source>In small steps</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Sedikit demi sedikit</translation>
    </message>
    <message>
        <source>Annalyn goes if no guard is awake and the prisoner is. Build the rule one line at a time.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Annalyn maju jika tidak ada penjaga yang bangun dan tawanan bangun. Susun aturannya baris demi baris.</translation>
    </message>
    <message>
        <source>First find out whether any guard is awake.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Cari tahu dulu apakah ada penjaga yang bangun.</translation>
    </message>
    <message>
        <source>Turn that round, and ask about the prisoner last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Balik hasilnya, lalu tanyakan tawanan paling akhir.</translation>
    </message>
    <message>
        <source>Who is who?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Siapa jadi siapa?</translation>
    </message>
    <message>
        <source>The function is right, but Annalyn signals at the wrong time. Mend the call.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Fungsinya sudah benar, tetapi Annalyn memberi isyarat pada saat yang salah. Perbaiki pemanggilannya.</translation>
    </message>
    <message>
        <source>Values go into a function by their order, not by their names.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Nilai masuk ke fungsi menurut urutannya, bukan namanya.</translation>
    </message>
    <message>
        <source>Compare the brackets of the first line and the last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bandingkan isi kurung di baris pertama dan terakhir.</translation>
    </message>
    <message>
        <source>Use it twice</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Pakai dua kali</translation>
    </message>
    <message>
        <source>Write a function that tells if a guard is asleep. Use it to make go true when both guards sleep.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tulis fungsi yang memberi tahu apakah seorang penjaga tidur. Pakai fungsi itu agar “maju” benar saat kedua penjaga tidur.</translation>
    </message>
    <message>
        <source>The function has three lines, and gives back the opposite of guard.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Fungsinya tiga baris, dan mengembalikan kebalikan dari penjaga.</translation>
    </message>
    <message>
        <source>Call it once for the knight, and once for the archer.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Panggil sekali untuk ksatria, dan sekali untuk pemanah.</translation>
    </message>
    <message>
        <source>With the dog</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Bersama anjing</translation>
    </message>
    <message>
        <source>Annalyn needs two things: her dog here, and the archer asleep. Pick the word.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Annalyn memerlukan dua hal: anjingnya ada, dan pemanah tidur. Pilih katanya.</translation>
    </message>
    <message>
        <source>Is one of the two things enough?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Apakah satu dari dua hal itu sudah cukup?</translation>
    </message>
    <message>
        <source>AND is true only if both sides are true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>DAN bernilai benar hanya jika kedua sisinya benar.</translation>
    </message>
    <message>
        <source>The next number</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Bilangan berikutnya</translation>
    </message>
    <message>
        <source>Read a guess, add 1 to it, and show it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca sebuah tebakan, tambahkan 1, lalu tampilkan.</translation>
    </message>
    <message>
        <source>A program cannot use a number before it has read it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Program tidak bisa memakai bilangan sebelum membacanya.</translation>
    </message>
    <message>
        <source>Showing comes last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Menampilkan dilakukan paling akhir.</translation>
    </message>
    <message>
        <source>Again and again</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Lagi dan lagi</translation>
    </message>
    <message>
        <source>A loop runs the line inside it again and again. What does this one show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Perulangan menjalankan baris di dalamnya berkali-kali. Apa yang ditampilkan perulangan ini?</translation>
    </message>
    <message>
        <source>In the first round guess is 1, and in the next it is 2.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Pada putaran pertama tebakan bernilai 1, lalu 2.</translation>
    </message>
    <message>
        <source>There is a round for 3 too.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ada juga putaran untuk 3.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Hitung mundur</translation>
    </message>
    <message>
        <source>WHILE repeats as long as its test is true. Read a number and count down from it: 3, 2, 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>SELAMA mengulang selama syaratnya benar. Baca sebuah bilangan, lalu hitung mundur darinya: 3, 2, 1.</translation>
    </message>
    <message>
        <source>Read just once, before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Baca sekali saja, sebelum perulangan.</translation>
    </message>
    <message>
        <source>Show the number before you take 1 off it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tampilkan bilangannya sebelum dikurangi 1.</translation>
    </message>
    <message>
        <source>Stuck at one</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Macet di satu</translation>
    </message>
    <message>
        <source>This loop should count the guesses 10, 20, 30 and so on, up to the secret. But it always says 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Perulangan ini seharusnya menghitung tebakan 10, 20, 30, dan seterusnya sampai bilangan rahasia. Tetapi hasilnya selalu 1.</translation>
    </message>
    <message>
        <source>Watch tries in each round. Does it grow?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Perhatikan percobaan pada tiap putaran. Apakah nilainya bertambah?</translation>
    </message>
    <message>
        <source>To count, add 1 to what is there already.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Untuk menghitung, tambahkan 1 pada nilai yang sudah ada.</translation>
    </message>
    <message>
        <source>Lumi is not listening</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Lumi tidak mendengar</translation>
    </message>
    <message>
        <source>Lumi should say “you win” when the player types 42. But this program never asks.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Lumi seharusnya berkata “kamu menang” saat pemain mengetik 42. Tetapi program ini tidak pernah bertanya.</translation>
    </message>
    <message>
        <source>Where does guess get its number now?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Dari mana tebakan mendapat nilainya sekarang?</translation>
    </message>
    <message>
        <source>The guess must come from the player.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tebakan harus berasal dari pemain.</translation>
    </message>
    <message>
        <source>How far apart?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Berapa jaraknya?</translation>
    </message>
    <message>
        <source>Read a small number, and then a big one. Show how far apart they are.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca bilangan yang kecil, lalu yang besar. Tampilkan jarak keduanya.</translation>
    </message>
    <message>
        <source>Each number needs its own READ, and its own name.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tiap bilangan memerlukan BACA sendiri, dan nama sendiri.</translation>
    </message>
    <message>
        <source>From 10 to 60 it is 60 - 10.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Jarak dari 10 ke 60 adalah 60 - 10.</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Lempar dadu</translation>
    </message>
    <message>
        <source>RANDOM picks a number by chance, and this time it picks 4. What does the program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>ACAK memilih bilangan secara acak, dan kali ini terpilih 4. Apa yang ditampilkan program?</translation>
    </message>
    <message>
        <source>How many times does the first line run?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Berapa kali baris pertama dijalankan?</translation>
    </message>
    <message>
        <source>A variable keeps its number until a line changes it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Variabel menyimpan nilainya sampai ada baris yang mengubahnya.</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Bergiliran</translation>
    </message>
    <message>
        <source>This loop takes each guess of the list in turn. Read the secret, and show how far above each guess it is.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Perulangan ini mengambil tiap tebakan dalam daftar secara bergiliran. Baca bilangan rahasia, lalu tampilkan selisihnya dengan tiap tebakan.</translation>
    </message>
    <message>
        <source>The list and the secret must be there before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Daftar dan bilangan rahasia harus sudah ada sebelum perulangan.</translation>
    </message>
    <message>
        <source>Three numbers are shown, so PRINT is inside the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ada tiga bilangan yang ditampilkan, jadi TULIS ada di dalam perulangan.</translation>
    </message>
    <message>
        <source>Your turn to type</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Giliranmu mengetik</translation>
    </message>
    <message>
        <source>READ puts what you type into a variable. You type 30, so what does the program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>BACA menyimpan ketikanmu ke dalam variabel. Kamu mengetik 30, jadi apa yang ditampilkan program?</translation>
    </message>
    <message>
        <source>After the second line, guess is what you typed.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Setelah baris kedua, tebakan berisi ketikanmu.</translation>
    </message>
    <message>
        <source>The 5 is gone by then.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Saat itu nilai 5 sudah hilang.</translation>
    </message>
    <message>
        <source>Put the game together</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Susun permainannya</translation>
    </message>
    <message>
        <source>Pick one secret, and read guesses until it is found. Say “too high” when a guess is too big.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Pilih satu bilangan rahasia, lalu baca tebakan sampai ketemu. Katakan “terlalu tinggi” saat tebakannya terlalu besar.</translation>
    </message>
    <message>
        <source>The secret is picked once, before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bilangan rahasia dipilih sekali, sebelum perulangan.</translation>
    </message>
    <message>
        <source>Only the win comes after the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hanya kemenangan yang ada setelah perulangan.</translation>
    </message>
    <message>
        <source>Halfway</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Di tengah-tengah</translation>
    </message>
    <message>
        <source>DIV divides, and drops what is left over. Which guess does this show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>DIV membagi, lalu membuang sisanya. Tebakan mana yang ditampilkan?</translation>
    </message>
    <message>
        <source>Add the two numbers first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Jumlahkan kedua bilangan dulu.</translation>
    </message>
    <message>
        <source>Half of 61 is 30, with 1 left over.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Setengah dari 61 adalah 30, sisa 1.</translation>
    </message>
    <message>
        <source>Hide a secret</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Sembunyikan bilangan</translation>
    </message>
    <message>
        <source>Read a number, and halve it. Then pick a secret by chance from 1 up to that half, and show it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca sebuah bilangan, lalu bagi dua. Setelah itu pilih bilangan rahasia secara acak dari 1 sampai hasilnya, dan tampilkan.</translation>
    </message>
    <message>
        <source>Each line needs what the line above it made.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tiap baris memerlukan hasil dari baris di atasnya.</translation>
    </message>
    <message>
        <source>Halve before you pick.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bagi dua dulu, baru pilih.</translation>
    </message>
    <message>
        <source>Many in one</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Banyak dalam satu</translation>
    </message>
    <message>
        <source>A list holds many numbers, and its places count from 0. What does this program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Daftar menyimpan banyak bilangan, dan tempatnya dihitung dari 0. Apa yang ditampilkan program ini?</translation>
    </message>
    <message>
        <source>The number in square brackets is a place in the list.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bilangan dalam kurung siku adalah tempat di dalam daftar.</translation>
    </message>
    <message>
        <source>Place 0 holds 50.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tempat 0 berisi 50.</translation>
    </message>
    <message>
        <source>The biggest guess</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tebakan terbesar</translation>
    </message>
    <message>
        <source>This should show the biggest guess in the list. But it always shows 0.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Program ini seharusnya menampilkan tebakan terbesar dalam daftar. Tetapi hasilnya selalu 0.</translation>
    </message>
    <message>
        <source>One variable keeps the biggest guess so far.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Satu variabel menyimpan tebakan terbesar sejauh ini.</translation>
    </message>
    <message>
        <source>Should a smaller guess take its place, or a bigger one?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Yang menggantikannya tebakan yang lebih kecil, atau yang lebih besar?</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tebakan mujur</translation>
    </message>
    <message>
        <source>Pick a secret from 1 to 10 by chance, and read one guess. Say “you win” if it is right.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Pilih bilangan rahasia secara acak dari 1 sampai 10, lalu baca satu tebakan. Katakan “kamu menang” jika tebakannya benar.</translation>
    </message>
    <message>
        <source>RANDOM takes the smallest and the biggest number that it may pick.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ACAK memerlukan bilangan terkecil dan terbesar yang boleh dipilih.</translation>
    </message>
    <message>
        <source>Then compare the guess with the secret.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Lalu bandingkan tebakan dengan bilangan rahasia.</translation>
    </message>
    <message>
        <source>Rule it out</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Coret yang mustahil</translation>
    </message>
    <message>
        <source>The guess was too big. Show the biggest number that the secret can still be.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tebakannya terlalu tinggi. Tampilkan bilangan terbesar yang masih mungkin menjadi bilangan rahasia.</translation>
    </message>
    <message>
        <source>If 50 is too big, can the secret be 50?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Jika 50 terlalu tinggi, mungkinkah bilangan rahasianya 50?</translation>
    </message>
    <message>
        <source>Take the number just below the guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ambil bilangan tepat di bawah tebakan.</translation>
    </message>
    <message>
        <source>One by one</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Satu per satu</translation>
    </message>
    <message>
        <source>Read the secret. Show every guess from 1 up to it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca bilangan rahasia. Tampilkan setiap tebakan dari 1 sampai bilangan itu.</translation>
    </message>
    <message>
        <source>For a secret of 4, show 1, 2, 3, 4.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Untuk bilangan rahasia 4, tampilkan 1, 2, 3, 4.</translation>
    </message>
    <message>
        <source>The line that shows the guess goes inside the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Baris yang menampilkan tebakan ada di dalam perulangan.</translation>
    </message>
    <message>
        <source>Which try?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Percobaan ke berapa?</translation>
    </message>
    <message>
        <source>The player types 1, 2 or 3. Show the first, second or third guess.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Pemain mengetik 1, 2, atau 3. Tampilkan tebakan pertama, kedua, atau ketiga.</translation>
    </message>
    <message>
        <source>A variable can pick the place too.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Variabel juga bisa dipakai untuk memilih tempat.</translation>
    </message>
    <message>
        <source>The first guess is at place 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tebakan pertama ada di tempat 0.</translation>
    </message>
    <message>
        <source>What does Lumi say?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Apa kata Lumi?</translation>
    </message>
    <message>
        <source>Words in quotes are shown just as they are. Pick the words that fit this test.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Kata dalam tanda kutip ditampilkan apa adanya. Pilih kata yang cocok dengan syarat ini.</translation>
    </message>
    <message>
        <source>The secret is 42. Which guesses make the test true?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bilangan rahasianya 42. Tebakan mana yang membuat syaratnya benar?</translation>
    </message>
    <message>
        <source>What would you say to a guess of 10?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Apa jawabanmu untuk tebakan 10?</translation>
    </message>
    <message>
        <source>A short game</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Permainan singkat</translation>
    </message>
    <message>
        <source>The player types 60, then 10, then 42. What does Lumi say?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Pemain mengetik 60, lalu 10, lalu 42. Apa kata Lumi?</translation>
    </message>
    <message>
        <source>Follow the loop once for each guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ikuti perulangan sekali untuk tiap tebakan.</translation>
    </message>
    <message>
        <source>Does any line answer a guess that is too small?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Adakah baris yang menjawab tebakan yang terlalu rendah?</translation>
    </message>
    <message>
        <source>Say it</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Katakan</translation>
    </message>
    <message>
        <source>PRINT shows a value. What does this program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>TULIS menampilkan sebuah nilai. Apa yang ditampilkan program ini?</translation>
    </message>
    <message>
        <source>The name secret stands for the number in it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Nama “rahasia” mewakili bilangan yang disimpannya.</translation>
    </message>
    <message>
        <source>The sum is worked out first, and then shown.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Jumlahnya dihitung dulu, lalu ditampilkan.</translation>
    </message>
    <message>
        <source>Is it in the list?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Adakah di daftar?</translation>
    </message>
    <message>
        <source>Read the secret. Say “you win” if one of the guesses in the list is right.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca bilangan rahasia. Katakan “kamu menang” jika salah satu tebakan dalam daftar benar.</translation>
    </message>
    <message>
        <source>Look at each guess in turn.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Lihat tiap tebakan secara bergiliran.</translation>
    </message>
    <message>
        <source>The IF goes inside the loop, and ends before the loop does.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>JIKA ada di dalam perulangan, dan berakhir sebelum perulangan berakhir.</translation>
    </message>
    <message>
        <source>Three replies</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tiga jawaban</translation>
    </message>
    <message>
        <source>Read one guess. Say “too high”, “too low” or “you win”.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca satu tebakan. Jawab dengan “terlalu tinggi”, “terlalu rendah”, atau “kamu menang”.</translation>
    </message>
    <message>
        <source>ELSE IF asks a second question when the first answer was no.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>SELAIN ITU JIKA menguji syarat kedua kalau yang pertama salah.</translation>
    </message>
    <message>
        <source>A guess that is neither too big nor too small wins.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tebakan yang tidak terlalu tinggi dan tidak terlalu rendah berarti menang.</translation>
    </message>
    <message>
        <source>Three tries</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tiga percobaan</translation>
    </message>
    <message>
        <source>Read guesses until one is right, but three at most. Then show how many were read.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca tebakan sampai ada yang benar, tetapi paling banyak tiga. Lalu tampilkan berapa tebakan yang dibaca.</translation>
    </message>
    <message>
        <source>Count from 0, and add 1 for each guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hitung dari 0, dan tambahkan 1 untuk tiap tebakan.</translation>
    </message>
    <message>
        <source>The loop has two reasons to stop, and one is enough.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Perulangan punya dua alasan untuk berhenti, dan satu saja cukup.</translation>
    </message>
    <message>
        <source>Two endings</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Dua akhir</translation>
    </message>
    <message>
        <source>A win on the last try shows both “wins” and “gives up”. A game should have just one ending.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Kemenangan pada percobaan terakhir menampilkan “menang” sekaligus “menyerah”. Permainan seharusnya hanya punya satu akhir.</translation>
    </message>
    <message>
        <source>Try a wrong guess, and then 42.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Coba tebakan yang salah, lalu 42.</translation>
    </message>
    <message>
        <source>The player gives up only if the last guess missed.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Pemain menyerah hanya jika tebakan terakhirnya meleset.</translation>
    </message>
    <message>
        <source>Until it is found</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Sampai ketemu</translation>
    </message>
    <message>
        <source>This loop stops when its last line is true. It should stop when the secret is found.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Perulangan ini berhenti saat baris terakhirnya benar. Ia harus berhenti saat bilangan rahasia ditemukan.</translation>
    </message>
    <message>
        <source>A guess that is too big must not end the game.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tebakan yang terlalu tinggi tidak boleh mengakhiri permainan.</translation>
    </message>
    <message>
        <source>Found means that the two numbers are the same.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ketemu berarti kedua bilangan itu sama.</translation>
    </message>
    <message>
        <source>Zero gives up</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Nol berarti menyerah</translation>
    </message>
    <message>
        <source>A guess of 0 gives up, and should get no reply. But this program says “too low”.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tebakan 0 berarti menyerah, dan tidak perlu dijawab. Tetapi program ini berkata “terlalu rendah”.</translation>
    </message>
    <message>
        <source>ELSE takes every guess that is left, and 0 too.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>SELAIN ITU menerima semua tebakan yang tersisa, termasuk 0.</translation>
    </message>
    <message>
        <source>Give the last branch a test that leaves out 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Beri cabang terakhir syarat yang tidak mencakup 0.</translation>
    </message>
    <message>
        <source>Bedtime</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Waktunya tidur</translation>
    </message>
    <message>
        <source>First sleep rises by 1. Then, if it is at least ${threshold}, it becomes 0.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Mula-mula kantuk naik 1. Lalu, jika nilainya paling sedikit ${threshold}, kantuk menjadi 0.</translation>
    </message>
    <message>
        <source>The line that always runs goes above the IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Baris yang selalu dijalankan ada di atas JIKA.</translation>
    </message>
    <message>
        <source>The line that is pushed in goes between IF and END IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Baris yang menjorok ada di antara JIKA dan AKHIR JIKA.</translation>
    </message>
    <message>
        <source>Two things at once</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Dua syarat sekaligus</translation>
    </message>
    <message>
        <source>The pet eats only when both tests are true. Pick the word that joins them.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Peliharaan makan hanya saat kedua syarat benar. Pilih kata penghubungnya.</translation>
    </message>
    <message>
        <source>Can a hungry pet eat from an empty basket?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bisakah peliharaan yang lapar makan dari keranjang kosong?</translation>
    </message>
    <message>
        <source>OR needs just one true test. AND needs both.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ATAU cukup dengan satu syarat yang benar. DAN memerlukan keduanya.</translation>
    </message>
    <message>
        <source>One thing after another</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Satu demi satu</translation>
    </message>
    <message>
        <source>A test sees what the lines above it changed. Hunger is ${threshold - 5} and health is 50, so what is health at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Sebuah syarat melihat perubahan dari baris di atasnya. Lapar ${threshold - 5} dan kesehatan 50, jadi berapa kesehatan pada akhirnya?</translation>
    </message>
    <message>
        <source>What is hunger after the first line?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Berapa lapar setelah baris pertama?</translation>
    </message>
    <message>
        <source>The test uses the new hunger, which is ${threshold + 4}.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Syaratnya memakai lapar yang baru, yaitu ${threshold + 4}.</translation>
    </message>
    <message>
        <source>Line by line</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Baris demi baris</translation>
    </message>
    <message>
        <source>Lines run from top to bottom. What is food at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baris dijalankan dari atas ke bawah. Berapa makanan pada akhirnya?</translation>
    </message>
    <message>
        <source>A variable holds one number. A new one pushes the old one out.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Variabel menyimpan satu bilangan. Yang baru menggantikan yang lama.</translation>
    </message>
    <message>
        <source>After the second line, food is 2.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Setelah baris kedua, makanan bernilai 2.</translation>
    </message>
    <message>
        <source>Eat or shop</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Makan atau belanja</translation>
    </message>
    <message>
        <source>If there is food, the pet eats 1 of it. Otherwise it gets 1 new food.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Jika ada makanan, peliharaan memakan 1. Selain itu ia mendapat 1 makanan baru.</translation>
    </message>
    <message>
        <source>Only food changes: 3 becomes 2, and 0 becomes 1.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hanya makanan yang berubah: 3 menjadi 2, dan 0 menjadi 1.</translation>
    </message>
    <message>
        <source>Use one IF with an ELSE. With two IFs, both could run.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Pakai satu JIKA dengan SELAIN ITU. Dengan dua JIKA, keduanya bisa dijalankan.</translation>
    </message>
    <message>
        <source>Right on the edge</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tepat di batas</translation>
    </message>
    <message>
        <source>The sign ≥ means at least. Sleep is 60, so what is it at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tanda ≥ berarti paling sedikit. Kantuk bernilai 60, jadi berapa nilainya pada akhirnya?</translation>
    </message>
    <message>
        <source>At least 60 means 60 or more.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Paling sedikit 60 berarti 60 atau lebih.</translation>
    </message>
    <message>
        <source>The test is true, so the line inside runs.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Syaratnya benar, jadi baris di dalamnya dijalankan.</translation>
    </message>
    <message>
        <source>One too late</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Terlambat satu</translation>
    </message>
    <message>
        <source>Health should fall by 1 when hunger is ${threshold} or more. This program gets one case wrong.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Kesehatan seharusnya turun 1 saat lapar bernilai ${threshold} atau lebih. Program ini salah pada satu kasus.</translation>
    </message>
    <message>
        <source>What happens when hunger is exactly ${threshold}?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Apa yang terjadi saat lapar tepat ${threshold}?</translation>
    </message>
    <message>
        <source>Look at the sign in the first line.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Perhatikan tanda di baris pertama.</translation>
    </message>
    <message>
        <source>An empty basket</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Keranjang kosong</translation>
    </message>
    <message>
        <source>ELSE runs when the test is false. Food is 0 and hunger is 20, so what is hunger at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>SELAIN ITU dijalankan saat syaratnya salah. Makanan 0 dan lapar 20, jadi berapa lapar pada akhirnya?</translation>
    </message>
    <message>
        <source>Is 0 more than 0?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Apakah 0 lebih dari 0?</translation>
    </message>
    <message>
        <source>Just one of the two lines inside runs, never both.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hanya satu dari dua baris di dalamnya yang dijalankan, tidak pernah keduanya.</translation>
    </message>
    <message>
        <source>Enough money?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Uangnya cukup?</translation>
    </message>
    <message>
        <source>The pet buys food if it has 9 money or more. Pick the sign.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Peliharaan membeli makanan jika uangnya 9 atau lebih. Pilih tandanya.</translation>
    </message>
    <message>
        <source>Exactly 9 is enough, and so is 20.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tepat 9 sudah cukup, begitu juga 20.</translation>
    </message>
    <message>
        <source>Which sign means at least?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tanda mana yang berarti paling sedikit?</translation>
    </message>
    <message>
        <source>Too early to test</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Terlalu cepat diuji</translation>
    </message>
    <message>
        <source>Hunger should rise first, and cost 1 health if it is then ${threshold} or more. This program has two faults.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Lapar seharusnya naik dulu, lalu mengurangi 1 kesehatan jika nilainya ${threshold} atau lebih. Program ini punya dua kesalahan.</translation>
    </message>
    <message>
        <source>One line is in the wrong place.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ada satu baris yang salah tempat.</translation>
    </message>
    <message>
        <source>What should happen at exactly ${threshold}?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Apa yang seharusnya terjadi pada nilai tepat ${threshold}?</translation>
    </message>
    <message>
        <source>A feast</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Pesta makan</translation>
    </message>
    <message>
        <source>The pet eats all its food at once. Each one takes 9 off hunger.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Peliharaan menghabiskan semua makanannya sekaligus. Tiap makanan mengurangi lapar sebanyak 9.</translation>
    </message>
    <message>
        <source>With 3 food, hunger falls by 9 * 3, and no food is left.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Dengan 3 makanan, lapar turun 9 * 3, dan makanan habis.</translation>
    </message>
    <message>
        <source>Use food before you set it to 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Pakai nilai makanan sebelum kamu menjadikannya 0.</translation>
    </message>
    <message>
        <source>Feed the pet</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Beri makan</translation>
    </message>
    <message>
        <source>A meal uses 1 food and takes 9 off hunger. Write the two lines.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Sekali makan menghabiskan 1 makanan dan mengurangi lapar sebanyak 9. Tulis kedua barisnya.</translation>
    </message>
    <message>
        <source>One line changes food, and one changes hunger.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Satu baris mengubah makanan, dan satu lagi mengubah lapar.</translation>
    </message>
    <message>
        <source>Both go down, so both lines have a minus.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Keduanya berkurang, jadi kedua baris memakai tanda kurang.</translation>
    </message>
    <message>
        <source>Hungry or not?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Lapar atau tidak?</translation>
    </message>
    <message>
        <source>The line inside IF runs only if the test is true. Hunger is 30 and health is 50, so what is health at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baris di dalam JIKA hanya dijalankan kalau syaratnya benar. Lapar 30 dan kesehatan 50, jadi berapa kesehatan pada akhirnya?</translation>
    </message>
    <message>
        <source>The sign &gt; means more than. Is 30 more than 60?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tanda &gt; berarti lebih dari. Apakah 30 lebih dari 60?</translation>
    </message>
    <message>
        <source>If the test is false, the line inside is skipped.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kalau syaratnya salah, baris di dalamnya dilewati.</translation>
    </message>
    <message>
        <source>Full to the brim</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Sudah penuh</translation>
    </message>
    <message>
        <source>Add 9 to health, but never let it end above 100.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Tambah kesehatan sebanyak 9, tetapi hasilnya tidak boleh lebih dari 100.</translation>
    </message>
    <message>
        <source>Health 50 becomes 59, and 95 becomes 100.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kesehatan 50 menjadi 59, dan 95 menjadi 100.</translation>
    </message>
    <message>
        <source>Add first. Then look whether it is too much.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tambahkan dulu. Lalu lihat apakah kelebihan.</translation>
    </message>
    <message>
        <source>A meal</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Waktunya makan</translation>
    </message>
    <message>
        <source>Hunger is 20, and the pet eats. What is hunger after this line?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Lapar bernilai 20, lalu peliharaan makan. Berapa lapar setelah baris ini?</translation>
    </message>
    <message>
        <source>Work out the right side first. That is the new hunger.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hitung sisi kanan dulu. Itulah nilai lapar yang baru.</translation>
    </message>
    <message>
        <source>What is 20 - 9?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Berapa 20 - 9?</translation>
    </message>
    <message>
        <source>Any potions left?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Masih ada ramuan?</translation>
    </message>
    <message>
        <source>If there is a potion, use 1 and add 9 to health. If there is none, nothing happens.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Jika ada ramuan, pakai 1 dan tambah kesehatan sebanyak 9. Jika tidak ada, tidak terjadi apa-apa.</translation>
    </message>
    <message>
        <source>There is a potion when potions is more than 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ramuan masih ada kalau nilainya lebih dari 0.</translation>
    </message>
    <message>
        <source>Both changes go between IF and END IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kedua perubahan ada di antara JIKA dan AKHIR JIKA.</translation>
    </message>
    <message>
        <source>The wrong way round</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Terbalik</translation>
    </message>
    <message>
        <source>With health under 50 the pet should take a potion, and otherwise a meal. Mend the program.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Jika kesehatan di bawah 50, peliharaan harus minum ramuan, dan selain itu makan. Perbaiki programnya.</translation>
    </message>
    <message>
        <source>Which pet gets the potion now, the ill one or the well one?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Siapa yang mendapat ramuan sekarang, yang sakit atau yang sehat?</translation>
    </message>
    <message>
        <source>Under 50 does not take in 50 itself.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Di bawah 50 berarti 50 sendiri tidak termasuk.</translation>
    </message>
    <message>
        <source>Pocket money</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Uang saku</translation>
    </message>
    <message>
        <source>The pet finds 3 coins, then its money doubles, then it pays 9. Put the lines in that order.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Peliharaan menemukan 3 koin, lalu uangnya menjadi dua kali lipat, lalu ia membayar 9. Urutkan barisnya seperti itu.</translation>
    </message>
    <message>
        <source>The top line happens first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Baris paling atas terjadi lebih dulu.</translation>
    </message>
    <message>
        <source>The sign * means times, so * 2 doubles.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tanda * berarti kali, jadi * 2 membuatnya dua kali lipat.</translation>
    </message>
    <message>
        <source>A potion</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Sebotol ramuan</translation>
    </message>
    <message>
        <source>A potion adds 9 to health. Fill the blank.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ramuan menambah kesehatan sebanyak 9. Isi bagian kosongnya.</translation>
    </message>
    <message>
        <source>Start from the health that the pet has now.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mulailah dari kesehatan yang dimiliki sekarang.</translation>
    </message>
    <message>
        <source>Health 40 must become 49.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kesehatan 40 harus menjadi 49.</translation>
    </message>
    <message>
        <source>Two rules</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Dua aturan</translation>
    </message>
    <message>
        <source>First a hungry pet loses 1 health. Then a pet that is still healthy earns 1 money.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Mula-mula peliharaan yang lapar kehilangan 1 kesehatan. Lalu peliharaan yang masih sehat mendapat 1 uang.</translation>
    </message>
    <message>
        <source>Each rule is three lines: IF, a change, and END IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tiap aturan terdiri atas tiga baris: JIKA, perubahan, dan AKHIR JIKA.</translation>
    </message>
    <message>
        <source>End the rule about hunger before the other begins.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Akhiri aturan tentang lapar sebelum aturan lainnya dimulai.</translation>
    </message>
    <message>
        <source>At the shop</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Di toko</translation>
    </message>
    <message>
        <source>One food should cost 9 money. Mend the line that is wrong.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Satu makanan seharusnya berharga 9 uang. Perbaiki baris yang salah.</translation>
    </message>
    <message>
        <source>Check it as it is, and watch the money.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Periksa apa adanya, lalu perhatikan uangnya.</translation>
    </message>
    <message>
        <source>When you pay, does money go up or down?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Saat kamu membayar, uangmu naik atau turun?</translation>
    </message>
    <message>
        <source>Work or rest</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kerja atau istirahat</translation>
    </message>
    <message>
        <source>With health ${threshold} or more, the pet earns 1 money. Otherwise it naps, and sleep becomes 0.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Dengan kesehatan ${threshold} atau lebih, peliharaan mendapat 1 uang. Selain itu ia tidur, dan kantuk menjadi 0.</translation>
    </message>
    <message>
        <source>IF comes first, and END IF last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>JIKA paling atas, dan AKHIR JIKA paling bawah.</translation>
    </message>
    <message>
        <source>ELSE stands between earning and napping.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>SELAIN ITU ada di antara mendapat uang dan tidur.</translation>
    </message>
    <message>
        <source>The sum of the digits</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Jumlah angka-angkanya</translation>
    </message>
    <message>
        <source>Read a whole number from 0 to 9999. Add up its digits, and print the sum as your last number. For 472 it is 13.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca bilangan bulat dari 0 sampai 9999. Jumlahkan angka-angkanya, lalu cetak jumlahnya sebagai bilangan terakhirmu. Untuk 472 hasilnya 13.</translation>
    </message>
    <message>
        <source>The last digit is the remainder of dividing by 10.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Angka terakhir adalah sisa bagi dengan 10.</translation>
    </message>
    <message>
        <source>To drop the last digit, divide by 10 and keep the whole part: DIV in pseudocode, // in Python.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Untuk membuang angka terakhir, bagi dengan 10 dan ambil bagian bulatnya: DIV di pseudocode, // di Python.</translation>
    </message>
    <message>
        <source>Even or odd</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Genap atau ganjil</translation>
    </message>
    <message>
        <source>Read a whole number from 0 to 200. Print “even” if it is even, or “odd” if it is odd, and nothing else.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca bilangan bulat dari 0 sampai 200. Cetak “genap” jika genap, atau “ganjil” jika ganjil, dan jangan cetak yang lain.</translation>
    </message>
    <message>
        <source>An even number leaves no remainder when it is divided by 2.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bilangan genap tidak punya sisa bagi jika dibagi 2.</translation>
    </message>
    <message>
        <source>The remainder is n MOD 2 in pseudocode, and n % 2 in Python and C.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Sisa bagi ditulis n MOD 2 di pseudocode, dan n % 2 di Python dan C.</translation>
    </message>
    <message>
        <source>Factorial</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Faktorial</translation>
    </message>
    <message>
        <source>Read a whole number n from 0 to 12. Multiply the numbers from 1 to n, and print the product as your last number. For 0 the product is 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca bilangan bulat n dari 0 sampai 12. Kalikan bilangan dari 1 sampai n, lalu cetak hasil kalinya sebagai bilangan terakhirmu. Untuk 0 hasil kalinya 1.</translation>
    </message>
    <message>
        <source>A product starts at 1. What would happen if it started at 0?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hasil kali dimulai dari 1. Apa jadinya jika dimulai dari 0?</translation>
    </message>
    <message>
        <source>Multiply by one number in each round. Does your loop reach n?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kalikan dengan satu bilangan di setiap putaran. Apakah perulanganmu sampai ke n?</translation>
    </message>
    <message>
        <source>FizzBuzz</source>
        <extracomment>The title of a task.</extracomment>
        <translation>FizzBuzz</translation>
    </message>
    <message>
        <source>Read a whole number n from 1 to 100. For each number from 1 to n, print one line: “FizzBuzz” if it is divisible by both 3 and 5, or else “Fizz” if by 3, “Buzz” if by 5, or else the number itself. Print nothing else.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca bilangan bulat n dari 1 sampai 100. Untuk setiap bilangan dari 1 sampai n, cetak satu baris: “FizzBuzz” jika habis dibagi 3 dan juga 5; jika tidak, “Fizz” jika habis dibagi 3, “Buzz” jika habis dibagi 5, atau selain itu bilangannya sendiri. Jangan cetak yang lain.</translation>
    </message>
    <message>
        <source>Put the choice inside a loop that counts from 1 to n.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Taruh pilihannya di dalam perulangan yang menghitung dari 1 sampai n.</translation>
    </message>
    <message>
        <source>15 is divisible by 3 too, so test for both before you test for one.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>15 juga habis dibagi 3, jadi uji keduanya dulu sebelum menguji salah satu.</translation>
    </message>
    <message>
        <source>The greatest common divisor</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Faktor persekutuan terbesar</translation>
    </message>
    <message>
        <source>Read two whole numbers from 1 to 100, each from a line of its own. Find the greatest number that divides both with no remainder, and print it as your last number.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca dua bilangan bulat dari 1 sampai 100, masing-masing dari barisnya sendiri. Cari bilangan terbesar yang membagi habis keduanya, lalu cetak sebagai bilangan terakhirmu.</translation>
    </message>
    <message>
        <source>You could try every number up to the smaller of the two, and keep the last that divides both.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kamu bisa mencoba setiap bilangan sampai yang lebih kecil dari keduanya, dan menyimpan yang terakhir yang membagi habis keduanya.</translation>
    </message>
    <message>
        <source>Or take the smaller from the larger, again and again, until the two are equal.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Atau kurangi yang lebih besar dengan yang lebih kecil, berulang-ulang, sampai keduanya sama.</translation>
    </message>
    <message>
        <source>The largest of three</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Yang terbesar dari tiga</translation>
    </message>
    <message>
        <source>Read three whole numbers from -20 to 20, each from a line of its own. Print the largest as your last number. Some of them may be equal.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca tiga bilangan bulat dari -20 sampai 20, masing-masing dari barisnya sendiri. Cetak yang terbesar sebagai bilangan terakhirmu. Bisa saja ada yang sama.</translation>
    </message>
    <message>
        <source>Keep the largest so far in a variable. At first it is the first number, not 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Simpan yang terbesar sejauh ini di sebuah variabel. Awalnya itu bilangan pertama, bukan 0.</translation>
    </message>
    <message>
        <source>Compare each of the other two numbers with that variable.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bandingkan dua bilangan lainnya, satu per satu, dengan variabel itu.</translation>
    </message>
    <message>
        <source>Leap year</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tahun kabisat</translation>
    </message>
    <message>
        <source>Read a year from 1600 to 2400. Print “yes” if it is a leap year, or “no” if it is not, and nothing else. A leap year is divisible by 4; but one that is divisible by 100 must be divisible by 400 too.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca tahun dari 1600 sampai 2400. Cetak “ya” jika tahun kabisat, atau “tidak” jika bukan, dan jangan cetak yang lain. Tahun kabisat habis dibagi 4; tetapi yang habis dibagi 100 harus habis dibagi 400 juga.</translation>
    </message>
    <message>
        <source>A number is divisible by 4 if its remainder is 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bilangan habis dibagi 4 jika sisa baginya 0.</translation>
    </message>
    <message>
        <source>Try your program on 1900, which is no leap year, and on 2000, which is one.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Coba programmu dengan 1900, yang bukan tahun kabisat, dan 2000, yang tahun kabisat.</translation>
    </message>
    <message>
        <source>Is it prime?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Prima atau bukan?</translation>
    </message>
    <message>
        <source>Read a whole number from 1 to 500. Print “yes” if it is prime, or “no” if it is not, and nothing else. A prime has exactly two divisors, so 1 is not prime.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca bilangan bulat dari 1 sampai 500. Cetak “ya” jika prima, atau “tidak” jika bukan, dan jangan cetak yang lain. Bilangan prima punya tepat dua pembagi, jadi 1 bukan prima.</translation>
    </message>
    <message>
        <source>Count the numbers from 1 to n that divide n with no remainder.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hitung berapa bilangan dari 1 sampai n yang membagi habis n.</translation>
    </message>
    <message>
        <source>Print the answer once, after the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Cetak jawabannya sekali, setelah perulangan.</translation>
    </message>
    <message>
        <source>Sum to n</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Jumlah sampai n</translation>
    </message>
    <message>
        <source>Read a whole number n from 1 to 200. Add up the numbers from 1 to n, with n itself. Print the sum as your last number.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca bilangan bulat n dari 1 sampai 200. Jumlahkan bilangan dari 1 sampai n, termasuk n. Cetak jumlahnya sebagai bilangan terakhirmu.</translation>
    </message>
    <message>
        <source>Start the sum at 0, before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mulai jumlahnya dari 0, sebelum perulangan.</translation>
    </message>
    <message>
        <source>Add one number in each round. Does your loop reach n?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tambahkan satu bilangan di setiap putaran. Apakah perulanganmu sampai ke n?</translation>
    </message>
    <message>
        <source>A times table</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tabel perkalian</translation>
    </message>
    <message>
        <source>Read a whole number n from 1 to 20. Print its ten multiples, from 1 × n to 10 × n, each on a line of its own. Print only the results, and no other number.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Baca bilangan bulat n dari 1 sampai 20. Cetak sepuluh kelipatannya, dari 1 × n sampai 10 × n, masing-masing di barisnya sendiri. Cetak hasilnya saja, tanpa bilangan lain.</translation>
    </message>
    <message>
        <source>Use a loop that counts from 1 to 10.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Pakai perulangan yang menghitung dari 1 sampai 10.</translation>
    </message>
    <message>
        <source>In each round, print the counter times n.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Di setiap putaran, cetak pencacah dikali n.</translation>
    </message>
</context>
<context>
    <name>TaskCommands</name>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>Cetak JSON, yang tidak pernah diterjemahkan.</translation>
    </message>
    <message>
        <source>Read the answer in this notation.</source>
        <translation>Baca jawaban dalam notasi ini.</translation>
    </message>
    <message>
        <source>List the built-in tasks.</source>
        <translation>Tampilkan daftar tugas bawaan.</translation>
    </message>
    <message>
        <source>Check an answer to a task, on every case.</source>
        <translation>Periksa jawaban sebuah tugas pada semua kasus.</translation>
    </message>
    <message>
        <source>The id of a built-in task, or a task file.</source>
        <translation>Id tugas bawaan, atau berkas tugas.</translation>
    </message>
    <message>
        <source>There is no task or file “%1”. “glassbox tasks” lists the tasks.</source>
        <translation>Tidak ada tugas atau berkas “%1”. “glassbox tasks” menampilkan daftar tugas.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Berhasil!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Belum berhasil</translation>
    </message>
</context>
<context>
    <name>TaskFile</name>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>“%1” tidak bisa dibaca: %2</translation>
    </message>
    <message>
        <source>A task can be at most %1 KiB long.</source>
        <translation>Sebuah tugas paling besar %1 KiB.</translation>
    </message>
    <message>
        <source>This is not a text in UTF-8. Save it again with that encoding.</source>
        <translation>Ini bukan teks UTF-8. Simpan lagi dengan pengodean itu.</translation>
    </message>
    <message>
        <source>This task has version %1 of the format, and this Glassbox reads up to version %2. Open it with a newer Glassbox.</source>
        <translation>Tugas ini memakai format versi %1, sedangkan Glassbox ini membaca sampai versi %2. Bukalah dengan Glassbox yang lebih baru.</translation>
    </message>
    <message>
        <source>An id is 1 to 64 letters, digits and hyphens.</source>
        <translation>Id terdiri dari 1 sampai 64 huruf, angka, dan tanda hubung.</translation>
    </message>
    <message>
        <source>“%1” is given more than once.</source>
        <translation>“%1” diberikan lebih dari sekali.</translation>
    </message>
    <message>
        <source>List the phrases to compare, and leave none of them empty.</source>
        <translation>Tuliskan frasa yang dibandingkan, dan jangan ada yang kosong.</translation>
    </message>
    <message>
        <source>No variable is given, so none can be compared.</source>
        <translation>Tidak ada variabel yang diberikan, jadi tidak ada yang bisa dibandingkan.</translation>
    </message>
    <message>
        <source>A prediction needs a program, and two to four choices.</source>
        <translation>Soal prediksi memerlukan program, serta dua sampai empat pilihan.</translation>
    </message>
    <message>
        <source>The starter must hold the solution&apos;s lines, in another order.</source>
        <translation>Kode awal (starter) harus berisi baris-baris penyelesaian, dalam urutan lain.</translation>
    </message>
    <message>
        <source>The starter needs a blank: ___</source>
        <translation>Kode awal (starter) memerlukan bagian kosong: ___</translation>
    </message>
</context>
<context>
    <name>TaskPage</name>
    <message>
        <source>Previous task</source>
        <translation>Tugas sebelumnya</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>Tugas berikutnya</translation>
    </message>
    <message>
        <source>The commonest mistakes</source>
        <translation>Kesalahan yang paling sering</translation>
    </message>
    <message>
        <source>No wrong answers</source>
        <translation>Tidak ada jawaban yang salah</translation>
    </message>
</context>
<context>
    <name>TaskPicker</name>
    <message>
        <source>Pick tasks from</source>
        <translation>Pilih tugas dari</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Pelajaran</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Contoh</translation>
    </message>
    <message>
        <source>Your tasks</source>
        <translation>Tugasmu</translation>
    </message>
    <message>
        <source>The tasks that you make under “Own task” appear here.</source>
        <translation>Tugas yang kamu buat di “Tugas sendiri” muncul di sini.</translation>
    </message>
    <message>
        <source>Add a task file…</source>
        <translation>Tambah berkas tugas…</translation>
    </message>
</context>
<context>
    <name>TaskPlan</name>
    <message>
        <source>“%1” uses parts of the task format that this page lacks. Edit its file in a text editor.</source>
        <translation>“%1” memakai bagian format tugas yang tidak ada di halaman ini. Sunting berkasnya dengan penyunting teks.</translation>
    </message>
    <message>
        <source>Give the task a title first.</source>
        <translation>Beri tugas ini judul dulu.</translation>
    </message>
    <message>
        <source>An answer must print these very words, but the task does not give them: %1</source>
        <translation>Jawaban harus mencetak kata-kata ini persis, tetapi tugas tidak menyebutkannya: %1</translation>
    </message>
</context>
<context>
    <name>TaskRow</name>
    <message>
        <source>Answered</source>
        <translation>Terjawab</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Sudah dimulai</translation>
    </message>
</context>
<context>
    <name>TaskTable</name>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>“%1” tidak punya arti di sini.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>“%1” belum ada.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Baris %1: %2</translation>
    </message>
    <message>
        <source>“%1” needs a text in quotes here.</source>
        <translation>“%1” di sini memerlukan teks dalam tanda kutip.</translation>
    </message>
    <message>
        <source>“%1” needs a table here.</source>
        <translation>“%1” di sini memerlukan tabel.</translation>
    </message>
    <message>
        <source>“%1” needs a list in square brackets here.</source>
        <translation>“%1” di sini memerlukan daftar dalam kurung siku.</translation>
    </message>
    <message>
        <source>A task can hold at most %1 full stops.</source>
        <translation>Sebuah tugas paling banyak memuat %1 tanda titik.</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1</source>
        <extracomment>%1 is the cause, in English.</extracomment>
        <translation>Ini bukan TOML yang sah. %1</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, without quotes.</source>
        <translation>“%1” memerlukan bilangan bulat dari %2 sampai %3, tanpa tanda kutip.</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>“%1” bukan salah satu dari: %2.</translation>
    </message>
    <message>
        <source>“%1” needs true or false, without quotes.</source>
        <translation>“%1” memerlukan true atau false, tanpa tanda kutip.</translation>
    </message>
</context>
<context>
    <name>TeacherTasks</name>
    <message>
        <source>“%1” differs from “%2”, and was not used.</source>
        <translation>“%1” berbeda dari “%2”, dan tidak dipakai.</translation>
    </message>
    <message>
        <source>“%1” differs from your own copy in the Classroom, and was not used.</source>
        <translation>“%1” berbeda dari salinanmu di Ruang Kelas, dan tidak dipakai.</translation>
    </message>
</context>
<context>
    <name>Thing</name>
    <message>
        <source>Toy train</source>
        <translation>Kereta mainan</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <translation>Boneka beruang</translation>
    </message>
    <message>
        <source>Cuckoo clock</source>
        <translation>Jam kukuk</translation>
    </message>
    <message>
        <source>Rainbow picture</source>
        <translation>Lukisan pelangi</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lentera</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Landak</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Burung hantu</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Kuda laut</translation>
    </message>
    <message>
        <source>Sandcastle</source>
        <translation>Istana pasir</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Ubur-ubur</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Penyu</translation>
    </message>
    <message>
        <source>Treasure chest</source>
        <translation>Peti harta karun</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Tampilan</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Lihat ke dalam</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Tulis sendiri</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Switch sound on</source>
        <translation>Nyalakan suara</translation>
    </message>
    <message>
        <source>This computer cannot play sound</source>
        <translation>Komputer ini tidak bisa memutar suara</translation>
    </message>
    <message>
        <source>Switch sound off</source>
        <translation>Matikan suara</translation>
    </message>
    <message>
        <source>Play a game. Look inside it. Write your own rule.</source>
        <translation>Mainkan. Lihat ke dalamnya. Tulis aturanmu sendiri.</translation>
    </message>
    <message>
        <source>Projector off</source>
        <translation>Matikan Proyektor</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyektor</translation>
    </message>
</context>
<context>
    <name>TraceCsv</name>
    <message>
        <source>Step</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Kejadian</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Syarat</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Keluaran</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
</context>
<context>
    <name>TraceTable</name>
    <message>
        <source>Trace table</source>
        <translation>Tabel telusur</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Keluaran</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>One event back</source>
        <translation>Mundur satu kejadian</translation>
    </message>
    <message>
        <source>One line back</source>
        <translation>Mundur satu baris</translation>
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
        <extracomment>The space bar.</extracomment>
        <translation>Spasi</translation>
    </message>
    <message>
        <source>One line forward</source>
        <translation>Maju satu baris</translation>
    </message>
    <message>
        <source>One event forward</source>
        <translation>Maju satu kejadian</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Garis waktu</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>Speed: %1×</source>
        <translation>Kecepatan: %1×</translation>
    </message>
    <message>
        <source>Speed: as played</source>
        <translation>Kecepatan: saat main</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <extracomment>A button: run one line.</extracomment>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Tampilkan lebih sedikit</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Tampilkan lainnya</translation>
    </message>
</context>
<context>
    <name>TrialFrame</name>
    <message>
        <source>Back</source>
        <extracomment>Goes back to the editor.</extracomment>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>This is the case that goes wrong.</source>
        <translation>Inilah kasus yang keliru.</translation>
    </message>
    <message>
        <source>This is your own code.</source>
        <translation>Ini kodemu sendiri.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mulai lagi</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Jawabanmu</translation>
    </message>
</context>
<context>
    <name>TrialRecording</name>
    <message>
        <source>answer</source>
        <translation>jawaban</translation>
    </message>
</context>
<context>
    <name>TrialView</name>
    <message>
        <source>Truth table</source>
        <translation>Tabel kebenaran</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Percobaan: %1</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Peliharaan baru</translation>
    </message>
    <message>
        <source>In trouble</source>
        <extracomment>Stats at which the pet is about to starve.</extracomment>
        <translation>Dalam bahaya</translation>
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
    <name>TruthRows</name>
    <message>
        <source>The rule gives %1, and your answer gives %2.</source>
        <extracomment>Both are &quot;true&quot; or &quot;false&quot;.</extracomment>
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
    <message>
        <source>Wrong</source>
        <extracomment>Names the cross in a row of the truth table, for a screen reader.</extracomment>
        <translation>Keliru</translation>
    </message>
</context>
<context>
    <name>TypedRanges</name>
    <message>
        <source>A comma begins the next range. Write a large number without one, as in 1..1000.</source>
        <translation>Koma memulai rentang berikutnya. Tulis bilangan besar tanpa koma, seperti 1..1000.</translation>
    </message>
    <message>
        <source>“%1” is not a range of whole numbers. Write one such as 1..20, with a comma before the next.</source>
        <translation>“%1” bukan rentang bilangan bulat. Tulis seperti 1..20, dengan koma sebelum rentang berikutnya.</translation>
    </message>
    <message>
        <source>“%1” runs backwards. Put the smaller number first: %2</source>
        <translation>“%1” terbalik. Tulis bilangan yang lebih kecil dulu: %2</translation>
    </message>
</context>
<context>
    <name>VariableShelf</name>
    <message>
        <source>%1: no value yet</source>
        <translation>%1: belum ada nilai</translation>
    </message>
    <message>
        <source>%1: %2, was %3</source>
        <translation>%1: %2, tadinya %3</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>Solved!</source>
        <translation>Berhasil!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Belum berhasil</translation>
    </message>
    <message>
        <source>Before your change</source>
        <translation>Sebelum kamu ubah</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Opens the next challenge.</extracomment>
        <translation>Berikutnya</translation>
    </message>
    <message>
        <source>You have solved every challenge of this game.</source>
        <translation>Kamu sudah menyelesaikan semua tantangan permainan ini.</translation>
    </message>
    <message>
        <source>Which line?</source>
        <translation>Baris mana?</translation>
    </message>
    <message>
        <source>What is wrong?</source>
        <translation>Apa yang keliru?</translation>
    </message>
    <message>
        <source>Look inside where it went wrong</source>
        <translation>Lihat di mana salahnya</translation>
    </message>
</context>
<context>
    <name>VerdictSheet</name>
    <message>
        <source>Tries: %1. Hints: %2.</source>
        <translation>Percobaan: %1. Petunjuk: %2.</translation>
    </message>
    <message>
        <source>The hand-in calls this solved, but no answer in it passes.</source>
        <translation>Kiriman tugas menyebut ini berhasil, tetapi tidak ada jawaban di dalamnya yang lolos.</translation>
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
    <name>Words</name>
    <message numerus="yes">
        <source>This program is too long to draw: it has more than %Ln statements.</source>
        <translation>
            <numerusform>Program ini terlalu panjang untuk digambar: perintahnya lebih dari %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The name must end in .svg, .pdf or .png: “%1”</source>
        <translation>Namanya harus berakhiran .svg, .pdf, atau .png: “%1”</translation>
    </message>
    <message>
        <source>This chart is too large for a %1 file. Save it as SVG.</source>
        <translation>Gambar ini terlalu besar untuk berkas %1. Simpan sebagai SVG.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a chart&apos;s first box</comment>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>End</source>
        <comment>a chart&apos;s last box</comment>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ya</translation>
    </message>
    <message>
        <source>no</source>
        <translation>tidak</translation>
    </message>
    <message>
        <source>on to the next case</source>
        <translation>lanjut ke kasus berikutnya</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 atau %2</translation>
    </message>
    <message>
        <source>any error</source>
        <translation>kesalahan apa pun</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>kesalahan: %1</translation>
    </message>
    <message>
        <source>next</source>
        <translation>berikutnya</translation>
    </message>
    <message>
        <source>done</source>
        <translation>habis</translation>
    </message>
    <message>
        <source>Start.</source>
        <translation>Mulai.</translation>
    </message>
    <message>
        <source>Start of %1.</source>
        <translation>Awal %1.</translation>
    </message>
    <message>
        <source>End.</source>
        <translation>Selesai.</translation>
    </message>
    <message>
        <source>Go to step %1.</source>
        <translation>Pergi ke langkah %1.</translation>
    </message>
    <message>
        <source>From here to step %2, if this happens (%1), go to step %3.</source>
        <extracomment>%1 is such as &quot;error: ValueError&quot;.</extracomment>
        <translation>Dari sini sampai langkah %2, jika ini terjadi (%1), pergi ke langkah %3.</translation>
    </message>
    <message>
        <source>If %1, go to step %2; otherwise go to step %3.</source>
        <translation>Jika %1, pergi ke langkah %2; jika tidak, pergi ke langkah %3.</translation>
    </message>
    <message>
        <source>%1: take the next value. If none is left, go to step %2.</source>
        <extracomment>%1 is a loop&apos;s first line, such as &quot;for name in names&quot;.</extracomment>
        <translation>%1: ambil nilai berikutnya. Jika sudah habis, pergi ke langkah %2.</translation>
    </message>
    <message>
        <source>Step %1:</source>
        <translation>Langkah %1:</translation>
    </message>
    <message>
        <source>Y</source>
        <extracomment>Yes and no, in the corners of a struktogram&apos;s condition.</extracomment>
        <translation>Y</translation>
    </message>
    <message>
        <source>N</source>
        <translation>T</translation>
    </message>
    <message>
        <source>try this</source>
        <translation>coba ini</translation>
    </message>
    <message>
        <source>no error</source>
        <translation>tanpa kesalahan</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>selain itu</translation>
    </message>
    <message>
        <source>repeat for ever</source>
        <translation>ulangi terus</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>sampai %1</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>selama %1</translation>
    </message>
    <message>
        <source>if the loop ran to its end</source>
        <translation>jika perulangan berjalan sampai habis</translation>
    </message>
    <message>
        <source>Main program</source>
        <translation>Program utama</translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>Make worksheets from a task or a program: one A4 page a copy, each with other values.</source>
        <translation>Buat lembar kerja dari tugas atau program: satu halaman A4 per salinan, masing-masing dengan nilai lain.</translation>
    </message>
    <message>
        <source>The kind of exercise. One that suits, if you do not say.</source>
        <translation>Jenis latihan. Jika tidak disebut, dipilih yang cocok.</translation>
    </message>
    <message>
        <source>Show a pseudocode program in this notation.</source>
        <translation>Tampilkan program pseudocode dalam notasi ini.</translation>
    </message>
    <message>
        <source>How many copies. One, if you do not say.</source>
        <translation>Jumlah salinan. Satu, jika tidak disebut.</translation>
    </message>
    <message>
        <source>The same seed gives the same sheets again.</source>
        <translation>Kode permainan yang sama memberi lembar yang sama lagi.</translation>
    </message>
    <message>
        <source>The file for the sheets.</source>
        <translation>Berkas untuk lembar kerja.</translation>
    </message>
    <message>
        <source>The file for the answer key.</source>
        <translation>Berkas untuk kunci jawaban.</translation>
    </message>
    <message>
        <source>The id of a built-in task, a task file, or a program.</source>
        <translation>Id tugas bawaan, berkas tugas, atau program.</translation>
    </message>
    <message>
        <source>The name must end in .pdf: “%1”</source>
        <translation>Namanya harus berakhiran .pdf: “%1”</translation>
    </message>
    <message>
        <source>The program, the sheets and the key each need a file of their own.</source>
        <translation>Program, lembar kerja, dan kunci jawaban masing-masing perlu berkas sendiri.</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Kode permainan: %1</translation>
    </message>
</context>
<context>
    <name>WorksheetPage</name>
    <message>
        <source>Back to the sheet</source>
        <translation>Kembali ke lembar kerja</translation>
    </message>
    <message>
        <source>Another task or program</source>
        <translation>Tugas atau program lain</translation>
    </message>
    <message>
        <source>Kind of exercise</source>
        <translation>Jenis latihan</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Tabel telusur</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prediksi</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>Tabel kebenaran</translation>
    </message>
    <message>
        <source>Flowchart with gaps</source>
        <translation>Diagram alir rumpang</translation>
    </message>
    <message>
        <source>Lines to order</source>
        <translation>Urutkan baris</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notasi</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Salinan</translation>
    </message>
    <message>
        <source>Save sheets and key</source>
        <translation>Simpan lembar dan kunci</translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>Count down from?</source>
        <translation>Hitung mundur dari berapa?</translation>
    </message>
    <message>
        <source>Lift-off!</source>
        <translation>Meluncur!</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Bengkel</translation>
    </message>
    <message>
        <source>Write any program, run it, and see its chart.</source>
        <translation>Tulis program apa saja, jalankan, dan lihat diagramnya.</translation>
    </message>
</context>
<context>
    <name>WriteFile</name>
    <message>
        <source>Could not save %1 (%2). Try another folder.</source>
        <extracomment>%1 is a file, and %2 the system&apos;s reason.</extracomment>
        <translation>Tidak dapat menyimpan %1 (%2). Coba folder lain.</translation>
    </message>
</context>
<context>
    <name>WriteHelp</name>
    <message>
        <source>Write your own</source>
        <translation>Tulis sendiri</translation>
    </message>
    <message>
        <source>Pick a challenge and write your answer, with the keyboard or the keys under the editor. The box below it shows how your answer is read. Check (Ctrl+Enter) tries it on every case, and Esc cancels a long check. Hints come one at a time, and your drafts are saved.</source>
        <translation>Pilih tantangan, lalu tulis jawabanmu dengan papan ketik atau tombol di bawah kotak jawaban. Kotak di bawahnya menunjukkan cara jawabanmu dibaca. Periksa (Ctrl+Enter) mencobanya pada setiap kasus, dan Esc membatalkan pemeriksaan yang lama. Petunjuk muncul satu per satu, dan drafmu disimpan.</translation>
    </message>
    <message>
        <source>Run mine (F5) lets your answer play in the game, and Step mine (F8) goes through it line by line. The last challenges are whole programs, in pseudocode, Python or C.</source>
        <translation>Jalankan (F5) membuat jawabanmu bermain di dalam permainan, dan Per langkah (F8) menelusurinya baris demi baris. Tantangan-tantangan terakhir adalah program utuh, dalam pseudocode, Python, atau C.</translation>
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
    <message>
        <source>Rule</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Now you write the game. I will try every way to play it!</source>
        <translation>Sekarang kamu yang menulis permainannya. Aku akan mencoba semua cara memainkannya!</translation>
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
    <name>glassbox::AboutBox</name>
    <message>
        <source>Three small games that teach the first ideas of programming.</source>
        <translation>Tiga permainan kecil yang mengajarkan dasar-dasar pemrograman.</translation>
    </message>
    <message>
        <source>The art was made for Glassbox. The translations are model-translated. Built with Qt %1.</source>
        <translation>Gambar-gambarnya dibuat untuk Glassbox. Terjemahannya dibuat oleh model bahasa. Dibangun dengan Qt %1.</translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation>Tentang Glassbox</translation>
    </message>
</context>
<context>
    <name>glassbox::MainWindow</name>
    <message>
        <source>Open a file</source>
        <translation>Buka berkas</translation>
    </message>
    <message>
        <source>Set work, tasks, hand-ins and programs</source>
        <translation>Paket tugas, tugas, kiriman tugas, dan program</translation>
    </message>
</context>
<context>
    <name>glassbox::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Permainan</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Tampilan</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Lihat ke dalam</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Tulis sendiri</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Perbesar teks</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Perkecil teks</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Layar penuh</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Bahasa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>B&amp;antuan</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation>Tentang Glassbox</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Suara</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Buka berkas…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Siapa yang bermain?</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyektor</translation>
    </message>
</context>
<context>
    <name>glassbox::Notices</name>
    <message>
        <source>This computer has no font for this language: %1. Install the package fonts-noto-core, then open Glassbox again.</source>
        <extracomment>%1 is the language&apos;s name in English, since its own script cannot be shown.</extracomment>
        <translation>Komputer ini tidak punya font untuk bahasa ini: %1. Pasang paket fonts-noto-core, lalu buka Glassbox lagi.</translation>
    </message>
    <message>
        <source>The folder of Glassbox is read-only, so your work is saved on this computer instead: %1</source>
        <translation>Folder Glassbox hanya bisa dibaca, jadi pekerjaanmu disimpan di komputer ini: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::OpenDialog</name>
    <message>
        <source>All files</source>
        <translation>Semua berkas</translation>
    </message>
</context>
<context>
    <name>glassbox::Pupils</name>
    <message>
        <source>That pupil is no longer here. If you use a USB stick, put it in.</source>
        <translation>Siswa itu tidak ada lagi di sini. Kalau kamu memakai flashdisk, pasanglah.</translation>
    </message>
</context>
<context>
    <name>glassbox::UnsavedWork</name>
    <message>
        <source>Not saved</source>
        <translation>Belum disimpan</translation>
    </message>
    <message>
        <source>If you quit now, your newest work will be lost.</source>
        <translation>Kalau kamu keluar sekarang, pekerjaan terbarumu akan hilang.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Simpan di tempat lain…</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Keluar tanpa menyimpan</translation>
    </message>
    <message>
        <source>Choose a folder for your work</source>
        <translation>Pilih folder untuk pekerjaanmu</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Tersimpan</translation>
    </message>
    <message>
        <source>Nothing can be saved in that folder either. Try another.</source>
        <translation>Folder itu juga tidak bisa dipakai menyimpan. Coba folder lain.</translation>
    </message>
    <message>
        <source>If another pupil plays now, your newest work will be lost.</source>
        <translation>Kalau siswa lain bermain sekarang, pekerjaan terbarumu akan hilang.</translation>
    </message>
    <message>
        <source>Go on without saving</source>
        <translation>Lanjut tanpa menyimpan</translation>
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
    <name>glassbox::annalyn::AnnalynTrial</name>
    <message>
        <source>Here your answer gives true.</source>
        <translation>Di sini nilai jawabanmu adalah “benar” (true).</translation>
    </message>
    <message>
        <source>Here your answer gives false.</source>
        <translation>Di sini nilai jawabanmu adalah “salah” (false).</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::BenchModel</name>
    <message>
        <source>Type an expression. You choose its names.</source>
        <translation>Ketik sebuah ekspresi. Kamu yang memilih nama-namanya.</translation>
    </message>
    <message>
        <source>They are equal: they give the same result in every row.</source>
        <translation>Keduanya setara: hasilnya sama di setiap baris.</translation>
    </message>
    <message>
        <source>They are not equal.</source>
        <extracomment>%1 is a row, such as &quot;A = 0, B = 1&quot;.</extracomment>
        <translation>Keduanya tidak setara.</translation>
    </message>
    <message>
        <source>They are not equal. They first differ here: %1.</source>
        <translation>Keduanya tidak setara. Perbedaan pertama ada di sini: %1.</translation>
    </message>
    <message>
        <source>It is always false.</source>
        <translation>Hasilnya selalu salah.</translation>
    </message>
    <message>
        <source>It is always true.</source>
        <translation>Hasilnya selalu benar.</translation>
    </message>
    <message>
        <source>It is true in %1 of the %2 rows.</source>
        <translation>Hasilnya benar di %1 dari %2 baris.</translation>
    </message>
    <message>
        <source>The first expression gives %1.</source>
        <extracomment>%1 is 0 or 1.</extracomment>
        <translation>Ekspresi pertama menghasilkan %1.</translation>
    </message>
    <message>
        <source>The second expression gives %1.</source>
        <extracomment>%1 is 0 or 1.</extracomment>
        <translation>Ekspresi kedua menghasilkan %1.</translation>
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
        <translation>%1 (ada bunyi)</translation>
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
<context>
    <name>glassbox::classroom::DraftTab</name>
    <message>
        <source>A draft with no title was put aside, unsaved.</source>
        <translation>Draf tanpa judul disisihkan, belum disimpan.</translation>
    </message>
    <message>
        <source>“%1” was put aside, unsaved.</source>
        <translation>“%1” disisihkan, belum disimpan.</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Tersimpan: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::HandInModel</name>
    <message>
        <source>Hand in</source>
        <translation>Kumpulkan</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::HomeworkModel</name>
    <message>
        <source>Open set work</source>
        <translation>Buka paket tugas</translation>
    </message>
    <message>
        <source>The tasks of this set cannot be read from your saves. Open its file again.</source>
        <translation>Tugas dalam paket ini tidak terbaca dari simpananmu. Buka berkasnya lagi.</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::LiveStudy</name>
    <message>
        <source>Write the model solution first.</source>
        <translation>Tulis contoh jawabannya dulu.</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::OwnTaskModel</name>
    <message>
        <source>Own task</source>
        <translation>Tugas sendiri</translation>
    </message>
    <message>
        <source>Open a task to edit it</source>
        <translation>Buka tugas untuk disunting</translation>
    </message>
    <message>
        <source>Take the model solution from a file</source>
        <translation>Ambil contoh jawaban dari berkas</translation>
    </message>
    <message>
        <source>Save the task</source>
        <translation>Simpan tugas</translation>
    </message>
    <message>
        <source>Give pupils this file, or put the task into a set under “Set work”.</source>
        <translation>Berikan berkas ini kepada siswa, atau masukkan tugasnya ke paket di “Paket tugas”.</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::SetModel</name>
    <message>
        <source>Set work</source>
        <translation>Paket tugas</translation>
    </message>
    <message>
        <source>Open a set to mend it</source>
        <translation>Buka paket untuk diperbaiki</translation>
    </message>
    <message>
        <source>Add a task file…</source>
        <translation>Tambah berkas tugas…</translation>
    </message>
    <message>
        <source>%1 (test)</source>
        <translation>%1 (ulangan)</translation>
    </message>
    <message>
        <source>Give the set a title first.</source>
        <translation>Beri paket ini judul dulu.</translation>
    </message>
    <message>
        <source>Pick at least one task first.</source>
        <translation>Pilih paling sedikit satu tugas dulu.</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>Simpan paket</translation>
    </message>
    <message>
        <source>Pupils open it with a double click or from the Game menu, or find it on the home screen if it lies beside Glassbox on a USB stick.</source>
        <translation>Siswa membukanya dengan klik ganda atau dari menu Permainan, atau menemukannya di Beranda jika berkas itu ada di samping Glassbox di flashdisk.</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::Shelf</name>
    <message>
        <source>%1 (older)</source>
        <translation>%1 (lebih lama)</translation>
    </message>
</context>
<context>
    <name>glassbox::editor::LiveChart</name>
    <message>
        <source>Save the chart</source>
        <translation>Simpan diagram</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Tersimpan: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::editor::LiveProgram</name>
    <message>
        <source>Fix it</source>
        <translation>Perbaiki</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <extracomment>A button that puts this word or sign into the program.</extracomment>
        <translation>Tulis “%1”</translation>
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
        <translation>%1 tidak berada di antara batas bawah (low) dan batas atas (high).</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <extracomment>%2 is an answer, such as &quot;50 is too high.&quot;</extracomment>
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
        <extracomment>%1 is the guess; %2 is an earlier answer, such as &quot;50 is too high.&quot;</extracomment>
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
<context>
    <name>glassbox::inside::Exporter</name>
    <message>
        <source>The listing is copied.</source>
        <translation>Kode sudah disalin.</translation>
    </message>
    <message>
        <source>Save as a whole program</source>
        <translation>Simpan sebagai program utuh</translation>
    </message>
    <message>
        <source>Save the table for a spreadsheet</source>
        <translation>Simpan tabel untuk spreadsheet</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Tersimpan: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::inside::Narrator</name>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>%1 · line %2</source>
        <extracomment>%1 is an event, such as &quot;Update 80&quot;.</extracomment>
        <translation>%1 · baris %2</translation>
    </message>
    <message>
        <source>History starts at: %1</source>
        <extracomment>%1 is an event, such as &quot;Update 80&quot;. Older events are no longer kept.</extracomment>
        <translation>Riwayat dimulai dari: %1</translation>
    </message>
    <message>
        <source>Line %1 runs next. What will %2 be after it?</source>
        <extracomment>%2 is the name of a variable.</extracomment>
        <translation>Berikutnya baris %1. Berapa nilai %2 sesudahnya?</translation>
    </message>
    <message>
        <source>Line %1 runs next. Will it give true or false?</source>
        <translation>Berikutnya baris %1. Hasilnya benar atau salah?</translation>
    </message>
    <message>
        <source>Line %1 runs next. True or false: %2</source>
        <translation>Berikutnya baris %1. Benar atau salah: %2</translation>
    </message>
    <message>
        <source>Right! The answer is %1.</source>
        <translation>Tepat! Jawabannya: %1.</translation>
    </message>
    <message>
        <source>Not quite. You said %1, and the answer is %2.</source>
        <translation>Belum tepat. Kamu menjawab %1, padahal jawabannya %2.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Jawabannya: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 dari %2 tepat</translation>
    </message>
    <message>
        <source>Stopped at a breakpoint.</source>
        <translation>Berhenti di titik henti.</translation>
    </message>
</context>
<context>
    <name>glassbox::inside::Recording</name>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>One time round a loop.</extracomment>
        <translation>Putaran %1</translation>
    </message>
    <message>
        <source>The program has ended. Go back, or start it again.</source>
        <translation>Program selesai. Mundur, atau mulai lagi.</translation>
    </message>
    <message>
        <source>The program waits for input. Type a line, and press Enter.</source>
        <translation>Program menunggu masukan. Ketik satu baris, lalu tekan Enter.</translation>
    </message>
    <message>
        <source>Run the program, or go through it line by line.</source>
        <translation>Jalankan programnya, atau telusuri baris demi baris.</translation>
    </message>
</context>
<context>
    <name>glassbox::inside::TraceModel</name>
    <message>
        <source>Line</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>A narrow column: whether the line&apos;s condition was true or false.</extracomment>
        <translation>Syarat</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Keluaran</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>History starts here</source>
        <translation>Riwayat dimulai di sini</translation>
    </message>
</context>
<context>
    <name>glassbox::marks::AnswerReview</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 names a mistake, such as &quot;Off by one&quot;.</extracomment>
        <translation>Baris %1: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::marks::MarkGrid</name>
    <message>
        <source>Solved by %1 of %2</source>
        <translation>Berhasil: %1 dari %2</translation>
    </message>
</context>
<context>
    <name>glassbox::marks::MarksModel</name>
    <message>
        <source>Open a folder of hand-ins</source>
        <translation>Buka folder kiriman tugas</translation>
    </message>
    <message>
        <source>There are no hand-ins to mark in this folder.</source>
        <translation>Tidak ada kiriman tugas untuk dinilai di folder ini.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s) marked</source>
        <translation>
            <numerusform>%Ln siswa dinilai</numerusform>
        </translation>
    </message>
    <message>
        <source>marks</source>
        <extracomment>The name of a file, without its ending.</extracomment>
        <translation>nilai</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Simpan sebagai CSV</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Tersimpan: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::paper::WorksheetModel</name>
    <message>
        <source>Worksheets</source>
        <translation>Lembar kerja</translation>
    </message>
    <message>
        <source>Your own tasks</source>
        <translation>Tugas buatanmu</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Contoh</translation>
    </message>
    <message>
        <source>Open a program or a task</source>
        <translation>Buka program atau tugas</translation>
    </message>
    <message>
        <source>Save sheets and key</source>
        <translation>Simpan lembar dan kunci</translation>
    </message>
    <message>
        <source>%1 - key</source>
        <extracomment>The name of the file that holds the answer key. %1 is that of the sheets.</extracomment>
        <translation>%1 - kunci</translation>
    </message>
    <message>
        <source>Sheets: %1
Answer key: %2</source>
        <translation>Lembar kerja: %1
Kunci jawaban: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::path::LearningPath</name>
    <message>
        <source>Stars: %1 of %2.</source>
        <translation>Bintang: %1 dari %2.</translation>
    </message>
    <message>
        <source>Earned: %1.</source>
        <translation>Sudah didapat: %1.</translation>
    </message>
    <message>
        <source>To earn: %1.</source>
        <translation>Hadiahnya: %1.</translation>
    </message>
    <message>
        <source>You are here.</source>
        <translation>Kamu di sini.</translation>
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
    <name>glassbox::pet::PetWriteModel</name>
    <message>
        <source>The pet after update %1</source>
        <translation>Peliharaan setelah detak ke-%1</translation>
    </message>
    <message>
        <source>The pet starts like this</source>
        <translation>Peliharaan mulai seperti ini</translation>
    </message>
    <message>
        <source>Look inside where it went wrong</source>
        <translation>Lihat di mana salahnya</translation>
    </message>
    <message>
        <source>Look inside where the loop begins</source>
        <translation>Lihat di mana mulai berulang</translation>
    </message>
    <message>
        <source>Look inside the last update</source>
        <translation>Lihat detak terakhir</translation>
    </message>
    <message>
        <source>The pet with your program</source>
        <translation>Peliharaan dengan programmu</translation>
    </message>
</context>
<context>
    <name>glassbox::workshop::FileCommands</name>
    <message>
        <source>New program</source>
        <translation>Program baru</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Buka program</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>“%1” is not saved. Save it first?</source>
        <translation>“%1” belum disimpan. Simpan dulu?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Jangan simpan</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since you opened it. Saving over it would lose those changes.</source>
        <translation>“%1” diubah dari tempat lain sejak kamu membukanya. Jika ditimpa, perubahan itu hilang.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Simpan sebagai…</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>Timpa saja</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Simpan program</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Tersimpan: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::workshop::Workpiece</name>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Berkas “%1” tidak ada.</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>“%1” tidak bisa dibaca: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::write::AnswerPalette</name>
    <message>
        <source>if</source>
        <extracomment>These words go into the answer, so each must be in the language&apos;s word table.</extracomment>
        <translation>jika</translation>
    </message>
    <message>
        <source>then</source>
        <translation>maka</translation>
    </message>
    <message>
        <source>else</source>
        <translation>selain itu</translation>
    </message>
    <message>
        <source>and</source>
        <translation>dan</translation>
    </message>
    <message>
        <source>or</source>
        <translation>atau</translation>
    </message>
    <message>
        <source>not</source>
        <translation>tidak</translation>
    </message>
    <message>
        <source>true</source>
        <translation>benar</translation>
    </message>
    <message>
        <source>false</source>
        <translation>salah</translation>
    </message>
    <message>
        <source>Sign for not</source>
        <translation>Tanda untuk “tidak”</translation>
    </message>
    <message>
        <source>Sign for and</source>
        <translation>Tanda untuk “dan”</translation>
    </message>
    <message>
        <source>Sign for or</source>
        <translation>Tanda untuk “atau”</translation>
    </message>
    <message>
        <source>Sign for exclusive or</source>
        <translation>Tanda untuk “tepat salah satu”</translation>
    </message>
</context>
<context>
    <name>glassbox::write::Draft</name>
    <message>
        <source>Read as %1:</source>
        <extracomment>%1 is a programming language, such as Python.</extracomment>
        <translation>Dibaca sebagai %1:</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Hapus nomornya</translation>
    </message>
    <message>
        <source>Split the line</source>
        <translation>Pisahkan barisnya</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>Tambahkan barisnya</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Perbaiki</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <extracomment>A button that puts this word or sign into the answer.</extracomment>
        <translation>Tulis “%1”</translation>
    </message>
    <message>
        <source>Glassbox can read this program.</source>
        <translation>Glassbox bisa membaca program ini.</translation>
    </message>
</context>
<context>
    <name>glassbox::write::WriteModel</name>
    <message>
        <source>Auto</source>
        <extracomment>The program chooses the notation by looking at the text.</extracomment>
        <translation>Otomatis</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>Aljabar</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
</context>
</TS>
