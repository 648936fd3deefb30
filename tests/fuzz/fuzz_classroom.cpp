#include "AnnalynTaskJudge.h"
#include "HandIn.h"
#include "HiLoTaskJudge.h"
#include "PetTaskJudge.h"
#include "SetWork.h"
#include "SharedFile.h"
#include "TaskCode.h"
#include "TaskFile.h"

using namespace glassbox;

namespace {

task::JudgePointer judgeOfGame(const task::Task &task)
{
    constexpr std::array makers{pet::PetTaskJudge::make, hilo::HiLoTaskJudge::make,
                                annalyn::AnnalynTaskJudge::make};
    return makers.at(std::size_t(task.fields.choice("game", {"pet", "hilo", "annalyn"})))(task);
}

/// What the window does with a task as soon as it has loaded one.
void show(const task::Task &task)
{
    if (const Result<task::JudgePointer> judge = task::judgeFor(task, judgeOfGame, 1)) {
        (*judge)->withTerms(task.shown(task.text));
        for (const task::Notation notation : (*judge)->notations()) {
            std::ignore = (*judge)->proofread({task::codeOf(task, notation).starter, notation});
        }
    }
}

/// Whatever loads must load again, unchanged, once the program has written it.
template <class File>
void writeAndReadAgain(const File &file)
{
    const QByteArray written = file.bytes();
    const Result<File> again = File::read(written);
    if (written.size() <= classroom::SharedFile::mostBytes
        && (!again || again->bytes() != written)) {
        qFatal("A file changed when it was written again.");
    }
}

} // namespace

/// Each input goes to all three loaders, as a file with the wrong ending would.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    if (const Result<task::Task> task = task::TaskFile::read(bytes)) {
        show(*task);
    }
    if (const Result<classroom::SetWork> set = classroom::SetWork::read(bytes)) {
        writeAndReadAgain(*set);
        for (const classroom::SetTask &each : set->tasks) {
            show(each.task);
        }
    }
    if (Result<classroom::HandIn> handIn = classroom::HandIn::read(bytes)) {
        // The program writes only the present time, and the end of 9999 has no spelling in UTC.
        handIn->made = QDateTime::fromSecsSinceEpoch(0);
        writeAndReadAgain(*handIn);
    }
    return 0;
}
