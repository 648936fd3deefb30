<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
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
    <name>InsideHelp</name>
    <message>
        <source>Look inside</source>
        <translation>Lihat ke dalam</translation>
    </message>
    <message>
        <source>Watch the game's real rules run. The yellow line has just run. Click a line to make the run stop there. Go back and do something else to get a new future. Turn on Predict to say what each line will do before you see it.</source>
        <translation>Lihat aturan asli permainan ini berjalan. Baris kuning baru saja dijalankan. Klik sebuah baris agar program berhenti di sana. Mundur lalu lakukan hal lain untuk mendapat kelanjutan yang baru. Nyalakan Ramalkan untuk menebak hasil tiap baris sebelum melihatnya.</translation>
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
        <source>Notation</source>
        <translation>Notasi</translation>
    </message>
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
    <name>Narration</name>
    <message>
        <source>Your turn to predict</source>
        <translation>Giliranmu meramal</translation>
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
    <name>Pseudocode</name>
    <message>
        <source>IF %1 THEN</source>
        <extracomment>The keywords of pseudocode, as this language's schools write them.</extracomment>
        <translation>IF %1 THEN</translation>
    </message>
    <message>
        <source>ELSE IF %1 THEN</source>
        <translation>ELSE IF %1 THEN</translation>
    </message>
    <message>
        <source>ELSE</source>
        <translation>ELSE</translation>
    </message>
    <message>
        <source>END IF</source>
        <translation>END IF</translation>
    </message>
    <message>
        <source>WHILE %1 DO</source>
        <extracomment>Opens a loop that tests first.</extracomment>
        <translation>WHILE %1 DO</translation>
    </message>
    <message>
        <source>END WHILE</source>
        <translation>END WHILE</translation>
    </message>
    <message>
        <source>DO</source>
        <extracomment>Opens a loop that tests last.</extracomment>
        <translation>DO</translation>
    </message>
    <message>
        <source>WHILE %1</source>
        <extracomment>Closes a loop that tests last.</extracomment>
        <translation>WHILE %1</translation>
    </message>
    <message>
        <source>FOR EACH %1 DO</source>
        <translation>FOR EACH %1 DO</translation>
    </message>
    <message>
        <source>END FOR</source>
        <translation>END FOR</translation>
    </message>
    <message>
        <source>BREAK</source>
        <translation>BREAK</translation>
    </message>
    <message>
        <source>STOP</source>
        <translation>STOP</translation>
    </message>
    <message>
        <source>READ(%1)</source>
        <translation>READ(%1)</translation>
    </message>
    <message>
        <source>PRINT(%1)</source>
        <translation>PRINT(%1)</translation>
    </message>
    <message>
        <source>DECLARE %1 AS INTEGER</source>
        <translation>DECLARE %1 AS INTEGER</translation>
    </message>
    <message>
        <source>PROCEDURE %1</source>
        <translation>PROCEDURE %1</translation>
    </message>
    <message>
        <source>END PROCEDURE</source>
        <translation>END PROCEDURE</translation>
    </message>
    <message>
        <source>FUNCTION %1</source>
        <translation>FUNCTION %1</translation>
    </message>
    <message>
        <source>END FUNCTION</source>
        <translation>END FUNCTION</translation>
    </message>
    <message>
        <source>RETURN %1</source>
        <translation>RETURN %1</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>NOT</translation>
    </message>
    <message>
        <source>TRUE</source>
        <translation>TRUE</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>FALSE</translation>
    </message>
    <message>
        <source>RANDOM</source>
        <translation>RANDOM</translation>
    </message>
    <message>
        <source>DIV</source>
        <extracomment>Division that rounds down.</extracomment>
        <translation>DIV</translation>
    </message>
    <message>
        <source>←</source>
        <extracomment>Assignment.</extracomment>
        <translation>←</translation>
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
        <translation>Simpan tabel untuk lembar kerja</translation>
    </message>
    <message>
        <source>Show the scene again</source>
        <translation>Tampilkan gambar lagi</translation>
    </message>
    <message>
        <source>Make this larger</source>
        <translation>Perbesar</translation>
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
        <source>Predict</source>
        <translation>Ramalkan</translation>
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
        <translation>Simpan tabel untuk lembar kerja</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Tersimpan: %1</translation>
    </message>
    <message>
        <source>Could not save %1 (%2). Try another folder.</source>
        <extracomment>%1 is a file, and %2 the system's reason.</extracomment>
        <translation>Tidak dapat menyimpan %1 (%2). Coba folder lain.</translation>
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
        <extracomment>%1 is an event, such as "Update 80".</extracomment>
        <translation>%1 · baris %2</translation>
    </message>
    <message>
        <source>History starts at: %1</source>
        <extracomment>%1 is an event, such as "Update 80". Older events are no longer kept.</extracomment>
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
    <name>glassbox::inside::TraceModel</name>
    <message>
        <source>Line</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>A narrow column: whether the line's condition was true or false.</extracomment>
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
</TS>
