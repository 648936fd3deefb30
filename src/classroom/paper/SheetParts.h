#pragma once

#include "Dealer.h"
#include "PaperPage.h"

/// What more than one kind of exercise prints.
namespace glassbox::paper {

/// With a word on the program's prompts, if it has any.
Page pageFor(const Dealer &dealer, QString instruction);

/// The same, after the task's own words if they are short.
Page puzzlePageFor(const Dealer &dealer, const Subject &subject, const QString &instruction);

Block listingFor(const Subject &subject, const Page &page);
Block captioned(const QString &caption, const Block &block);

/// Such as "2.", from 0.
QString questionNumber(qsizetype index);

/// The first so many of a run's inputs, as they are typed.
QString inputsOf(const Question &question, qsizetype count = -1);

/// What each random call gave, in the first so many draws.
QList<Run::Drawn> drawsOf(const Run &run, qsizetype count = -1);

/// A row for each case: what goes in, and what comes out, which may be left for the pupil.
Block tableOfCases(const QList<Question> &questions, bool isAsked);

QString noShortRun();

} // namespace glassbox::paper
