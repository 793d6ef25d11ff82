// Compiles the templates of kernel/ for AVX2. Everything else that they use is included before the
// target changes, so no function that other files share can end up with these instructions.

#ifdef __x86_64__

#include <immintrin.h>

#include "games/reversi/engine/kernel/prelude.hpp"

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "games/reversi/engine/kernel/assembly.hpp"

namespace tabuleiro::reversi {
namespace {

/// Works on the four axes at once, one in each lane, in the order of `Rays`.
struct Avx2 {
  static constexpr int vector_bytes = 32;

  [[gnu::always_inline]] static Bitboard legal(Position position) {
    const __m256i one = strides();
    const __m256i two = one + one;
    const __m256i own = spread(position.own);
    // A disc on a side edge can be enclosed only vertically; leaving it out stops runs wrapping.
    constexpr auto inner = std::bit_cast<long long>(~(column_a | column_h));
    const __m256i enclosable = spread(position.opposing) & __m256i{inner, -1, inner, inner};

    __m256i forward = enclosable & _mm256_sllv_epi64(own, one);
    __m256i backward = enclosable & _mm256_srlv_epi64(own, one);
    forward |= enclosable & _mm256_sllv_epi64(forward, one);
    backward |= enclosable & _mm256_srlv_epi64(backward, one);
    const __m256i forward_pairs = enclosable & _mm256_sllv_epi64(enclosable, one);
    const __m256i backward_pairs = _mm256_srlv_epi64(forward_pairs, one);
    forward |= forward_pairs & _mm256_sllv_epi64(forward, two);
    backward |= backward_pairs & _mm256_srlv_epi64(backward, two);
    forward |= forward_pairs & _mm256_sllv_epi64(forward, two);
    backward |= backward_pairs & _mm256_srlv_epi64(backward, two);
    return unite(_mm256_sllv_epi64(forward, one) | _mm256_srlv_epi64(backward, one)) &
           position.empty();
  }

  [[gnu::always_inline]] static Bitboard flips(Position position, int square) {
    const __m256i own = spread(position.own);
    const __m256i opposing = spread(position.opposing);
    return unite(forward_flips(load(rays[square].forward), own, opposing) |
                 backward_flips(load(rays[square].backward), own, opposing));
  }

private:
  /// A run ends at the ray's lowest square that is not the opponent's, which a borrow finds.
  [[gnu::always_inline]] static __m256i forward_flips(__m256i ray, __m256i own, __m256i opposing) {
    const __m256i stops = _mm256_andnot_si256(opposing, ray);
    const __m256i borrowed = _mm256_add_epi64(stops, _mm256_set1_epi64x(-1));
    const __m256i closing = _mm256_andnot_si256(borrowed, ray & own);
    const __m256i is_open = _mm256_cmpeq_epi64(closing, _mm256_setzero_si256());
    return _mm256_andnot_si256(is_open, borrowed & ray & opposing);
  }

  /// A run ends at the highest such square, which hides all that lies behind it.
  [[gnu::always_inline]] static __m256i backward_flips(__m256i ray, __m256i own, __m256i opposing) {
    const __m256i one = strides();
    const __m256i stops = _mm256_andnot_si256(opposing, ray);
    __m256i hidden = stops | _mm256_srlv_epi64(stops, one);
    hidden |= _mm256_srlv_epi64(hidden, _mm256_slli_epi64(one, 1));
    hidden |= _mm256_srlv_epi64(hidden, _mm256_slli_epi64(one, 2));
    const __m256i is_closed = _mm256_cmpgt_epi64(ray & own, _mm256_andnot_si256(own, stops));
    return _mm256_andnot_si256(hidden, ray & is_closed);
  }

  [[gnu::always_inline]] static __m256i strides() {
    return __m256i{across, down, down_left, down_right};
  }

  [[gnu::always_inline]] static __m256i spread(Bitboard squares) {
    return _mm256_set1_epi64x(static_cast<long long>(squares));
  }

  [[gnu::always_inline]] static __m256i load(const std::array<Bitboard, 4>& lanes) {
    return _mm256_load_si256(reinterpret_cast<const __m256i*>(lanes.data()));
  }

  [[gnu::always_inline]] static Bitboard unite(__m256i lanes) {
    const __m128i halves = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
    return _mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves));
  }
};

}  // namespace

extern const Kernel avx2_kernel = kernel_of<Avx2>;

}  // namespace tabuleiro::reversi

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif
