#include "AnnalynSave.h"
#include "BenchSave.h"
#include "ChangesSave.h"
#include "HiLoSave.h"
#include "PetSave.h"
#include "SaveFormat.h"
#include "Settings.h"
#include "WriteSave.h"

using namespace glassbox;

namespace {

template <class Decode>
auto loaded(const QByteArray &bytes, const Decode &decode, int version = 1)
{
    const SaveContents contents = decodeSave(
        bytes, version, [&](const QJsonObject &fields) { return decode(fields).has_value(); });
    return contents.state == SaveContents::State::Good ? decode(contents.fields) : std::nullopt;
}

/// Whatever loads must load again, unchanged, once the program has saved it.
template <class Save>
void loadAndSaveAgain(const QByteArray &bytes)
{
    if (const std::optional<Save> save = loaded(bytes, Save::decode, Save::version)) {
        const std::optional<Save> again =
            loaded(encodeSave(Save::version, save->encode()), Save::decode, Save::version);
        if (!again || again->encode() != save->encode()) {
            qFatal("A save changed when it was saved again.");
        }
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    loadAndSaveAgain<pet::PetSave>(bytes);
    loadAndSaveAgain<annalyn::AnnalynSave>(bytes);
    loadAndSaveAgain<annalyn::BenchSave>(bytes);
    loadAndSaveAgain<write::WriteSave>(bytes);
    loadAndSaveAgain<inside::ChangesSave>(bytes);
    loadAndSaveAgain<pet::Interval>(bytes);
    loadAndSaveAgain<hilo::HiLoSave>(bytes);
    loaded(bytes, Settings::decode);
    return 0;
}
