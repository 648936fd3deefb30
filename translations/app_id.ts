<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Unknown option “%1”.</source>
        <translation>Opsi “%1” tidak dikenal.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. Text with spaces needs quotes around it.</source>
        <translation>“%1” tidak diharapkan di sini. Teks yang berisi spasi harus diapit tanda kutip.</translation>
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
    <name>Button</name>
    <message>
        <source>Key: %1</source>
        <translation>Tombol: %1</translation>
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
        <source>Tab moves to the next control, and Space or Enter presses it. Ctrl+H goes home. Ctrl with plus or minus changes the text size. F11 fills the screen, for a projector.</source>
        <translation>Tab berpindah ke kontrol berikutnya, dan Spasi atau Enter menekannya. Ctrl+H kembali ke beranda. Ctrl dengan tanda tambah atau kurang mengubah ukuran teks. F11 memenuhi layar, untuk proyektor.</translation>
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
        <source>Open the window.</source>
        <translation>Buka jendela.</translation>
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
        <source>Console commands, which need no display and touch no save:</source>
        <translation>Perintah konsol, yang tidak perlu layar grafis dan tidak menyentuh simpanan:</translation>
    </message>
    <message>
        <source>Exit status: 0 done or right, 1 a wrong answer, 2 input that cannot be read.</source>
        <translation>Status keluar: 0 selesai atau benar, 1 jawaban salah, 2 masukan tidak terbaca.</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Play a game. Look inside it. Write your own rule.</source>
        <translation>Mainkan. Lihat ke dalamnya. Tulis aturanmu sendiri.</translation>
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
        <translation>Kode acak yang sama memberi semua orang permainan yang sama.</translation>
    </message>
    <message>
        <source>Keep all saves and settings in this folder.</source>
        <translation>Taruh semua simpanan dan pengaturan di folder ini.</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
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
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Kandar</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Missing value after '%1'.</source>
        <translation>Tidak ada nilai setelah “%1”.</translation>
    </message>
    <message>
        <source>Unexpected value after '%1'.</source>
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
        <source>Are you sure you want to delete '%1'?</source>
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
        <source>A newer Glassbox wrote this save, so it is left untouched and that part will not be saved: %1</source>
        <translation>Simpanan ini ditulis oleh Glassbox yang lebih baru, jadi tidak diubah dan bagian itu tidak akan disimpan: %1</translation>
    </message>
    <message>
        <source>This save cannot be read, so it is left untouched and that part will not be saved: %1</source>
        <translation>Simpanan ini tidak bisa dibaca, jadi tidak diubah dan bagian itu tidak akan disimpan: %1</translation>
    </message>
    <message>
        <source>You can keep playing, but nothing can be saved. This folder is read-only or its disk is full: %1</source>
        <translation>Kamu bisa terus bermain, tetapi tidak ada yang bisa disimpan. Folder ini hanya bisa dibaca atau diskanya penuh: %1</translation>
    </message>
    <message>
        <source>Another Glassbox is already using these saves. You can play here too, but this window will not save.</source>
        <translation>Glassbox lain sedang memakai simpanan ini. Kamu boleh bermain di sini juga, tetapi jendela ini tidak akan menyimpan.</translation>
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
        <translation>Kode acak</translation>
    </message>
    <message>
        <source>Pick a random seed</source>
        <translation>Pilih kode acak baru</translation>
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
    <name>Startup</name>
    <message>
        <source>There is no display to open the window on. The console commands need none: “glassbox --help” lists them.</source>
        <translation>Tidak ada layar grafis untuk membuka jendela. Perintah konsol tidak memerlukannya: lihat daftarnya dengan “glassbox --help”.</translation>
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
</context>
<context>
    <name>glassbox::Shell</name>
    <message>
        <source>This computer has no font for this language: %1. Install the package fonts-noto-core, then open Glassbox again.</source>
        <extracomment>%1 is the language's name in English, since its own script cannot be shown.</extracomment>
        <translation>Komputer ini tidak punya fon untuk bahasa ini: %1. Pasang paket fonts-noto-core, lalu buka Glassbox lagi.</translation>
    </message>
</context>
</TS>
