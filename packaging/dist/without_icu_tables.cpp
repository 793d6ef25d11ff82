// We ask ICU only to name a file's encoding. libxml2 asks it only for an encoding that iconv lacks,
// and the XML protocol ignores declared encodings. An ICU that opens no converter saves 30 MB of
// tables.

#include <unicode/ucnv.h>

UConverter* ucnv_open(const char*, UErrorCode* status) {
  *status = U_UNSUPPORTED_ERROR;
  return nullptr;
}

// With no converter, nothing calls the rest.
void ucnv_close(UConverter*) {}
int32_t ucnv_toUChars(UConverter*, UChar*, int32_t, const char*, int32_t, UErrorCode*) {
  return 0;
}
void ucnv_convertEx(UConverter*, UConverter*, char**, const char*, const char**, const char*,
                    UChar*, UChar**, UChar**, const UChar*, UBool, UBool, UErrorCode*) {}
void ucnv_setFromUCallBack(UConverter*, UConverterFromUCallback, const void*,
                           UConverterFromUCallback*, const void**, UErrorCode*) {}
void ucnv_setToUCallBack(UConverter*, UConverterToUCallback, const void*, UConverterToUCallback*,
                         const void**, UErrorCode*) {}
void UCNV_FROM_U_CALLBACK_STOP(const void*, UConverterFromUnicodeArgs*, const UChar*, int32_t,
                               UChar32, UConverterCallbackReason, UErrorCode*) {}
void UCNV_TO_U_CALLBACK_STOP(const void*, UConverterToUnicodeArgs*, const char*, int32_t,
                             UConverterCallbackReason, UErrorCode*) {}
