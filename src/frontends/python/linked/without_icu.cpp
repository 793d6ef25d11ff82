// ICU only tells a file's encoding, and the module reads no files. This detector finds none.

#include <unicode/ucsdet.h>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

UCharsetDetector* ucsdet_open(UErrorCode* status) {
  *status = U_UNSUPPORTED_ERROR;
  return nullptr;
}

void ucsdet_close(UCharsetDetector*) {}

void ucsdet_setText(UCharsetDetector*, const char*, int32_t, UErrorCode*) {}

const UCharsetMatch** ucsdet_detectAll(UCharsetDetector*, int32_t* count, UErrorCode*) {
  *count = 0;
  return nullptr;
}

const char* ucsdet_getName(const UCharsetMatch*, UErrorCode*) {
  return "";
}

int32_t ucsdet_getConfidence(const UCharsetMatch*, UErrorCode*) {
  return 0;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
