// What contest programs use of GCC's own library. The names are those that clang.rs gives them.
namespace std {
#if __cplusplus >= 201103L
#define JUDGE_CONSTEXPR constexpr
#else
#define JUDGE_CONSTEXPR inline
#endif
template <class T> JUDGE_CONSTEXPR T __gcd_$_(T a, T b) { return b == 0 ? a : __gcd_$_(b, T(a % b)); }
JUDGE_CONSTEXPR int __lg_$_(unsigned long long n) { return 63 - __builtin_clzll(n); }
}
