#include "StandardInput.h"

#include "Native.h"

#include <QFile>

#include <cstdio>
#include <tuple>

namespace glassbox {

namespace {

class LineDevice : public QIODevice {
public:
    explicit LineDevice(std::function<std::string()> nextLine)
        : m_nextLine(std::move(nextLine))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char *data, qint64 most) override
    {
        if (m_line.empty() && !m_hasEnded && most > 0) {
            m_line = m_nextLine();
            m_hasEnded = m_line.empty();
        }
        const std::size_t count = m_line.copy(data, std::size_t(most));
        m_line.erase(0, count);
        return qint64(count);
    }

    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::function<std::string()> m_nextLine;
    std::string m_line;
    bool m_hasEnded = false;
};

template <class Handle>
std::unique_ptr<QIODevice> inputFrom(Handle handle, QIODevice::OpenMode mode)
{
    if (native::inputIsWideConsole()) {
        return deviceOfLines(native::readWideConsole);
    }
    auto file = std::make_unique<QFile>();
    std::ignore = file->open(handle, mode);
    return file;
}

} // namespace

std::unique_ptr<QIODevice> standardInput()
{
    return inputFrom(0, QIODevice::ReadOnly | QIODevice::Unbuffered);
}

// Given a FILE, Qt takes what a pipe holds. Given a descriptor, it waits for a full buffer.
std::unique_ptr<QIODevice> standardInputForText()
{
    return inputFrom(stdin, QIODevice::ReadOnly);
}

std::unique_ptr<QIODevice> deviceOfLines(std::function<std::string()> nextLine)
{
    return std::make_unique<LineDevice>(std::move(nextLine));
}

} // namespace glassbox
