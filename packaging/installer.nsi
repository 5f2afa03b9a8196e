; NSIS's recipe. installer.py defines VERSION, FOLDER, KILOBYTES, ICON, REMOVALS and OUTPUT.
; Wine's 64-bit half cannot start a 32-bit installer, which is all that NSIS for Windows makes.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\gramlight-window.exe"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gramlight"

Name "Gramlight"
OutFile "${OUTPUT}"
BrandingText "Gramlight ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
AllowSkipFiles off
; Not $LOCALAPPDATA\Gramlight, which holds the user's clients and settings.
InstallDir "$LOCALAPPDATA\Programs\Gramlight"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Gramlight ${VERSION} for you alone, and needs no \
  administrator.$\n$\nIt replaces an earlier version. Your jobs, clients and settings stay."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Gramlight. Your jobs, clients and settings stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that runs.
!macro WaitUntilClosed path
  ${DoWhile} ${FileExists} "${path}"
    ClearErrors
    FileOpen $0 "${path}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "Gramlight is running. Close it first." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro WaitForGramlight folder
  !insertmacro WaitUntilClosed "${folder}\gramlight-window.exe"
  !insertmacro WaitUntilClosed "${folder}\gramlight.exe"
!macroend

!macro TellExplorerOfFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  ; Only its own uninstaller knows the files of an earlier version. With _?= it can be waited for.
  ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\uninstall.exe"
    !insertmacro WaitForGramlight $1
    ExecWait '"$1\uninstall.exe" /S _?=$1'
    Delete "$1\uninstall.exe"
    RMDir $1
  ${EndIf}

  ; These come first, so that an installation that was cut short can be removed.
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Gramlight"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1

  File /r "${FOLDER}\*"
  CreateShortcut "$SMPROGRAMS\Gramlight.lnk" "${PROGRAM}"
  WriteRegStr HKCU "${CLASSES}\.gramlight" "" "Gramlight.Job"
  WriteRegStr HKCU "${CLASSES}\Gramlight.Job" "" "Gramlight job"
  WriteRegStr HKCU "${CLASSES}\Gramlight.Job\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Gramlight.Job\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro TellExplorerOfFileTypes
SectionEnd

Section Uninstall
  !insertmacro WaitForGramlight $INSTDIR
  !include /CHARSET=UTF8 "${REMOVALS}"
  Delete "$SMPROGRAMS\Gramlight.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.gramlight" ""
  ${If} $0 == "Gramlight.Job"
    DeleteRegKey HKCU "${CLASSES}\.gramlight"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Gramlight.Job"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorerOfFileTypes
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
SectionEnd
