#include <cstdint>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>
#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size);

/// Stands in for libFuzzer's own: gives each named file to the target once.
int main(int argc, char **argv)
{
    for (const char *path : std::span(argv, argc).subspan(1)) {
        std::cout << path << std::endl;
        std::ifstream file(path, std::ios::binary);
        if (!file) {
            return 1;
        }
        const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
        LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
    return argc > 1 ? 0 : 1;
}
