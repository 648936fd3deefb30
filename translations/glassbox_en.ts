<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BestsCard</name>
    <message numerus="yes">
        <source>%Ln wins</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message numerus="yes">
        <source>Within %Ln tries:</source>
        <translation>
            <numerusform>Within %Ln try:</numerusform>
            <numerusform>Within %Ln tries:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GridPage</name>
    <message numerus="yes">
        <source>%Ln pupil(s) marked</source>
        <translation>
            <numerusform>%Ln pupil marked</numerusform>
            <numerusform>%Ln pupils marked</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HandInCommand</name>
    <message numerus="yes">
        <source>The work on %Ln task(s) is in this file: %1</source>
        <translation>
            <numerusform>The work on %Ln task is in this file: %1</numerusform>
            <numerusform>The work on %Ln tasks is in this file: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaperWords</name>
    <message numerus="yes">
        <source>The program gives only %Ln different sheet(s), so copies repeat.</source>
        <translation>
            <numerusform>The program gives only %Ln sheet, so copies repeat.</numerusform>
            <numerusform>The program gives only %Ln different sheets, so copies repeat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PetWording</name>
    <message numerus="yes">
        <source>%Ln updates</source>
        <translation>
            <numerusform>%Ln update</numerusform>
            <numerusform>%Ln updates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pet is alive after %Ln updates. Its stats never repeated, so there is no proof that it lives for ever.</source>
        <translation>
            <numerusform>The pet is alive after %Ln update. Its stats never repeated, so there is no proof that it lives for ever.</numerusform>
            <numerusform>The pet is alive after %Ln updates. Its stats never repeated, so there is no proof that it lives for ever.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hunger was %1 or more for the last %Ln updates, and Health fell to 0.</source>
        <translation>
            <numerusform>Hunger was %1 or more for %Ln update, and Health fell to 0.</numerusform>
            <numerusform>Hunger was %1 or more for the last %Ln updates, and Health fell to 0.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pupil</name>
    <message numerus="yes">
        <source>That name is too long. Use at most %Ln character(s).</source>
        <translation>
            <numerusform>That name is too long. Use at most %Ln character.</numerusform>
            <numerusform>That name is too long. Use at most %Ln characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message numerus="yes">
        <source>The trace table holds only the first %Ln steps.</source>
        <translation>
            <numerusform>The trace table holds only the first step.</numerusform>
            <numerusform>The trace table holds only the first %Ln steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetCommand</name>
    <message numerus="yes">
        <source>The set has %Ln task(s).</source>
        <translation>
            <numerusform>The set has %Ln task.</numerusform>
            <numerusform>The set has %Ln tasks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>This program is too long to draw: it has more than %Ln statements.</source>
        <translation>
            <numerusform>This program is too long to draw: it has more than %Ln statement.</numerusform>
            <numerusform>This program is too long to draw: it has more than %Ln statements.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::ComputerGuesses</name>
    <message numerus="yes">
        <source>The computer found your number in %Ln tries.</source>
        <translation>
            <numerusform>The computer found your number in %Ln try.</numerusform>
            <numerusform>The computer found your number in %Ln tries.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::WatchedGame</name>
    <message numerus="yes">
        <source>Found in %Ln tries!</source>
        <translation>
            <numerusform>Found in %Ln try!</numerusform>
            <numerusform>Found in %Ln tries!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::YouGuess</name>
    <message numerus="yes">
        <source>Found in %Ln tries!</source>
        <translation>
            <numerusform>Found in %Ln try!</numerusform>
            <numerusform>Found in %Ln tries!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best possible plan, halving, never needs more than %Ln tries.</source>
        <translation>
            <numerusform>The best possible plan, halving, never needs more than %Ln try.</numerusform>
            <numerusform>The best possible plan, halving, never needs more than %Ln tries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It finds this secret in %Ln tries.</source>
        <translation>
            <numerusform>It finds this secret in %Ln try.</numerusform>
            <numerusform>It finds this secret in %Ln tries.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>glassbox::marks::MarksModel</name>
    <message numerus="yes">
        <source>%Ln pupil(s) marked</source>
        <translation>
            <numerusform>%Ln pupil marked</numerusform>
            <numerusform>%Ln pupils marked</numerusform>
        </translation>
    </message>
</context>
</TS>
