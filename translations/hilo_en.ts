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
</TS>
