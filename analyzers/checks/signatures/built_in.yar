// Each rule's name is a `check` in rules/signatures.toml, which grades it.
// Conditions stay simple, since their compilation is most of this file's start-up cost.

rule reverse_shell {
  strings:
    $ = /sh -i {0,3}[0-9]?(>&|&>|<&?|>) {0,3}\/dev\/(tcp|udp)\/[^\s]{1,80}/
    $ = /\/dev\/(tcp|udp)\/[^\s]{3,80} {1,3}0[<>]&[0-9]/
    $ = /<> {0,2}\/dev\/tcp\/[^\n]{3,100}(sh {0,2}(-i )?<&|while read)/
    $ = /\b(nc|ncat|netcat)(\.exe)? [^\n|;]{0,80}(-e|-c|--exec|--sh-exec) {1,3}["']?(\/bin\/(ba|z|da)?sh|(ba)?sh\b|cmd\b|powershell)/
    $ = /sh -i 2>&1 {0,2}\| {0,2}(nc|ncat|netcat|telnet|openssl s_client) /
    $ = /socat [^\n]{0,120}(exec|system):["']?(\/bin\/)?(ba|z)?sh\b/ nocase
    $ = /dup2\( ?\w{1,30}\.fileno\(\) ?, ?\w{1,4} ?\)[^\x00]{1,300}(pty\.spawn\(|["']\/bin\/(ba|z)?sh["'])/
    $ = /\/bin\/(ba)?sh["'][^\n]{0,40}stdin ?= ?(s|sock|conn|client)(\.fileno\(\))? ?,/
    $ = /spawn\(["'](\/bin\/)?(ba)?sh["'][^\x00]{1,200}\.connect\([^\x00]{1,200}\.pipe\(\w{1,20}\.stdin/
    $ = /\.connect\([^\x00]{1,200}spawn\(["'](\/bin\/)?(ba)?sh["'][^\x00]{1,200}\.pipe\(\w{1,20}\.stdin/
    $ = /fsockopen\([^\n]{1,120}sh -i/
    $ = /TCPSocket\.(open|new)\([^\n]{1,160}(sh -i|IO\.popen)/
    $ = /sockaddr_in\([^\n]{1,240}sh -i/
    $ = /Sockets\.TCPClient\([^\x00]{1,500}(\biex\b|Invoke-Expression)/ nocase
  condition:
    any of them
}

rule ransom_note {
  strings:
    $ = /your (files|documents|data) (have|has) been encrypted[^\x00]{1,400}(bitcoin|btc|monero|xmr|ransom|\.onion)/ nocase
  condition:
    any of them
}

rule stealer_or_implant {
  strings:
    $ = /pynput[^\x00]{1,500}on_press[^\x00]{1,300}(\.write\(|\.post\(|\.send(all)?\(|urlopen\()/
    $ = /SetWindowsHookEx[AW]?\( ?(13|WH_KEYBOARD_LL)/
    $ = /VirtualAllocEx[ ]?[(\x00][^\x01]{1,600}WriteProcessMemory[^\x01]{1,600}CreateRemoteThread/
    $ = /display dialog [^\n]{1,200}password[^\n]{1,200}with hidden answer/ nocase
    $ = /Amsi(Utils[^\n]{1,100}amsiInitFailed|ScanBuffer[^\x00]{1,400}VirtualProtect)/ nocase
    $ = "EICAR-STANDARD-ANTIVIRUS-TEST-FILE"
  condition:
    any of them
}

rule web_shell {
  strings:
    $ = /\b(eval|assert|system|passthru|shell_exec|exec|popen|proc_open) ?\( ?(@?\w{4,20} ?\( ?){0,3}@?\$_(GET|POST|REQUEST|COOKIE)\b/
    $ = /\$_(GET|POST|REQUEST)\[[^\]\n]{1,30}\] ?\( ?\$_(GET|POST|REQUEST)/
    $ = /eval ?\( ?(gzinflate|gzuncompress|str_rot13) ?\( ?base64_decode/
    $ = /getRuntime\(\)\.exec\( ?request\.getParameter/
    $ = /<%[^\n]{0,60}(eval|execute) ?\(? ?request(\.item)? ?[(\[]/ nocase
  condition:
    any of them
}

rule miner {
  strings:
    $ = /stratum[12]?\+(tcp|ssl|tls):\/\/[\w.-]{3,80}/
    $ = /\b(xmrig|xmr-stak|cpuminer|minerd|ethminer|nbminer|lolminer)[^\n]{0,80} (-o|--url|--pool|--config|--coin|--background)\b/ nocase
    $ = /(-a|--algo)[ =](rx\/0|randomx|cryptonight|kawpow|ethash)\b/
    $ = /--donate-level[ =][0-9]|"donate-level" ?:/
    $ = /"(algo|coin)" ?: ?"(rx\/0|randomx|cryptonight|kawpow|ethash)"/
    $ = /(supportxmr\.com|minexmr\.com|moneroocean\.stream|nanopool\.org|hashvault\.pro|c3pool\.com):[0-9]{2,5}/
    $ = /CoinHive\.(Anonymous|User)\(/
  condition:
    any of them
}

rule attack_tool {
  strings:
    $ = /(sekurlsa|lsadump|kerberos)::(logonpasswords|dcsync|sam|golden|pth|secrets)/ nocase
    $ = /Invoke-(Mimikatz|Kerberoast|Shellcode|PowerShellTcp|ReflectivePEInjection)/ nocase
    $ = /msfvenom [^\n]{0,40}(-p|--payload) /
    $ = /meterpreter[\/_](reverse|bind)_(tcp|https?)/
    $ = /procdump(64)?(\.exe)? [^\n]{0,40}lsass/ nocase
    $ = /lazagne(\.exe|\.py)? (all|browsers)/ nocase
    $ = /(secretsdump|GetUserSPNs)\.py [^\s]/
    $ = /(\/|sh )linpeas\.sh/
  condition:
    any of them
}
