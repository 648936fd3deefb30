<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-glassbox-task">
    <comment>Glassbox task</comment>
    <comment xml:lang="id">Tugas Glassbox</comment>
    <comment xml:lang="bn">Glassbox-এর চ্যালেঞ্জ</comment>
    <comment xml:lang="hu">Glassbox-feladat</comment>
    <sub-class-of type="text/plain"/>
    <icon name="glassbox"/>
    <glob pattern="*.glassbox-task"/>
  </mime-type>
  <mime-type type="application/x-glassbox-set">
    <comment>Glassbox set work</comment>
    <comment xml:lang="id">Paket tugas Glassbox</comment>
    <comment xml:lang="bn">Glassbox-এর কাজের তালিকা</comment>
    <comment xml:lang="hu">Glassbox-feladatsor</comment>
    <sub-class-of type="text/plain"/>
    <icon name="glassbox"/>
    <glob pattern="*.glassbox-set"/>
  </mime-type>
  <mime-type type="application/x-glassbox-work">
    <comment>Glassbox hand-in</comment>
    <comment xml:lang="id">Kiriman tugas Glassbox</comment>
    <comment xml:lang="bn">Glassbox-এ জমা দেওয়া কাজ</comment>
    <comment xml:lang="hu">Beadott Glassbox-munka</comment>
    <sub-class-of type="text/plain"/>
    <icon name="glassbox"/>
    <glob pattern="*.glassbox-work"/>
  </mime-type>
</mime-info>
