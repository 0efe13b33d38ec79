; The Windows installer. build.py gives WORK, SETUP and VERSION.
; The records are in $LOCALAPPDATA\marketmath, which nothing here touches.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Market Math"
BrandingText "Market Math ${VERSION}"
OutFile "${SETUP}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

; The folder can't be chosen, so that nothing of the teacher's is ever in the one that is deleted.
!define FOLDER "$LOCALAPPDATA\Programs\Market Math"
!define PYTHON "${FOLDER}\python\pythonw.exe"
!define APP "-m kit.app.desktop"
!define ICON "${FOLDER}\marketmath.ico"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MarketMath"

!define MUI_ICON "${WORK}/marketmath.ico"
!define MUI_UNICON "${WORK}/marketmath.ico"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "${PYTHON}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${APP}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean
!insertmacro MUI_LANGUAGE TradChinese

!macro Words name english korean chinese
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_KOREAN} "${korean}"
  LangString ${name} ${LANG_TRADCHINESE} "${chinese}"
!macroend
!insertmacro Words Welcome \
  "This installs Market Math for you alone. It needs no administrator and no internet.$\n$\nIf you have Market Math already, your classes and their answers are kept." \
  "Market Math를 현재 사용자용으로 설치합니다. 관리자 권한도 인터넷도 필요 없습니다.$\n$\n이미 설치되어 있다면 학급과 답안 기록은 그대로 유지됩니다." \
  "這會為您個人安裝 Market Math，不需要管理員權限，也不需要網路。$\n$\n如果已經安裝過，班級和作答紀錄都會保留。"
!insertmacro Words Finished \
  "Two shortcuts are on your desktop.$\n$\nMarket Math opens the games and lessons here. Market Math classroom lets children join from their own devices." \
  "바탕 화면에 바로 가기 두 개가 생겼습니다.$\n$\nMarket Math는 이 컴퓨터에서 게임과 수업을 엽니다. Market Math classroom을 열면 학생들이 각자의 기기로 참여할 수 있습니다." \
  "桌面上有兩個捷徑。$\n$\nMarket Math 會在這台電腦開啟遊戲和課程。Market Math classroom 讓學生用自己的裝置加入。"
!insertmacro Words Removing \
  "This removes Market Math. Your classes and their answers stay, in $LOCALAPPDATA\marketmath." \
  "Market Math를 제거합니다. 학급과 답안 기록은 $LOCALAPPDATA\marketmath 폴더에 남습니다." \
  "這會移除 Market Math。班級和作答紀錄會留在 $LOCALAPPDATA\marketmath。"
!insertmacro Words Running \
  "Market Math is running. Stop it, and go on?" \
  "Market Math가 실행 중입니다. 종료하고 계속할까요?" \
  "Market Math 正在執行。要停止它並繼續嗎？"
!insertmacro Words StillRunning \
  "Market Math is still running, so nothing was changed. Restart the computer, and try again." \
  "Market Math가 아직 실행 중이어서 아무것도 바꾸지 않았습니다. 컴퓨터를 다시 시작한 뒤 다시 해 보세요." \
  "Market Math 仍在執行，所以沒有做任何變更。請重新啟動電腦後再試一次。"
!insertmacro Words TooOld \
  "Market Math needs Windows 10 or later." \
  "Market Math에는 Windows 10 이상이 필요합니다." \
  "Market Math 需要 Windows 10 或更新的版本。"

; Sets the error flag if the app is running: Windows lets nobody write to a program then.
!macro CheckStopped
  ClearErrors
  ${If} ${FileExists} "${PYTHON}"
    FileOpen $0 "${PYTHON}" a
    FileClose $0
  ${EndIf}
!macroend

!macro RemoveProgram
  !insertmacro CheckStopped
  ${If} ${Errors}
    MessageBox MB_OKCANCEL|MB_ICONQUESTION "$(Running)" /SD IDOK IDOK +2
    Quit
    ExecWait '"${PYTHON}" ${APP} --stop'
    ${For} $1 0 60
      Sleep 500
      !insertmacro CheckStopped
      ${IfNot} ${Errors}
        ${Break}
      ${ElseIf} $1 = 60
        MessageBox MB_ICONSTOP "$(StillRunning)" /SD IDOK
        Abort
      ${EndIf}
    ${Next}
  ${EndIf}
  RMDir /r "${FOLDER}\python"
!macroend

!macro AddShortcuts place
  CreateShortcut "${place}\Market Math.lnk" "${PYTHON}" "${APP}" "${ICON}"
  CreateShortcut "${place}\Market Math classroom.lnk" "${PYTHON}" "${APP} --classroom" "${ICON}"
!macroend

!macro RemoveShortcuts place
  Delete "${place}\Market Math.lnk"
  Delete "${place}\Market Math classroom.lnk"
!macroend

Function .onInit
  StrCpy $INSTDIR "${FOLDER}"
FunctionEnd

Section
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  ; A module that a newer version has dropped must not stay behind.
  !insertmacro RemoveProgram
  SetOutPath "${FOLDER}\python"
  File /r "${WORK}/python/*"
  SetOutPath "${FOLDER}"
  File "${WORK}/marketmath.ico"
  WriteUninstaller "${FOLDER}\uninstall.exe"
  !insertmacro AddShortcuts "$DESKTOP"
  !insertmacro AddShortcuts "$SMPROGRAMS"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Market Math"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${ICON}"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"${FOLDER}\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  !insertmacro RemoveShortcuts "$DESKTOP"
  !insertmacro RemoveShortcuts "$SMPROGRAMS"
  Delete "${ICON}"
  Delete "${FOLDER}\uninstall.exe"
  RMDir "${FOLDER}"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
