<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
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
    <name>AnswerError</name>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Apakah maksudmu “%1”?</translation>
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
        <source>It happens in this case: %1.</source>
        <extracomment>%1 is a list such as "low = 1, high = 100".</extracomment>
        <translation>Ini terjadi pada kasus berikut: %1.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Baris %1, kolom %2: %3</translation>
    </message>
    <message>
        <source>The answer is empty.</source>
        <translation>Jawabannya kosong.</translation>
    </message>
    <message>
        <source>The answer is too long: the limit is %1 KiB.</source>
        <translation>Jawabannya terlalu panjang: batasnya %1 KiB.</translation>
    </message>
    <message>
        <source>The nesting is too deep: the limit is %1 levels.</source>
        <translation>Susunannya bersarang terlalu dalam: batasnya %1 tingkat.</translation>
    </message>
    <message>
        <source>This is not plain text in UTF-8. Save it as UTF-8 and try again.</source>
        <translation>Ini bukan teks biasa dalam UTF-8. Simpan sebagai UTF-8, lalu coba lagi.</translation>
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
        <source>“%1” does not fit here.</source>
        <translation>“%1” tidak cocok di sini.</translation>
    </message>
    <message>
        <source>This mark means “not” only in algebra, which has single letters and no words.</source>
        <translation>Tanda ini berarti “tidak” hanya dalam aljabar, yang memakai huruf tunggal tanpa kata.</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Ada yang kurang setelah “%1”.</translation>
    </message>
    <message>
        <source>“%2” is missing near “%1”.</source>
        <translation>Kurang “%2” di dekat “%1”.</translation>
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
        <source>“%1” is unsupported in this small language.</source>
        <translation>“%1” tidak didukung dalam bahasa kecil ini.</translation>
    </message>
    <message>
        <source>“%1” is unsupported: use whole numbers only.</source>
        <translation>“%1” tidak didukung: pakai bilangan bulat saja.</translation>
    </message>
    <message>
        <source>This has two readings: “%1” or “%2”. Write it so that it has only one.</source>
        <translation>Ini bisa dibaca dengan dua cara: “%1” atau “%2”. Tulislah agar artinya hanya satu.</translation>
    </message>
    <message>
        <source>A second function is unsupported. Give one function, with nothing before it.</source>
        <translation>Fungsi kedua tidak didukung. Berikan satu fungsi saja, tanpa apa pun sebelumnya.</translation>
    </message>
    <message>
        <source>“%1” is an unknown name.</source>
        <translation>Nama “%1” tidak dikenal.</translation>
    </message>
    <message>
        <source>“%1” belongs to the game, so an answer cannot set it.</source>
        <translation>“%1” milik permainan, jadi jawaban tidak bisa mengubahnya.</translation>
    </message>
    <message>
        <source>“%1” is declared twice. Choose another name.</source>
        <translation>“%1” dideklarasikan dua kali. Pilih nama lain.</translation>
    </message>
    <message>
        <source>The header needs exactly these parameters: %1.</source>
        <translation>Kepala fungsi memerlukan tepat parameter ini: %1.</translation>
    </message>
    <message>
        <source>“%1” is in the wrong place. Parameters bind by position, in this order: %2.</source>
        <translation>“%1” salah tempat. Parameter dipasangkan menurut posisinya, dengan urutan ini: %2.</translation>
    </message>
    <message>
        <source>“%1” has the wrong number of values. It takes %2.</source>
        <translation>Banyaknya nilai pada “%1” salah. Seharusnya %2.</translation>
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
        <source>The answer gives no result.</source>
        <translation>Jawaban ini tidak memberikan hasil.</translation>
    </message>
    <message>
        <source>“%1” is used before it has a value.</source>
        <translation>“%1” dipakai sebelum punya nilai.</translation>
    </message>
    <message>
        <source>Division by zero in “%1”.</source>
        <translation>Pembagian dengan nol pada “%1”.</translation>
    </message>
    <message>
        <source>Overflow: “%1” is too large a number.</source>
        <translation>Luapan: bilangan “%1” terlalu besar.</translation>
    </message>
    <message>
        <source>“%1” has no number to pick: the first is above the second.</source>
        <translation>“%1” tidak punya bilangan untuk dipilih: yang pertama lebih besar daripada yang kedua.</translation>
    </message>
    <message>
        <source>This line is outside the condition above, which guards only one statement. Use { } to guard several.</source>
        <translation>Baris ini berada di luar syarat di atasnya, yang hanya berlaku untuk satu perintah. Pakai { } untuk beberapa perintah.</translation>
    </message>
</context>
<context>
    <name>AnswerPalette</name>
    <message>
        <source>if</source>
        <extracomment>These words go into the answer, so each must be in the language's word table.</extracomment>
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
        <translation>Tanda untuk tidak</translation>
    </message>
    <message>
        <source>Sign for and</source>
        <translation>Tanda untuk dan</translation>
    </message>
    <message>
        <source>Sign for or</source>
        <translation>Tanda untuk atau</translation>
    </message>
    <message>
        <source>Sign for exclusive or</source>
        <translation>Tanda untuk atau eksklusif</translation>
    </message>
</context>
<context>
    <name>ChallengeCard</name>
    <message>
        <source>Challenges</source>
        <translation>Tantangan</translation>
    </message>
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
    <name>CheckButton</name>
    <message>
        <source>Checking: %1%. Cancel</source>
        <translation>Memeriksa: %1%. Batalkan</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Periksa</translation>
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
</context>
<context>
    <name>WriteHelp</name>
    <message>
        <source>Write your own</source>
        <translation>Tulis sendiri</translation>
    </message>
    <message>
        <source>Pick a challenge and write your answer, with the keyboard or the keys under the editor. The box below it shows how your answer is read. Check (Ctrl+Enter) tries it on every case, and Esc cancels a long check. Hints come one at a time, and your drafts are saved.</source>
        <translation>Pilih tantangan, lalu tulis jawabanmu dengan papan ketik atau tombol di bawah penyunting. Kotak di bawahnya menunjukkan cara jawabanmu dibaca. Periksa (Ctrl+Enter) mencobanya pada setiap kasus, dan Esc membatalkan pemeriksaan yang lama. Petunjuk muncul satu per satu, dan drafmu disimpan.</translation>
    </message>
</context>
<context>
    <name>glassbox::write::Draft</name>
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
</context>
</TS>
