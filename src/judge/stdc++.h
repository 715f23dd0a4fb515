// GCC's header for the whole library, for Clang's, which has none. It leaves out threads, signals and the file system.
// A header that is slow to build is kept only for a source that holds one of its words, even as part of a name.
#pragma once
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <algorithm>
#include <array>
#include <bitset>
#include <chrono> // Only for: chrono
#include <complex> // Only for: complex arg conj imag norm polar proj real
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream> // Only for: fstream filebuf
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <new>
#include <numeric>
#include <ostream>
#include <queue>
#include <random> // Only for: random _distribution _engine generate_canonical knuth_b minstd mt19937 ranlux seed_seq
#include <ratio>
#include <regex> // Only for: regex match
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray> // Only for: valarray slice
#include <vector>
#if __cplusplus >= 201703L
#include <any>
#include <charconv> // Only for: chars
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges> // Only for: ranges views
#include <span>
#if __has_include(<format>)
#include <format> // Only for: format
#endif
#endif
