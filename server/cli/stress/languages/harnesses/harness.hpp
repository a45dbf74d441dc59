// The harness for C++; languages.h has the contract. It comes before the user's file, so that
// their macros cannot reach it, and it includes little, so that their globals may have any name.
#include <cstdio>
#include <vector>

static_assert(__cplusplus >= 201703L, "the judge has no older standard");

// Arguments of a global type make the compiler look for a global `solution` where the template is
// instantiated, at the end of the user's file.
template <class Item> struct PuzzledList : std::vector<Item> {};

namespace puzzled {

template <class Info, class Edges>
auto call(Info &info, Edges &edges, int /*preferred*/)
    -> decltype(static_cast<long long>(solution(info, edges)), void()) {
    if (!info.empty()) {
        const auto sheep = static_cast<long long>(solution(info, edges));
        dprintf(4, "%lld\n", sheep);
    }
}

template <class Info, class Edges> void call(Info & /*info*/, Edges & /*edges*/, long /*else*/) {
    dprintf(4, "no solution");
}

inline int read_number(std::FILE *file) {
    int number = 0;
    return std::fscanf(file, "%d", &number) == 1 ? number : 0; // NOLINT(cert-err34-c)
}

template <class Number> void answer(std::FILE *file) {
    PuzzledList<Number> info;
    PuzzledList<std::vector<Number>> edges;
    for (int left = read_number(file); left > 0; left--) {
        info.push_back(read_number(file));
    }
    while (edges.size() + 1 < info.size()) {
        edges.push_back({read_number(file), read_number(file)});
    }
    call(info, edges, 0);
}

} // namespace puzzled

int main() { // NOLINT(misc-definitions-in-headers)
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    puzzled::answer<int>(fdopen(3, "r"));
}

#define main puzzled_own_main
